"""Trips drawn from a table of outcomes, in loops that plain Python runs at the speed of C."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate, compress, count
from operator import itemgetter
from random import Random
from typing import TypedDict, TypeVar

from caribbean_stud.odds.simulation.budget import Budget
from caribbean_stud.odds.simulation.planner import Deals, Walk
from caribbean_stud.study.steps import Count
from caribbean_stud.study.trip import SEED

T = TypeVar("T")

_HANDS = 500_000
_FEWEST_TRIPS, _MOST_TRIPS = 300, 5_000
_HANDS_A_STEP, _MOST_TRIPS_A_STEP = 10_000, 200

_Trip = Callable[[list[int]], Sequence[int]]
"""Takes the net of each kind of hand, with the bankroll last. Gives that, and each hand's net."""


class Outcomes(TypedDict):
    """What comes of one strategy."""

    deals: Deals
    kinds: Sequence[Sequence[int]]
    """Of hand: its result, its result as dealt, and its category for the 5+1 bonus."""
    weights: list[int]
    """How often each kind comes."""


def draw(outcomes: Outcomes, hands: int) -> Count[tuple[Deals, Walk]]:
    random, kinds = Random(SEED), outcomes["kinds"]
    places, reached = list(range(len(kinds))), list(accumulate(map(float, outcomes["weights"])))
    trips: list[_Trip] = []
    for step in _in_steps(range(min(max(_HANDS // hands, _FEWEST_TRIPS), _MOST_TRIPS)), hands):
        yield
        for _ in step:
            trips.append(itemgetter(-1, *random.choices(places, cum_weights=reached, k=hands)))
    return Deals(*outcomes["deals"]), partial(_walk, kinds, trips)


def _walk(
    kinds: Sequence[Sequence[int]], trips: list[_Trip], budget: Budget, marks: list[int]
) -> Count[Sequence[Sequence[int]]]:
    game, coin, bonus = budget.nets
    nets = [*(game[end] + coin[dealt] + bonus[six] for end, dealt, six in kinds), budget.bankroll]
    by_trip = []
    for step in _in_steps(trips, marks[-1]):
        yield
        for trip in step:
            money = list(accumulate(trip(nets)))
            if min(money) < budget.cost:
                last = next(compress(count(), map(budget.cost.__gt__, money)))
                money[last:] = [money[last]] * (len(money) - last)
            by_trip.append([money[mark] for mark in marks])
    by_mark = []
    for held in zip(*by_trip, strict=True):
        yield
        by_mark.append(sorted(held))
    return by_mark


def _in_steps(trips: Sequence[T], hands: int) -> Iterator[Sequence[T]]:
    size = min(-(-_HANDS_A_STEP // hands), _MOST_TRIPS_A_STEP)
    return (trips[start : start + size] for start in range(0, len(trips), size))
