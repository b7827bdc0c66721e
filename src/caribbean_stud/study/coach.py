"""Pricing and explaining a decision.

Each function is given a player's own cards and the up card, so no other card can change its answer.
"""

from functools import lru_cache
from typing import Any, TypedDict

from caribbean_stud.casino.views.shapes import History, PastRound, PlayedHand, Totals
from caribbean_stud.game.bets.results import Spot
from caribbean_stud.game.bets.swap import swapped
from caribbean_stud.game.cards import Card
from caribbean_stud.game.draws import Draw, draw_after
from caribbean_stud.game.formats.rules_json import rules_from_json
from caribbean_stud.game.hands import Hand
from caribbean_stud.game.reasons import Reason, reason
from caribbean_stud.game.round import SeatView
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Decision, Outcome, Wager
from caribbean_stud.odds.hand import Advice as ExactAdvice
from caribbean_stud.odds.hand import average_prize, jackpot_odds, price_bonus
from caribbean_stud.study import engine
from caribbean_stud.study.steps import Count


class Chances(TypedDict):
    """How a call ends. They add up to 1."""

    no_qualify: float
    win: float
    push: float
    lose: float


class Discard(TypedDict):
    card: str
    value: float
    """With the fee and best play afterwards."""


class Advice(TypedDict):
    """Values are average results, the ante counted and the side bets left out."""

    decision: Decision
    """For the hand as it stands. `swap` may be better still."""
    call_value: float
    fold_value: float
    forfeited_prize: int
    """The jackpot prize that a call collects and a fold does not."""
    chances: Chances
    reason: Reason
    swaps: list[Discard]
    """All five, while a swap is open."""
    swap: str | None
    """The best discard, if it is better than both a call and a fold."""
    draw: Draw | None
    """What that swap plays for."""


class TableAdvice(Advice):
    round: int


class Verdict(TypedDict):
    advice: Advice
    """For the hand as dealt."""
    after_swap: Advice | None
    expected: float
    """What your play was worth, with side bets at their average. The rest of `net` is luck."""
    cost: float
    """How much more the best play was worth: 0 if you made it."""


class ReviewedRound(PastRound, Verdict):
    pass


class Review(Totals):
    rounds: list[ReviewedRound]
    """Newest first."""


class CoinWorth(TypedDict):
    """On average a lone player's coin wins `base + per_meter × meter`."""

    base: float
    per_meter: float
    break_even_meter: int | None
    """Null if no meter makes it a fair bet."""


def weigh(
    hand: Hand,
    up: Card,
    wager: Wager,
    rules: Rules,
    meter: int | None = None,
    swap: tuple[Card, Card] | None = None,
) -> Advice:
    """`swap` is the card already given up for this hand, and the one drawn."""
    discarded, drawn = swap or ((), ())
    stakes: dict[str, Any] = {"ante": wager.ante, "jackpot": wager.jackpot, "meter": meter}
    exact = engine.advise(hand, up, rules=rules, discarded=discarded, drawn=drawn, **stakes)
    return in_money(exact, wager.ante)


_weigh_past = lru_cache(maxsize=512)(weigh)
"""A history is reviewed again each time that it grows."""


def at_table(mine: SeatView, rules: Rules, meter: int, round: int) -> TableAdvice:
    swap = (mine.discarded, mine.drawn) if mine.discarded and mine.drawn else None
    return {**weigh(mine.hand, mine.up_card, mine.wager, rules, meter, swap), "round": round}


def in_money(exact: ExactAdvice, ante: int) -> Advice:
    hand, [up], chances = exact.hand, exact.up, exact.chances
    return {
        "decision": exact.decision,
        "call_value": float(exact.call_value * ante),
        "fold_value": float(exact.fold_value * ante),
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
        "swaps": [
            {"card": str(card), "value": float(value * ante)} for card, value in exact.swaps.items()
        ],
        "swap": str(exact.swap) if exact.swap else None,
        "draw": draw_after(hand, exact.swap) if exact.swap else None,
    }


def review(history: History) -> Count[Review]:
    reviewed: list[ReviewedRound] = []
    for past in history["rounds"]:
        yield
        reviewed.append({**past, **judge(past)})
    return {**history, "rounds": reviewed}


def coin_worth(rules: Rules) -> CoinWorth:
    odds = jackpot_odds(rules)
    fixed, of_meter = average_prize(odds.prizes, rules)
    return {
        "base": float(fixed),
        "per_meter": float(of_meter),
        "break_even_meter": odds.break_even_meter,
    }


def judge(past: PlayedHand) -> Verdict:
    hand, up = Hand.parse(" ".join(past["cards"] or ())), Card.parse(past["dealer"]["cards"][-1])
    wager, rules = Wager(past["ante"], past["jackpot"]), rules_from_json(Rules, past["rules"])
    made, meter, decision, after = past["swap"], past["meter"], past["decision"], None
    if made:
        swap = Card.parse(made["discarded"]), Card.parse(made["drawn"])
        advice = _weigh_past(swapped(hand, swap[1], swap[0]), up, wager, rules, meter)
        after = _weigh_past(hand, up, wager, rules, meter, swap)
        [value] = (each["value"] for each in advice["swaps"] if each["card"] == made["discarded"])
        # What was drawn is luck. What was then done with it is not.
        expected = chosen = value - (_best(after) - _worth(after, decision))
    else:
        advice = _weigh_past(hand, up, wager, rules, meter)
        chosen = _worth(advice, decision)
        expected = advice["call_value" if decision == Decision.CALL else "fold_value"]
    return {
        "advice": advice,
        "after_swap": after,
        "expected": expected + _side_bets(past, rules),
        "cost": _best(advice) - chosen,
    }


def _worth(advice: Advice, decision: Decision) -> float:
    """Counting against a fold the prize that it gives up."""
    folded = advice["fold_value"] - advice["forfeited_prize"]
    return advice["call_value"] if decision == Decision.CALL else folded


def _best(advice: Advice) -> float:
    return max([_worth(advice, advice["decision"]), *(each["value"] for each in advice["swaps"])])


def _side_bets(past: PlayedHand, rules: Rules) -> float:
    """At their average: they are bet before the deal, so how they then fall is luck."""
    net = 0.0
    for bet in past["bets"]:
        if bet["spot"] == Spot.JACKPOT:
            net += bet["staked"] * (jackpot_odds(rules, meter=past["meter"]).expected_return - 1)
        elif bet["spot"] == Spot.BONUS and rules.bonus:
            net += bet["staked"] * (price_bonus(rules.bonus).expected_return - 1)
    return net
