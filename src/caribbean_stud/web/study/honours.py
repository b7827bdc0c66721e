"""A tournament's honours, drawn from its records."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from caribbean_stud.casino.views.results import played_hand
from caribbean_stud.casino.views.shapes import Described, PlayedHand
from caribbean_stud.game.hands import Category, Hand
from caribbean_stud.game.record.reading import upgraded
from caribbean_stud.web.study.coach import Verdict, judge


class Honour(Described):
    seats: list[int]
    """Equals share it."""


class BestHand(Honour):
    cards: list[str]
    category: Category


class Amount(Honour):
    amount: int


class BestDecisions(Honour):
    right: int
    decisions: int


class Honours(Described):
    """Each is null if nobody earned it."""

    best_hand: BestHand | None
    biggest_win: Amount | None
    """The net of one hand."""
    luckiest: Amount | None
    """Their net, less what their play was worth."""
    best_decisions: BestDecisions | None
    """Of the people: most often the best play, then the most decisions. Time-outs do not count."""


def honours(records: Sequence[str], people: Collection[int]) -> Honours:
    played = defaultdict[int, list[tuple[PlayedHand, Verdict]]](list)
    for record in map(upgraded, map(json.loads, records)):
        for seat in record["seats"]:
            hand = played_hand(record, seat)
            played[seat["seat"]].append((hand, judge(hand)))
    return {
        "best_hand": _best_hand(
            {
                seat: [Hand.parse(" ".join(hand["cards"] or ())) for hand, _ in hands]
                for seat, hands in played.items()
            }
        ),
        "biggest_win": _largest(
            {seat: max(hand["net"] for hand, _ in hands) for seat, hands in played.items()}
        ),
        "luckiest": _largest(
            {
                seat: round(sum(hand["net"] - verdict["expected"] for hand, verdict in hands))
                for seat, hands in played.items()
            }
        ),
        "best_decisions": _best_decisions(
            {
                seat: [not verdict["cost"] for hand, verdict in hands if not hand["automatic"]]
                for seat, hands in played.items()
                if seat in people
            }
        ),
    }


def _best_hand(held: Mapping[int, list[Hand]]) -> BestHand | None:
    hands = {seat: max(each, key=lambda hand: hand.strength) for seat, each in held.items()}
    if not (seats := _best({seat: hand.strength for seat, hand in hands.items()})):
        return None
    hand = hands[seats[0]]
    return {"seats": seats, "cards": [str(card) for card in hand], "category": hand.category}


def _largest(amounts: Mapping[int, int]) -> Amount | None:
    seats = _best({seat: amount for seat, amount in amounts.items() if amount > 0})
    return {"seats": seats, "amount": amounts[seats[0]]} if seats else None


def _best_decisions(right: Mapping[int, list[bool]]) -> BestDecisions | None:
    seats = _best({seat: (sum(of) / len(of), len(of)) for seat, of in right.items() if any(of)})
    if not seats:
        return None
    return {"seats": seats, "right": sum(right[seats[0]]), "decisions": len(right[seats[0]])}


def _best(merits: Mapping[int, Any]) -> list[int]:
    return sorted(seat for seat, merit in merits.items() if merit == max(merits.values()))
