"""A trip to the casino, taken many times: so much money, one ante, so many hands."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
from numpy.random import SeedSequence

from caribbean_stud.game.integers import plain
from caribbean_stud.game.rules import STANDARD, USUAL_ANTE, Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.game.strategy import Strategy
from caribbean_stud.odds.compiler import Array
from caribbean_stud.odds.simulation.budget import Budget
from caribbean_stud.odds.simulation.estimate import Estimate, chance, mean, percentile
from caribbean_stud.odds.simulation.runs import (
    MOST_ROUNDS,
    Progress,
    checked_seed,
    checked_workers,
    in_pieces,
    whole,
)
from caribbean_stud.odds.simulation.table import NO_ROUNDS, Table, Tally
from caribbean_stud.odds.simulation.walk import Trips, first_seat, walk
from caribbean_stud.odds.strategies import OPTIMAL

MOST_HANDS = 100_000
"""A trip is dealt in one piece."""
USUAL_TRIPS = 100_000
PERCENTS = (1, 5, 10, 25, 50, 75, 90, 95, 99)

_EXAMPLES, _MOST_STEPS = 50, 400
_MOST_TRIPS_AT_A_TIME = 2**15


@dataclass(frozen=True, slots=True)
class Trip:
    """A result is the money at the end less the bankroll."""

    bankroll: int
    ante: int
    hands: int
    trips: int
    seed: int
    broke: Estimate
    """The chance of being left without enough for a bet and its call."""
    ahead: Estimate
    average_result: Estimate
    average_hands: Estimate
    """How many are played: going broke ends a trip."""
    percentiles: Mapping[int, Estimate]
    house_edge: float
    """Over all the hands dealt, without the side bets."""
    standard_error: float
    results: Mapping[int, int] = field(repr=False)
    """How many trips had each result."""
    examples: tuple[Mapping[int, int], ...] = field(repr=False)
    """The first few trips: the money in hand, by the number of hands played."""


def simulate_trip(
    rules: Rules = STANDARD,
    *,
    bankroll: int,
    hands: int,
    ante: int = USUAL_ANTE,
    trips: int = USUAL_TRIPS,
    seed: int | None = None,
    seats: int = 1,
    strategy: str | Strategy = OPTIMAL,
    share_cards: bool = False,
    jackpot: bool = False,
    meter: int | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
    bonus: int = 0,
) -> Trip:
    """Follow one seat until it has played `hands` hands or gone broke, `trips` times over.

    With `jackpot` it drops the coin on every hand, and any prize is its own, at a steady `meter`.
    `bonus` is what it bets on the 5+1 bonus.
    """
    hands = whole("hands", hands, 1, MOST_HANDS)
    trips = whole("trips", trips, 1, MOST_ROUNDS // hands)
    seed, workers = checked_seed(seed), checked_workers(workers)
    ante, bonus, bankroll = plain(ante), plain(bonus), plain(bankroll)
    table = Table(rules, seats, strategy, share_cards, ante, bonus)
    budget = Budget.of(rules, Wager(ante, jackpot, bonus), meter, bankroll, hands)

    def work(seed: SeedSequence, size: int) -> tuple[Tally, Trips, Array, Array]:
        played = table.play(seed, size * hands)
        by_trip = first_seat(played, hands)
        money, lengths = walk(by_trip, budget, [hands])
        return table.tally(played), by_trip, money[:, 0], lengths

    pieces = -(-trips // min(max(1, table.rounds_at_a_time // hands), _MOST_TRIPS_AT_A_TIME))
    total, examples = NO_ROUNDS, list[Mapping[int, int]]()
    results, lengths = Counter[int](), Counter[int]()
    for tally, by_trip, left, played in in_pieces(work, trips, pieces, seed, workers):
        total += tally
        for trip, length in enumerate(played[: _EXAMPLES - len(examples)]):
            nets = (
                np.take(net, fell[trip, :length])
                for net, fell in zip(budget.nets, by_trip, strict=True)
            )
            examples.append(_path(bankroll, np.sum([*nets], axis=0)))
        _count(left - bankroll, results)
        _count(played, lengths)
        if progress:
            progress(int(total.counts.sum()) // table.seats)

    edge = table.house_edge(total)
    return Trip(
        bankroll=bankroll,
        ante=ante,
        hands=hands,
        trips=trips,
        seed=seed,
        broke=chance(sum(n for won, n in results.items() if bankroll + won < budget.cost), trips),
        ahead=chance(sum(n for won, n in results.items() if won > 0), trips),
        average_result=_average(results),
        average_hands=_average(lengths),
        percentiles={percent: percentile(results, percent) for percent in PERCENTS},
        house_edge=edge.value,
        standard_error=edge.standard_error,
        results=dict(sorted(results.items())),
        examples=tuple(examples),
    )


def _path(bankroll: int, nets: Array) -> dict[int, int]:
    steps = np.linspace(0, len(nets), min(len(nets), _MOST_STEPS) + 1).round().astype(int)
    money = np.cumulative_sum(nets, include_initial=True) + bankroll
    return dict(zip(steps.tolist(), money[steps].tolist(), strict=True))


def _count(values: Array, counts: Counter[int]) -> None:
    different, times = np.unique_counts(values)
    counts.update(dict(zip(different.tolist(), times.tolist(), strict=True)))


def _average(counts: Counter[int]) -> Estimate:
    total, squares = (sum(value**power * n for value, n in counts.items()) for power in (1, 2))
    return mean(total, squares, counts.total())
