"""Pricing and explaining a decision. These run in the analyst's process, the only one with Numba.

Each is given a player's own cards and the up card, so no other card can change its answer.
"""

from collections.abc import Sequence

from caribbean_stud.casino.views.shapes import Described, PastRound
from caribbean_stud.game.cards import Card
from caribbean_stud.game.formats.rules_json import rules_from_json
from caribbean_stud.game.hands import Hand
from caribbean_stud.game.reasons import Reason, reason
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Decision, Outcome, Wager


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
    """What your decision was worth, with the coin at its average. The rest of `net` is luck."""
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
        "reason": reason(
            hand, up, exact.decision, ahead=exact.call_value > 0, prize=exact.forfeited_prize
        ),
    }


def review(rounds: Sequence[PastRound]) -> list[ReviewedRound]:
    return [_reviewed(past) for past in rounds]


def coin_worth(rules: Rules) -> CoinWorth:
    from caribbean_stud.odds.exact.jackpot import average_prize, jackpot_odds

    odds = jackpot_odds(rules)
    fixed, of_meter = average_prize(odds.prizes, rules)
    return {
        "base": float(fixed),
        "per_meter": float(of_meter),
        "break_even_meter": odds.break_even_meter,
    }


def _reviewed(past: PastRound) -> ReviewedRound:
    from caribbean_stud.odds import jackpot_odds

    hand, up = Hand.parse(" ".join(past["cards"] or ())), Card.parse(past["dealer"]["cards"][-1])
    wager, rules = Wager(past["ante"], past["jackpot"]), rules_from_json(Rules, past["rules"])
    advice = weigh(hand, up, wager, rules, past["meter"])
    call, fold = advice["call_value"], advice["fold_value"]
    calling_gains = call + advice["forfeited_prize"] - fold
    # The coin is bet before the deal, so whether a prize then falls is luck.
    returned = jackpot_odds(rules, meter=past["meter"]).expected_return if wager.jackpot else 0
    coin = float(past["coin"] * (returned - 1))
    return {
        **past,
        "advice": advice,
        "expected": (call if past["decision"] == Decision.CALL else fold) + coin,
        "cost": 0 if past["decision"] == advice["decision"] else abs(calling_gains),
    }
