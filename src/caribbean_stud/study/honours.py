"""A tournament's honours, drawn from its records.

Anyone may see them, so they show no card that the table did not. Decisions are only counted.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from caribbean_stud.casino.views.results import played_hand, settled_seat
from caribbean_stud.casino.views.room import room_number
from caribbean_stud.casino.views.shapes import PlayedHand
from caribbean_stud.game.hands import Category, Hand
from caribbean_stud.game.record.reading import upgraded
from caribbean_stud.study.coach import judge
from caribbean_stud.study.steps import Count


class Honour(TypedDict):
    seats: list[int]
    """Each is a `number` in the standings. Equals share it."""


class BestHand(Honour):
    cards: list[str]
    category: Category


class Amount(Honour):
    amount: int


class BestDecisions(Honour):
    right: int
    decisions: int


class Honours(TypedDict):
    """Each is null if nobody earned it."""

    best_hand: BestHand | None
    biggest_win: Amount | None
    """The net of one hand."""
    luckiest: Amount | None
    """Their net, less what their play was worth."""
    best_decisions: BestDecisions | None
    """Of the people: most often the best play, then the most decisions. Time-outs do not count."""


class _Seen(NamedTuple):
    hand: Hand | None
    """None if it stayed face down."""
    net: int
    luck: float
    right: bool | None
    """None for a time-out."""


def honours(records: Sequence[tuple[int, str]], people: Collection[int]) -> Count[Honours]:
    """Each record comes with the number of its table."""
    played = defaultdict[int, list[_Seen]](list)
    for table, stored in records:
        record = upgraded(json.loads(stored))
        for seat in record["seats"]:
            yield
            shown = settled_seat(record, seat)["cards"]
            played[room_number(table, seat["seat"])].append(_seen(played_hand(record, seat), shown))
    seats = played.items()
    return {
        "best_hand": _best_hand({seat: [n.hand for n in seen if n.hand] for seat, seen in seats}),
        "biggest_win": _largest({seat: max(n.net for n in seen) for seat, seen in seats}),
        "luckiest": _largest({seat: round(sum(n.luck for n in seen)) for seat, seen in seats}),
        "best_decisions": _best_decisions(
            {
                seat: [n.right for n in seen if n.right is not None]
                for seat, seen in seats
                if seat in people
            }
        ),
    }


def _seen(past: PlayedHand, shown: list[str] | None) -> _Seen:
    hand, verdict = Hand.parse(" ".join(shown)) if shown else None, judge(past)
    right = None if past["automatic"] else not verdict["cost"]
    return _Seen(hand, past["net"], past["net"] - verdict["expected"], right)


def _best_hand(held: Mapping[int, list[Hand]]) -> BestHand | None:
    hands = {seat: max(of, key=lambda hand: hand.strength) for seat, of in held.items() if of}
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
    best = max(merits.values(), default=None)
    return sorted(seat for seat, merit in merits.items() if merit == best)
