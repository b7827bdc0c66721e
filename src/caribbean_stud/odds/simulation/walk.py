"""Following a bankroll through hands that have been played."""

import numpy as np

from caribbean_stud.odds.compiler import Array, kernel
from caribbean_stud.odds.simulation.budget import Budget
from caribbean_stud.odds.simulation.table import Played

Trips = tuple[Array, Array, Array]
"""`Played`, by trip and hand."""


def first_seat(played: Played, hands: int) -> Trips:
    sixes = np.zeros_like(played.results[:1]) if played.sixes is None else played.sixes
    results, as_dealt, sixes = (each[0].reshape(-1, hands) for each in (*played[:2], sixes))
    return results, as_dealt, sixes


def walk(trips: Trips, budget: Budget, marks: list[int]) -> tuple[Array, Array]:
    """By trip: the money after each of these numbers of hands, and how many were played."""
    money = np.empty((len(trips[0]), len(marks)), np.int64)
    played = np.empty(len(money), np.int64)
    main, prizes, bonuses = map(np.array, budget.nets)
    nets = main, prizes, bonuses
    _walk(*trips, nets, budget.bankroll, budget.cost, np.array(marks), money, played)
    return money, played


@kernel
def _walk(
    results: Array,
    as_dealt: Array,
    sixes: Array,
    nets: tuple[Array, Array, Array],
    bankroll: int,
    cost: int,
    marks: Array,
    levels: Array,
    played: Array,
) -> None:
    main, prizes, bonuses = nets
    for trip in range(len(results)):
        money, hand = bankroll, 0
        for mark in range(len(marks)):
            while hand < marks[mark] and money >= cost:
                money += main[results[trip, hand]] + prizes[as_dealt[trip, hand]]
                money += bonuses[sixes[trip, hand]]
                hand += 1
            levels[trip, mark] = money
        played[trip] = hand
