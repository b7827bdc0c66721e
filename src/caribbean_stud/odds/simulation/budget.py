"""A bankroll, and what each hand can do to it."""

from __future__ import annotations

from dataclasses import dataclass

from caribbean_stud.game.bets.jackpot import lone_prize
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.hands import Category
from caribbean_stud.game.money import require_money
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.odds.hand.payoffs import checked_meter, claims
from caribbean_stud.odds.simulation.results import RESULTS, nets_of

_MOST_CENTS = 2**62
"""What the kernels can hold, with room to spare."""


@dataclass(frozen=True)
class Budget:
    bankroll: int
    cost: int
    """With less than this, the trip is over."""
    nets: tuple[list[int], list[int], list[int]]
    """The game by result, the coin by the result as dealt, and the bonus by its category."""

    @staticmethod
    def of(rules: Rules, wager: Wager, meter: int | None, bankroll: int, hands: int) -> Budget:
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
        sixes = [bonus.returned(six, wager.bonus) - wager.bonus if bonus else 0 for six in Category]
        if bankroll + hands * sum(map(max, (game, prizes, sixes))) > _MOST_CENTS:
            raise RuleError(
                "too_large", "A trip could win more than can be counted. Lower the pays."
            )
        return Budget(bankroll, cost, (game, prizes, sixes))
