"""A trip to the casino, taken many times: so much money, one ante, so many hands."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
from numpy.random import SeedSequence

from caribbean_stud.game.bets.jackpot import lone_prize
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.money import require_money
from caribbean_stud.game.rules import STANDARD, USUAL_ANTE, Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.game.strategy import Strategy
from caribbean_stud.odds.compiler import Array, kernel
from caribbean_stud.odds.payoffs import checked_meter, claims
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
    table = Table(rules, seats, strategy, share_cards, ante, bonus)
    wager = Wager(ante, jackpot, bonus)
    require_money("The bankroll", bankroll, rules.currency)
    cost, nets = wager.cost(rules), _nets(table, wager, checked_meter(rules, meter), rules)
    if bankroll < cost:
        raise RuleError(
            "bad_bankroll",
            f"A bankroll of {rules.money(bankroll)} is too small: "
            f"one hand at that ante needs {rules.money(cost)}.",
        )
    if bankroll + hands * sum(max(each) for each in nets) > MOST_CENTS:
        raise RuleError("too_large", "A trip could win more than can be counted. Lower the pays.")

    main, prizes, bonuses = map(np.array, nets)

    def work(seed: SeedSequence, size: int) -> tuple[Tally, list[Array], Array, Array]:
        played, ends = table.play(seed, size * hands), np.empty((2, size), np.int64)
        sixes = np.zeros_like(played.results[:1]) if played.sixes is None else played.sixes
        by_trip = [each[0].reshape(size, hands) for each in (*played[:2], sixes)]
        _walk(by_trip[0], by_trip[1], by_trip[2], (main, prizes, bonuses), bankroll, cost, ends)
        return table.tally(played), by_trip, ends[0], ends[1]

    pieces = -(-trips // min(max(1, table.rounds_at_a_time // hands), _MOST_TRIPS_AT_A_TIME))
    total, examples = NO_ROUNDS, list[Mapping[int, int]]()
    results, lengths = Counter[int](), Counter[int]()
    for tally, by_trip, left, played in in_pieces(work, trips, pieces, seed, workers):
        total += tally
        for trip, length in enumerate(played[: _EXAMPLES - len(examples)]):
            fell, dealt, sixes = (each[trip, :length] for each in by_trip)
            examples.append(_path(bankroll, main[fell] + prizes[dealt] + bonuses[sixes]))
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


def _nets(table: Table, wager: Wager, meter: int, rules: Rules) -> list[list[int]]:
    """The game by result, the coin by the result as dealt, and the bonus by its category."""
    coin = wager.coin(rules)
    prizes = [
        (lone_prize(category, meter, rules) if coin and claims(outcome, rules) else 0) - coin
        for category, outcome in RESULTS
    ]
    return [table.nets, prizes, [wager.bonus * (back - 1) for back in table.bonus_returns] or [0]]


@kernel
def _walk(
    results: Array,
    as_dealt: Array,
    sixes: Array,
    nets: tuple[Array, Array, Array],
    bankroll: int,
    cost: int,
    ends: Array,
) -> None:
    """Fill in each trip's money at the end, and its number of hands."""
    main, prizes, bonuses = nets
    for trip in range(len(results)):
        money, hand = bankroll, 0
        while hand < results.shape[1] and money >= cost:
            money += main[results[trip, hand]] + prizes[as_dealt[trip, hand]]
            money += bonuses[sixes[trip, hand]]
            hand += 1
        ends[0, trip], ends[1, trip] = money, hand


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
