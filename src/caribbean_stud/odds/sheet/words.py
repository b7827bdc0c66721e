"""The par sheet's words, each in English and in Korean."""

from typing import Literal

Language = Literal["en", "ko"]

_WORDS = {
    "title": ("Caribbean Stud par sheet", "캐리비안 스터드 파 시트"),
    "note": (
        "Counted exactly, from every possible deal. Chances and shares are rounded to 12 places "
        "so that they add up. The bands are a normal approximation. This is no certification.",
        "가능한 모든 경우를 정확히 센 값입니다. 확률과 기여분은 합계가 맞도록 소수 12자리에서 "
        "조정했습니다. 구간은 정규 근사입니다. 이 문서는 인증서가 아닙니다.",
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
        "The jackpot's figures hold at this meter only. The meter rises and falls in play, so "
        "the return in the long run differs.",
        "잭팟 수치는 이 전광판 금액일 때만 맞습니다. 전광판 금액은 게임 중에 오르내리므로 장기 "
        "환수율은 이와 다릅니다.",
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
