"""Following a bankroll through hands that have been played."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from caribbean_stud.game.bets.jackpot import lone_prize
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.money import require_money
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.odds.compiler import Array, kernel
from caribbean_stud.odds.hand.payoffs import checked_meter, claims
from caribbean_stud.odds.ladder import CATEGORIES
from caribbean_stud.odds.simulation.runs import MOST_CENTS
from caribbean_stud.odds.simulation.table import RESULTS, Played, nets_of

Trips = tuple[Array, Array, Array]
"""`Played`, by trip and hand."""


def first_seat(played: Played, hands: int) -> Trips:
    sixes = np.zeros_like(played.results[:1]) if played.sixes is None else played.sixes
    results, as_dealt, sixes = (each[0].reshape(-1, hands) for each in (*played[:2], sixes))
    return results, as_dealt, sixes


@dataclass(frozen=True)
class Walker:
    bankroll: int
    cost: int
    """With less than this, the trip is over."""
    nets: tuple[Array, Array, Array]
    """The game by result, the coin by the result as dealt, and the bonus by its category."""

    @staticmethod
    def of(rules: Rules, wager: Wager, meter: int | None, bankroll: int, hands: int) -> Walker:
        require_money("The bankroll", bankroll, rules.currency)
        cost, coin, meter = wager.cost(rules), wager.coin(rules), checked_meter(rules, meter)
        if bankroll < cost:
            raise RuleError(
                "bad_bankroll",
                f"A bankroll of {rules.money(bankroll)} is too small: "
                f"one hand at that ante needs {rules.money(cost)}.",
            )
        game, bonus = nets_of(wager.ante, rules), rules.bonus
        prizes = [
            (lone_prize(category, meter, rules) if coin and claims(outcome, rules) else 0) - coin
            for category, outcome in RESULTS
        ]
        sixes = [
            bonus.returned(six, wager.bonus) - wager.bonus if bonus else 0 for six in CATEGORIES
        ]
        if bankroll + hands * sum(map(max, (game, prizes, sixes))) > MOST_CENTS:
            raise RuleError(
                "too_large", "A trip could win more than can be counted. Lower the pays."
            )
        return Walker(bankroll, cost, (np.array(game), np.array(prizes), np.array(sixes)))

    def walk(self, trips: Trips, marks: Array) -> tuple[Array, Array]:
        """By trip: the money after each of these numbers of hands, and how many were played."""
        money = np.empty((len(trips[0]), len(marks)), np.int64)
        played = np.empty(len(money), np.int64)
        _walk(*trips, self.nets, self.bankroll, self.cost, marks, money, played)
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
