"""The dealer's drill: a showdown settled by the game itself, and what to ask about it."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Literal, TypedDict

from caribbean_stud.casino.views.results import swap_made
from caribbean_stud.casino.views.shapes import (
    OpenedDealer,
    PostedRules,
    Swapped,
    post_rules,
)
from caribbean_stud.game.cards import RANK_LETTERS, Card, names
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.hands import Category, Hand
from caribbean_stud.game.money import MOST_MONEY, Share
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Outcome, Play, Settlement, claims_jackpot, settle_table
from caribbean_stud.study.lots import Lots
from caribbean_stud.study.showdowns import Skill, showdown, skills


class DrillSeat(TypedDict):
    seat: int
    cards: list[str]
    category: Category
    swap: Swapped | None
    ante: int
    call: int
    coin: bool
    bonus: int
    outcome: Outcome
    ante_net: int
    call_net: int
    capped: bool
    deciding: list[str]
    """Against a dealer's hand of the same kind: the first ranks that differ, the seat's first."""
    six: Category | None
    sharers: int
    """How many claim the jackpot with this kind of hand."""
    meter: int
    """Once the weaker hands have had their shares of it."""


class Ask(TypedDict):
    seat: int
    bet: Literal["game", "bonus", "jackpot"]
    skill: Skill
    net: int
    """What the dealer pays, or if negative takes. The coin and any fee were taken earlier."""


class PayoutDrill(TypedDict):
    rules: PostedRules
    skill: Skill
    seed: int
    skills: list[Skill]
    """Those that these rules call for."""
    meter: int
    dealer: OpenedDealer
    seats: list[DrillSeat]
    asks: list[Ask]


def payout_drill(skill: Skill, seed: int, rules: Rules) -> PayoutDrill:
    require_payable(rules)
    random, skill = Random(seed), skill if skill in skills(rules) else Skill.PAYOUT
    cards, plays = showdown(skill, random, rules)
    meter = any_meter(random, rules)
    dealer, seats, asks = worked(cards, plays, meter, rules)
    return {
        "rules": post_rules(rules),
        "skill": skill,
        "seed": seed,
        "skills": skills(rules),
        "meter": meter,
        "dealer": dealer,
        "seats": seats,
        "asks": asks,
    }


def any_meter(random: Random | Lots, rules: Rules) -> int:
    meter = rules.seed + rules.ante_step * 100 * random.randint(1, 900) * rules.has_jackpot
    return min(meter, MOST_MONEY)


def worked(
    cards: list[Card], plays: Mapping[int, Play], meter: int, rules: Rules
) -> tuple[OpenedDealer, list[DrillSeat], list[Ask]]:
    """A showdown against the dealer's `cards`, settled bet by bet."""
    settled = settle_table(plays, Hand(cards), meter, rules, cards[-1])
    dealer, results = settled.dealer, settled.seats
    seats = [_seat(number, plays, results, dealer, meter, rules) for number in plays]
    return (
        {"cards": names(cards), "category": dealer.category, "qualifies": settled.dealer_qualifies},
        seats,
        [ask for seat in seats for ask in _asks(seat, results[seat["seat"]], seats)],
    )


def require_payable(rules: Rules) -> None:
    """The trainee types each payment, so none may be more than can be typed."""
    wins = [rules.max_ante + rules.call_winnings(hand, rules.max_ante) for hand in Category]
    if bonus := rules.bonus:
        wins += [bonus.max_bet * pay for pay in bonus.pays.values()]
    if max(wins) > MOST_MONEY:
        raise RuleError("too_large", f"A win here can be more than {rules.money(MOST_MONEY)}.")


def _seat(
    number: int,
    plays: Mapping[int, Play],
    results: Mapping[int, Settlement],
    dealer: Hand,
    meter: int,
    rules: Rules,
) -> DrillSeat:
    play, result = plays[number], results[number]
    hand, wager = play.hand, play.wager
    claims = {
        seat: each.dealt.category
        for seat, each in plays.items()
        if each.wager.coin(rules) and claims_jackpot(each.wager, each.decision, rules)
    }
    earlier = [
        results[seat].prize
        for seat, claim in claims.items()
        if claim < play.dealt.category and isinstance(rules.prizes[claim], Share)
    ]
    differing = (pair for pair in zip(hand.ranks, dealer.ranks, strict=True) if pair[0] != pair[1])
    deciding = next(differing, ()) if hand.category is dealer.category else ()
    return {
        "seat": number,
        "cards": names(hand),
        "category": hand.category,
        "swap": swap_made(play.dealt, *play.swap) if play.swap else None,
        "ante": wager.ante,
        "call": 0 if result.outcome is Outcome.FOLD else wager.call,
        "coin": wager.coin(rules) > 0,
        "bonus": wager.bonus,
        "outcome": result.outcome,
        "ante_net": result.ante_net,
        "call_net": result.call_net,
        "capped": result.outcome is Outcome.WIN
        and result.call_net < wager.call * rules.pays[hand.category],
        "deciding": [RANK_LETTERS[rank] for rank in deciding],
        "six": result.bonus_category,
        "sharers": list(claims.values()).count(play.dealt.category),
        "meter": meter - sum(earlier),
    }


def _asks(seat: DrillSeat, result: Settlement, seats: list[DrillSeat]) -> Iterator[Ask]:
    number = seat["seat"]
    tested = {
        Skill.QUALIFYING: result.outcome is Outcome.NO_QUALIFY,
        Skill.PUSH: result.outcome is Outcome.PUSH,
        Skill.CAP: seat["capped"],
        Skill.KICKER: seat["deciding"],
        Skill.PAYOUT: True,
    }
    skill = next(skill for skill, applies in tested.items() if applies)
    yield {"seat": number, "bet": "game", "skill": skill, "net": result.ante_net + result.call_net}
    if seat["bonus"]:
        skill = Skill.SWAP if seat["swap"] else Skill.BONUS
        yield {"seat": number, "bet": "bonus", "skill": skill, "net": result.bonus_net}
    if seat["coin"]:
        shared = sum(each["coin"] for each in seats) > 1
        skill = Skill.SWAP if seat["swap"] else Skill.SHARED_JACKPOT if shared else Skill.JACKPOT
        yield {"seat": number, "bet": "jackpot", "skill": skill, "net": result.prize}
