"""Planning a visit: how a budget may run, and the largest ante that it bears.

The hands are dealt once, and played as at the ante that was asked about. Other antes are tried
on those same hands, which is quick, and differs from their own best play only under a cap.
"""

from collections.abc import Generator
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np
from numpy.random import SeedSequence

from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Wager, largest_ante
from caribbean_stud.odds.exact.analysis import analyze
from caribbean_stud.odds.exact.swaps import UP_RANKS, stakes_of
from caribbean_stud.odds.simulation.estimate import Estimate, chance, mean
from caribbean_stud.odds.simulation.swapping import best_against
from caribbean_stud.odds.simulation.table import Table
from caribbean_stud.odds.simulation.walk import Trips, Walker, first_seat
from caribbean_stud.odds.strategies import OPTIMAL, checked_strategy

PERCENTS = (5, 25, 50, 75, 95)
BEARABLE_RISK = 0.1

_HANDS, _SLOW_HANDS = 5_000_000, 1_500_000  # the second with a swap or a bonus to judge
_FEWEST_TRIPS, _MOST_TRIPS = 1_000, 20_000
_STEPS = 40


@dataclass(frozen=True)
class Plan:
    expected: dict[str, Fraction]
    """Exact, if every hand is played: the net of the "game", the "jackpot" and the "bonus"."""
    trips: int
    broke: Estimate
    ahead: Estimate
    average_result: Estimate
    fan: dict[int, list[int]]
    """By hands played, the budget at each of `PERCENTS`."""
    safe_ante: int | None
    """The largest that the table takes and that lasts, nine times in ten."""
    broke_at_safe_ante: Estimate | None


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
    walker = Walker.of(rules, wager, meter, bankroll, hands)
    if rules.swap and checked_strategy(strategy) == OPTIMAL:
        for up in UP_RANKS:
            best_against(stakes_of(rules, wager.ante), up)
            yield
    table = Table(rules, 1, strategy, False, wager.ante, wager.bonus)
    in_all = _SLOW_HANDS if table.swaps or wager.bonus else _HANDS
    trips = yield from _deal(table, hands, in_all, seed)
    marks = np.unique(np.linspace(0, hands, _STEPS + 1).round().astype(np.int64))
    money, _ = walker.walk(trips, marks)
    results, count = (money[:, -1] - bankroll).astype(float), len(money)

    def broke_at(ante: int) -> Estimate:
        other = Walker.of(rules, replace(wager, ante=ante), meter, bankroll, hands)
        return chance(int((other.walk(trips, marks[-1:])[0] < other.cost).sum()), count)

    most = largest_ante(bankroll - wager.coin(rules) - wager.bonus, rules)
    antes = range(rules.min_ante, most + 1, rules.ante_step)
    safe, unsafe = 0, len(antes)
    while safe < unsafe:  # `bisect` cannot be put aside
        yield
        middle = (safe + unsafe) // 2
        if broke_at(antes[middle]).value > BEARABLE_RISK:
            unsafe = middle
        else:
            safe = middle + 1
    yield
    fan = np.percentile(money, PERCENTS, axis=0, method="inverted_cdf").T
    return Plan(
        expected=_expected(rules, wager, hands, strategy, meter),
        trips=count,
        broke=broke_at(wager.ante),
        ahead=chance(int((results > 0).sum()), count),
        average_result=mean(results.sum(), np.square(results).sum(), count),
        fan=dict(zip(marks.tolist(), fan.tolist(), strict=True)),
        safe_ante=antes[safe - 1] if safe else None,
        broke_at_safe_ante=broke_at(antes[safe - 1]) if safe else None,
    )


def _deal(table: Table, hands: int, in_all: int, seed: int) -> Generator[None, None, Trips]:
    count = min(max(in_all // hands, _FEWEST_TRIPS), _MOST_TRIPS)
    at_a_time = max(1, table.rounds_at_a_time // hands)
    trips = np.empty((3, count, hands), np.uint8)
    for start in range(0, count, at_a_time):
        size = min(at_a_time, count - start)
        played = table.play(SeedSequence(seed, spawn_key=[start]), size * hands)
        trips[:, start : start + size] = first_seat(played, hands)
        yield
    return trips[0], trips[1], trips[2]


def _expected(
    rules: Rules, wager: Wager, hands: int, strategy: str, meter: int
) -> dict[str, Fraction]:
    odds = analyze(rules, strategy=strategy, ante=wager.ante, meter=meter)
    return {
        "game": -hands * wager.ante * odds.house_edge,
        "jackpot": hands * wager.coin(rules) * (odds.jackpot.expected_return - 1),
        "bonus": hands * wager.bonus * (odds.bonus.expected_return - 1)
        if odds.bonus
        else Fraction(),
    }
