"""A trip to the casino, taken many times: so much money, one ante, so many hands."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
from numpy.random import SeedSequence

from caribbean_stud.game.bets.jackpot import lone_prize
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.money import format_money, require_cents
from caribbean_stud.game.rules import STANDARD, Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.game.strategy import Strategy
from caribbean_stud.odds.compiler import Array, kernel
from caribbean_stud.odds.payoffs import USUAL_ANTE, checked_meter, claims
from caribbean_stud.odds.simulation.estimate import Estimate, chance, mean, percentile
from caribbean_stud.odds.simulation.runs import (
    MOST_CENTS,
    MOST_ROUNDS,
    Progress,
    checked_seed,
    checked_workers,
    in_pieces,
    whole,
)
from caribbean_stud.odds.simulation.table import NO_ROUNDS, RESULTS, Table, Tally
from caribbean_stud.odds.strategies import OPTIMAL

MOST_HANDS = 100_000
"""A trip is dealt in one piece."""
USUAL_TRIPS = 100_000
PERCENTS = (1, 5, 10, 25, 50, 75, 90, 95, 99)

_EXAMPLES, _MOST_STEPS = 50, 400
_MOST_TRIPS_AT_A_TIME = 2**15


@dataclass(frozen=True, slots=True)
class Trip:
    """A result is the money at the end less the bankroll, in cents."""

    bankroll: int
    ante: int
    hands: int
    trips: int
    seed: int
    broke: Estimate
    """The chance of being left without enough for an ante, its call and any coin."""
    ahead: Estimate
    average_result: Estimate
    average_hands: Estimate
    """How many are played: going broke ends a trip."""
    percentiles: Mapping[int, Estimate]
    house_edge: float
    """Over all the hands dealt, without the jackpot."""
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
) -> Trip:
    """Follow one seat until it has played `hands` hands or gone broke, `trips` times over.

    With `jackpot` it drops the coin on every hand, and any prize is its own, at a steady `meter`.
    """
    hands = whole("hands", hands, 1, MOST_HANDS)
    trips = whole("trips", trips, 1, MOST_ROUNDS // hands)
    seed, workers = checked_seed(seed), checked_workers(workers)
    require_cents("The bankroll", bankroll)
    table, wager = Table(rules, seats, strategy, share_cards, ante), Wager(ante, jackpot)
    cost, nets = wager.cost(rules), _nets(table, wager, checked_meter(rules, meter), rules)
    if bankroll < cost:
        raise RuleError(
            "bad_bankroll",
            f"A bankroll of {format_money(bankroll)} is too small: "
            f"one hand at that ante needs {format_money(cost)}.",
        )
    if bankroll + hands * max(nets) > MOST_CENTS:
        raise RuleError("too_large", "A trip could win more than can be counted. Lower the pays.")

    def work(seed: SeedSequence, size: int) -> tuple[Tally, Array, Array, Array]:
        results = table.play(seed, size * hands)
        by_trip, ends = results[0].reshape(size, hands), np.empty((2, size), np.int64)
        _walk(by_trip, np.array(nets), bankroll, cost, ends)
        return table.tally(results), by_trip, ends[0], ends[1]

    pieces = -(-trips // min(max(1, table.rounds_at_a_time // hands), _MOST_TRIPS_AT_A_TIME))
    total, examples = NO_ROUNDS, list[Mapping[int, int]]()
    results, lengths = Counter[int](), Counter[int]()
    for tally, by_trip, left, played in in_pieces(work, trips, pieces, seed, workers):
        total += tally
        for trip, length in zip(by_trip[: _EXAMPLES - len(examples)], played, strict=False):
            examples.append(_path(bankroll, np.array(nets)[trip[:length]]))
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
        broke=chance(sum(n for won, n in results.items() if bankroll + won < cost), trips),
        ahead=chance(sum(n for won, n in results.items() if won > 0), trips),
        average_result=_average(results),
        average_hands=_average(lengths),
        percentiles={percent: percentile(results, percent) for percent in PERCENTS},
        house_edge=edge.value,
        standard_error=edge.standard_error,
        results=dict(sorted(results.items())),
        examples=tuple(examples),
    )


def _nets(table: Table, wager: Wager, meter: int, rules: Rules) -> list[int]:
    """By result, with the coin and its prize."""
    return [
        won
        - wager.coin(rules)
        + (lone_prize(category, meter, rules) if wager.jackpot and claims(outcome, rules) else 0)
        for won, (category, outcome) in zip(table.nets, RESULTS, strict=True)
    ]


@kernel
def _walk(by_trip: Array, nets: Array, bankroll: int, cost: int, ends: Array) -> None:
    """Fill in each trip's money at the end, and its number of hands."""
    for trip, results in enumerate(by_trip):
        money, played = bankroll, 0
        while played < len(results) and money >= cost:
            money += nets[results[played]]
            played += 1
        ends[0, trip], ends[1, trip] = money, played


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
