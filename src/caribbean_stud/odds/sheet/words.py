"""The par sheet's words, each in English and in Korean."""

from typing import Literal

Language = Literal["en", "ko"]

_WORDS = {
    "title": ("Caribbean Stud par sheet", "캐리비안 스터드 파 시트"),
    "note": (
        "The chances are counted exactly, from every possible deal. Chances and shares are "
        "rounded to 12 places so that they add up. The bands are a normal approximation. This "
        "is no certification.",
        "확률은 가능한 모든 경우를 정확히 센 값입니다. 확률과 기여분은 합계가 맞도록 소수 "
        "12자리에서 "
        "조정했습니다. 구간은 정규 근사입니다. 이 문서는 인증서가 아닙니다.",
    ),
    "date": ("Date", "날짜"),
    "summary": ("Summary", "요약"),
    "edge_per_ante": ("House edge, per ante", "하우스 엣지(앤티 기준)"),
    "risk": ("Element of risk", "총 베팅액 대비 엣지"),
    "bonus_return": ("Return of the 5+1 bonus", "보너스(5+1) 환수율"),
    "jackpot_return": ("Return of the jackpot, in the long run", "잭팟 장기 환수율"),
    "jackpot_hold": ("Hold of the jackpot, in the long run", "잭팟 장기 홀드"),
    "summary_terms": ("These figures are for an ante of {} and {}.", "앤티 {}, {} 기준입니다."),
    "best_play": ("the best possible play", "최적 전략"),
    "named_play": ("the strategy “{}”", "‘{}’ 전략"),
    "cards_known": (
        "The player knows {} of the dealer's cards.",
        "플레이어는 딜러의 카드 {}장을 알고 있습니다.",
    ),
    "traffic": (
        "The table has {0} of its seats in play and deals {1} rounds an hour.",
        "테이블에는 {0}명이 앉아 시간당 {1}판을 합니다.",
    ),
    "traffic_with_coins": (
        "The table has {0} of its seats in play and deals {1} rounds an hour, {2} hours a day, "
        "and {3}% of hands pay the jackpot's coin.",
        "테이블에는 {0}명이 앉아 시간당 {1}판씩 하루 {2}시간 게임하며, 전체 패의 {3}%가 잭팟 "
        "코인을 넣습니다.",
    ),
    "in_words": ("The rules", "게임 규칙"),
    "deal_rule": (
        "Each player antes from {} to {}, in steps of {}, and is dealt five cards from one deck "
        "of 52. The dealer takes five and shows one. A player then folds and loses the ante, or "
        "calls with twice the ante.",
        "플레이어는 최소 {}, 최대 {}의 앤티를 {} 단위로 걸고, 52장 한 벌에서 다섯 장을 "
        "받습니다. 딜러는 다섯 장 중 한 장을 공개합니다. 플레이어는 폴드하여 앤티를 잃거나, "
        "앤티의 두 배를 걸어 콜합니다.",
    ),
    "swap_rule": (
        "Before deciding, a player may swap one card for a fee of {} × the ante, which is never "
        "returned. Side bets go by the cards first dealt.",
        "결정하기 전에 앤티의 {}배를 내고 카드 한 장을 교체할 수 있으며, 이 비용은 돌려받지 "
        "못합니다. 사이드 베팅은 처음 받은 카드로 판정합니다.",
    ),
    "free_swap_rule": (
        "Before deciding, a player may swap one card for free. Side bets go by the cards first "
        "dealt.",
        "결정하기 전에 카드 한 장을 무료로 교체할 수 있습니다. 사이드 베팅은 처음 받은 카드로 "
        "판정합니다.",
    ),
    "showdown_rule": (
        "The dealer qualifies with ace-king or better. If the dealer does not, the ante wins 1 "
        "to 1 and the call is returned. Otherwise a lower hand loses both bets, a tie is a "
        "push, and a higher hand wins both, the ante at 1 to 1.",
        "딜러는 에이스-킹 이상이면 퀄리파이됩니다. 노 퀄리파이이면 앤티는 1배를 받고 콜은 "
        "돌려받습니다. 퀄리파이되면 딜러보다 낮은 패는 앤티와 콜을 모두 잃고, 같은 패는 "
        "푸시이며, 높은 패는 앤티 1배와 콜 배당을 받습니다.",
    ),
    "pays_rule": ("A winning call pays as follows: {}.", "콜 배당은 {}입니다."),
    "to_one": ("{hand} {pays} to 1", "{hand} {pays}배"),
    "cap_rule": ("A call wins at most {}.", "콜 한 번으로 딸 수 있는 금액은 최대 {}입니다."),
    "no_cap": ("There is no cap on a call's winnings.", "콜 배당에 상한은 없습니다."),
    "coin_rule": (
        "A player may add a jackpot coin of {}, which is never returned. Whatever the dealer "
        "holds, it wins these prizes: {}.",
        "잭팟 코인({})은 원하는 사람만 넣으며 돌려받지 못합니다. 상금은 딜러의 패와 상관없이 "
        "{}입니다.",
    ),
    "of_meter": ("{} of the meter", "전광판 금액의 {}"),
    "paid_after_fold": ("A folded hand still wins its prize.", "폴드한 패도 상금을 받습니다."),
    "lost_by_fold": ("A folded hand wins no prize.", "폴드한 패는 상금을 받지 못합니다."),
    "fixed_split": (
        "Holders of the same hand in one round split its prize.",
        "한 판에서 족보가 같은 사람들은 상금을 나눠 받습니다.",
    ),
    "fixed_in_full": (
        "Holders of the same hand in one round split a share of the meter, but each wins a "
        "fixed prize in full.",
        "한 판에서 족보가 같은 사람들은 비율 상금은 나눠 받고, 고정 상금은 각자 전액을 받습니다.",
    ),
    "meter_rule": (
        "Each coin adds {} to the meter, and every prize is paid out of it. The house tops it "
        "up whenever it would fall under the seed of {}.",
        "코인마다 {}씩 전광판에 쌓이고, 상금은 모두 전광판 금액에서 지급합니다. 시작 "
        "금액({})보다 적어지면 하우스가 채웁니다.",
    ),
    "bonus_rule": (
        "A player may bet from {} to {} on the 5+1 bonus, which goes by the best five of their "
        "five cards and the dealer's up card, even after a fold. It pays as follows: {}.",
        "보너스(5+1)에는 최소 {}, 최대 {}까지 걸 수 있습니다. 받은 다섯 장과 딜러의 오픈 카드 "
        "중 가장 좋은 다섯 장으로 판정하며, 폴드해도 유효합니다. 배당: {}.",
    ),
    "no_pays": ("nothing", "없음"),
    "by_ante": ("The edge at each ante, under the cap", "상한에 따른 앤티별 엣지"),
    "by_ante_note": (
        "The cap cuts more wins as the ante grows. Each line is counted exactly, and an ante "
        "between two lines has an edge between theirs.",
        "앤티가 클수록 상한에 걸리는 배당이 많아집니다. 각 줄은 정확히 센 값이며, 두 줄 사이의 "
        "앤티는 엣지도 그 사이입니다.",
    ),
    "hour": ("Expected hold for a table-hour", "테이블 1시간당 기대 홀드"),
    "hands_an_hour": ("Hands an hour", "시간당 패 수"),
    "coins_an_hour": ("Coins an hour", "시간당 코인 수"),
    "from_game": ("Hold from the game", "기본 게임 홀드"),
    "from_jackpot": ("Hold from the jackpot", "잭팟 홀드"),
    "from_all": ("Hold in all", "홀드 합계"),
    "hour_note": (
        "The hold is what the house keeps on average, before its costs, at the summary's ante "
        "and traffic. Any one hour can be far from it.",
        "홀드는 요약에 적힌 앤티와 이용량에서 하우스에 평균적으로 남는 금액이며, 운영 비용은 "
        "빼지 않았습니다. 실제 한 시간의 결과는 크게 다를 수 있습니다.",
    ),
    "bonus_left_out": (
        "Bets on the 5+1 bonus are not included.",
        "보너스(5+1) 베팅은 포함하지 않았습니다.",
    ),
    "run": ("The jackpot in the long run", "잭팟의 장기 수치"),
    "run_return": ("Long-run return", "장기 환수율"),
    "run_seeding": (
        "Cost of reseeding, included in the return",
        "시작 금액 보충 비용(환수율에 포함)",
    ),
    "run_hold": ("Long-run hold", "장기 홀드"),
    "average_meter": ("Average meter", "평균 전광판 금액"),
    "no_level": ("no long-run level", "장기 수준 없음"),
    "no_level_note": (
        "Under these rules the meter grows without end, and what stays on it counts as hold.",
        "이 규칙에서는 전광판 금액이 끝없이 늘어나며, 전광판에 남는 금액은 홀드로 칩니다.",
    ),
    "largest": ("Largest prize", "최고 상금"),
    "coins_between": ("Coins between its wins, on average", "최고 상금의 평균 간격(코인 수)"),
    "days_between": (
        "Days between its wins, at one table",
        "최고 상금의 평균 간격(테이블 하나, 일수)",
    ),
    "run_method": (
        "Percentages are of the coin. They are computed from the rules, not simulated, by "
        "finding how much of its time the meter spends at each level, with every top-up to the "
        "seed. They assume one coin at a time, so that no prize is shared, and a player who "
        "does not change play for the prize.",
        "비율은 코인 금액 기준입니다. 시뮬레이션이 아니라, 하우스의 보충을 모두 반영해 전광판이 "
        "각 금액에 머무는 비율을 규칙에서 계산했습니다. 코인이 한 번에 하나씩 들어와 상금을 "
        "나누는 일이 없고, 플레이어가 상금 때문에 결정을 바꾸지 않는다고 가정합니다.",
    ),
    "measure": ("Measure", "항목"),
    "value": ("Value", "값"),
    "game": ("The game: ante and call", "기본 게임: 앤티와 콜"),
    "strategy": ("Strategy", "전략"),
    "optimal": ("optimal", "최적 전략"),
    "dealer_cards": ("Dealer's cards known", "알고 있는 딜러 카드 수"),
    "ante": ("Ante", "앤티"),
    "house_edge": ("House edge", "하우스 엣지"),
    "per_ante": ("Return to player, per ante", "환수율(앤티 기준)"),
    "per_wagered": ("Return to player, per amount wagered", "환수율(총 베팅액 기준)"),
    "wagered": ("Average wagered, in antes", "평균 베팅액(앤티 배수)"),
    "return": ("Return to player", "환수율"),
    "return_at_meter": ("Return to player, at this meter only", "환수율(이 전광판 금액일 때만)"),
    "long_run": (
        "The figures under “The jackpot bet” and “Jackpot prizes” hold at their meter only. The "
        "meter rises and falls in play, so the return in the long run differs.",
        "‘잭팟 베팅’과 ‘잭팟 상금’의 수치는 거기 적힌 전광판 금액일 때만 맞습니다. 전광판 금액은 "
        "게임 중에 오르내리므로 장기 환수율은 이와 다릅니다.",
    ),
    "below_seed": (
        "This meter is below its seed. At the table it is never less than {seed}.",
        "이 전광판 금액은 시작 금액({seed})보다 적습니다. 실제 테이블에서는 시작 금액 아래로 "
        "내려가지 않습니다.",
    ),
    "hits": ("Hit frequency", "적중률"),
    "deviation": ("Standard deviation", "표준편차"),
    "volatility": ("Volatility index, 90%", "변동성 지수(90%)"),
    "outcomes": ("Outcomes", "결과별 확률"),
    "outcome": ("Outcome", "결과"),
    "count": ("Count", "경우의 수"),
    "chance": ("Chance", "확률"),
    "net": ("Net pay, in antes", "손익(앤티 배수)"),
    "returned": ("Returned, in stakes", "돌려받는 액수(베팅 배수)"),
    "share": ("Share of the return", "환수 기여분"),
    "total": ("Total", "합계"),
    "nothing": ("No win", "낙첨"),
    "swapped": ("after a swap", "교체 후"),
    "bands": ("Return per ante after so many hands", "판 수에 따른 환수율 구간(앤티 기준)"),
    "hands": ("Hands", "판 수"),
    "low": ("low", "하한"),
    "high": ("high", "상한"),
    "jackpot": ("The jackpot bet", "잭팟 베팅"),
    "prizes": ("Jackpot prizes", "잭팟 상금"),
    "meter": ("Meter", "전광판 금액"),
    "cycle": ("Cycle: coins for each top prize", "주기: 최고 상금 1회당 코인 수"),
    "break_even": ("Break-even meter", "손익분기 전광판 금액"),
    "never": ("never", "없음"),
    "bonus": ("The 5+1 bonus", "보너스 베팅(5+1)"),
    "bonus_pays": ("Bonus pays", "보너스 배당"),
    "rules": ("The rules, as a rules file names them", "규칙(규칙 파일의 이름)"),
    "setting": ("Setting", "설정"),
    "win": ("Win", "승리"),
    "no_qualify": ("Dealer does not qualify", "딜러 노 퀄리파이"),
    "push": ("Push", "푸시"),
    "fold": ("Fold", "폴드"),
    "lose": ("Dealer wins", "딜러 승리"),
    "high_card": ("no pair", "노 페어"),
    "pair": ("one pair", "원 페어"),
    "two_pair": ("two pair", "투 페어"),
    "three_of_a_kind": ("three of a kind", "트리플"),
    "straight": ("straight", "스트레이트"),
    "flush": ("flush", "플러시"),
    "full_house": ("full house", "풀 하우스"),
    "four_of_a_kind": ("four of a kind", "포카드"),
    "straight_flush": ("straight flush", "스트레이트 플러시"),
    "royal_flush": ("royal flush", "로열 플러시"),
}


def words_in(language: Language) -> dict[str, str]:
    return {key: both[language == "ko"] for key, both in _WORDS.items()}
