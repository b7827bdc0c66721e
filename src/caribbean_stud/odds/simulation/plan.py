"""The engine's part in planning a visit: counting the deals, and dealing and walking trips."""

from collections import Counter
from collections.abc import Generator, Sequence
from functools import partial

import numpy as np
from numpy.random import SeedSequence

from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.odds.exact.analysis import count_deals
from caribbean_stud.odds.exact.swaps import UP_RANKS, stakes_of
from caribbean_stud.odds.simulation.budget import Budget
from caribbean_stud.odds.simulation.planner import Deals, Plan, Walk, plan_with
from caribbean_stud.odds.simulation.swapping import best_against
from caribbean_stud.odds.simulation.table import Table
from caribbean_stud.odds.simulation.walk import Trips, first_seat, walk
from caribbean_stud.odds.strategies import OPTIMAL

_HANDS, _SLOW_HANDS = 5_000_000, 1_500_000  # the second with a swap or a bonus to judge
_FEWEST_TRIPS, _MOST_TRIPS = 1_000, 20_000


def plan_trip(
    rules: Rules, wager: Wager, bankroll: int, hands: int, strategy: str, meter: int, seed: int
) -> Plan:
    steps = plan_in_steps(rules, wager, bankroll, hands, strategy, meter, seed)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        plan: Plan = end.value
        return plan


def plan_in_steps(
    rules: Rules, wager: Wager, bankroll: int, hands: int, strategy: str, meter: int, seed: int
) -> Generator[None, None, Plan]:
    """It yields wherever it can be put aside."""
    deal = partial(_deal, rules, wager, hands, seed)
    return plan_with(deal, rules, wager, bankroll, hands, strategy, meter)


def exact_deals(rules: Rules, ante: int, strategy: str) -> Deals:
    counts, called = count_deals(rules, strategy, ante)
    return Deals(counts.ravel().tolist(), called.tolist())


def kinds_of_hand(
    rules: Rules, wager: Wager, strategy: str, hands: int, seed: int
) -> Generator[None, None, Counter[tuple[int, int, int]]]:
    """How many of some hands have each result, result as dealt, and category of the bonus."""
    table = yield from _table(rules, wager, strategy)
    kinds = Counter[tuple[int, int, int]]()
    for start in range(0, hands, table.rounds_at_a_time):
        yield
        size = min(table.rounds_at_a_time, hands - start)
        played = table.play(SeedSequence(seed, spawn_key=[start]), size)
        kinds.update(zip(*(each[0].tolist() for each in first_seat(played, size)), strict=True))
    return kinds


def _table(rules: Rules, wager: Wager, strategy: str) -> Generator[None, None, Table]:
    if rules.swap and strategy == OPTIMAL:
        for up in UP_RANKS:
            best_against(stakes_of(rules, wager.ante), up)
            yield
    return Table(rules, 1, strategy, False, wager.ante, wager.bonus)


def _deal(
    rules: Rules, wager: Wager, hands: int, seed: int, strategy: str
) -> Generator[None, None, tuple[Deals, Walk]]:
    table = yield from _table(rules, wager, strategy)
    in_all = _SLOW_HANDS if table.swaps or wager.bonus else _HANDS
    count = min(max(in_all // hands, _FEWEST_TRIPS), _MOST_TRIPS)
    at_a_time = max(1, table.rounds_at_a_time // hands)
    trips = np.empty((3, count, hands), np.uint8)
    for start in range(0, count, at_a_time):
        size = min(at_a_time, count - start)
        played = table.play(SeedSequence(seed, spawn_key=[start]), size * hands)
        trips[:, start : start + size] = first_seat(played, hands)
        yield
    return exact_deals(rules, wager.ante, strategy), partial(_walk, (trips[0], trips[1], trips[2]))


def _walk(
    trips: Trips, budget: Budget, marks: list[int]
) -> Generator[None, None, Sequence[Sequence[int]]]:
    yield
    money, _ = walk(trips, budget, marks)
    return list(np.sort(money.T))
