"""Pricing and explaining a decision. These run in the analyst's process, the only one with Numba.

Each is given a player's own cards and the up card, so no other card can change its answer.
"""

from collections.abc import Sequence
from typing import Literal

from caribbean_stud.casino.history import PastRound
from caribbean_stud.casino.views import Described
from caribbean_stud.game import strategy
from caribbean_stud.game.cards import Card
from caribbean_stud.game.hands import Hand
from caribbean_stud.game.money import MOST_MONEY
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.rules_json import rules_from_json
from caribbean_stud.game.settlement import Decision, Outcome, Wager, qualifies

Reason = Literal[
    "prize",  # call: folding would give up a jackpot prize
    "ahead",  # call: a pair or better that wins money on average
    "loses_less",  # call: a pair that loses on average, but less than a fold
    "holds_up_card",  # call: ace-king, by the first of the three rules
    "queen_or_jack",  # the second
    "high_kickers",  # the third
    "weak_ace_king",  # fold: ace-king that meets none of them
    "below_ace_king",  # fold: it beats no dealer who qualifies
    "exception_call",  # the exact count overrules the rules of thumb
    "exception_fold",
]
_BY_ACE_KING_RULE: dict[int, Reason] = {1: "holds_up_card", 2: "queen_or_jack", 3: "high_kickers"}


class Chances(Described):
    """How a call ends. They add up to 1."""

    no_qualify: float
    win: float
    push: float
    lose: float


class Advice(Described):
    """Values are average results in cents, the ante counted and the jackpot left out."""

    decision: Decision
    call_value: float
    fold_value: float
    forfeited_prize: int
    """The jackpot prize that a call collects and a fold does not."""
    chances: Chances
    reason: Reason


class ReviewedRound(PastRound):
    advice: Advice
    expected: float
    """What your decision was worth, with the prize and the coin. The rest of `net` is luck."""
    cost: float
    """How much more the best decision was worth: 0 if you made it."""


class CoinWorth(Described):
    """On average a lone player's coin wins `base + per_meter × meter` cents."""

    base: float
    per_meter: float
    break_even_meter: int | None
    """Null if no meter makes it a fair bet."""


def weigh(hand: Hand, up: Card, wager: Wager, rules: Rules, meter: int | None = None) -> Advice:
    from caribbean_stud.odds import advise

    exact = advise(hand, up, rules=rules, ante=wager.ante, jackpot=wager.jackpot, meter=meter)
    chances = exact.chances
    return {
        "decision": exact.decision,
        "call_value": float(exact.call_value * wager.ante),
        "fold_value": float(exact.fold_value * wager.ante),
        "forfeited_prize": exact.forfeited_prize,
        "chances": {
            "no_qualify": float(chances[Outcome.NO_QUALIFY]),
            "win": float(chances[Outcome.WIN]),
            "push": float(chances[Outcome.PUSH]),
            "lose": float(chances[Outcome.LOSE]),
        },
        "reason": "prize"
        if exact.forfeited_prize
        else _reason(hand, up, exact.decision, ahead=exact.call_value > 0),
    }


def review(rounds: Sequence[PastRound]) -> list[ReviewedRound]:
    return [_reviewed(past) for past in rounds]


def coin_worth(rules: Rules) -> CoinWorth:
    from caribbean_stud.odds import jackpot_odds

    # So far apart that the odd cents of a share do not tilt the line.
    empty, full = (jackpot_odds(rules, meter=meter) for meter in (0, MOST_MONEY))
    rise = (full.expected_return - empty.expected_return) * rules.stake
    return {
        "base": float(empty.expected_return * rules.stake),
        "per_meter": float(rise / MOST_MONEY),
        "break_even_meter": empty.break_even_meter,
    }


def _reviewed(past: PastRound) -> ReviewedRound:
    hand, up = Hand.parse(" ".join(past["cards"] or ())), Card.parse(past["dealer"]["cards"][-1])
    wager, rules = Wager(past["ante"], past["jackpot"]), rules_from_json(past["rules"])
    advice = weigh(hand, up, wager, rules, past["meter"])
    call, fold = advice["call_value"], advice["fold_value"]
    calling_gains = call + advice["forfeited_prize"] - fold
    return {
        **past,
        "advice": advice,
        "expected": (call if past["decision"] == Decision.CALL else fold)
        + past["prize"]
        - past["coin"],
        "cost": 0 if past["decision"] == advice["decision"] else abs(calling_gains),
    }


def _reason(hand: Hand, up: Card, best: Decision, *, ahead: bool) -> Reason:
    calls = best is Decision.CALL
    if calls != strategy.three_rules(hand.ranks, up.rank):
        return "exception_call" if calls else "exception_fold"
    if not calls:
        return "weak_ace_king" if qualifies(hand) else "below_ace_king"
    if rule := strategy.ace_king_rule(hand.ranks, up.rank):
        return _BY_ACE_KING_RULE[rule]
    return "ahead" if ahead else "loses_less"
