"""The answers that need the whole game, from what the engine worked out beforehand.

Under a cap, best play can change with the ante. A trip here is played as at the usual ante, and
is paid, and its expected cost priced exactly, at the ante that was asked about.
"""

import json
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any, TypedDict, TypeVar

from caribbean_stud.app.questions.asking import Work
from caribbean_stud.casino.views.shapes import post_rules
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.hands import Category
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.odds.simulation.planner import Deals, Walk, plan_with
from caribbean_stud.pocket.trips import Outcomes, draw
from caribbean_stud.study.report import Edge, edge
from caribbean_stud.study.steps import Count
from caribbean_stud.study.strategy_card import StrategyCard, strategy_card
from caribbean_stud.study.trip import Visit, as_visit, visit

T = TypeVar("T")


class Game(TypedDict):
    edge: Edge
    card: StrategyCard
    best_play: Outcomes


class Figures(TypedDict):
    games: dict[str, Game]
    """By `game_of` their rules."""
    rules_of_thumb: dict[str, Outcomes]
    """By name. They play alike under any rules."""


def game_of(rules: Rules) -> str:
    """The same for rules that play alike: what each call wins, and a swap costs, in usual antes."""
    ante = rules.usual_ante
    amounts = [rules.call_winnings(category, ante) for category in Category]
    amounts += [Wager(ante).fee(rules)] if rules.swap else []
    return " ".join(str(Fraction(amount, ante)) for amount in amounts)


def needs_engine(work: Work[Any]) -> bool:
    """Whether it is work that `WorkedOut` stands in for."""
    return work.function in _STAND_INS


class WorkedOut:
    def __init__(self, data: bytes | str) -> None:
        """`data` is what `work_out` gave."""
        self._figures: Figures = json.loads(data)

    def instead(self, work: Work[T]) -> Work[T]:
        """Work with the same answer, which needs no engine."""
        if not needs_engine(work):
            return work
        game = self._figures["games"].get(game_of(work.arguments[0]))
        if game is None:
            raise RuleError("needs_server", "Only a server can work out the odds of these rules.")
        return Work(partial(_STAND_INS[work.function], self, game), work.arguments)

    def _edge(self, game: Game, rules: Rules) -> Edge:
        return game["edge"]

    def _strategy_card(self, game: Game, rules: Rules) -> StrategyCard:
        return {**game["card"], "rules": post_rules(rules), "ante": rules.usual_ante}

    def _visit(
        self,
        game: Game,
        rules: Rules,
        wager: Wager,
        budget: int,
        hands: int,
        strategy: str,
        meter: int,
    ) -> Count[Visit]:
        def deal(name: str) -> Count[tuple[Deals, Walk]]:
            return draw(self._figures["rules_of_thumb"].get(name, game["best_play"]), hands)

        plan = yield from plan_with(deal, rules, wager, budget, hands, strategy, meter)
        return as_visit(plan, rules, wager, budget, hands)


_STAND_INS: dict[Callable[..., Any], Callable[..., Any]] = {
    edge: WorkedOut._edge,
    strategy_card: WorkedOut._strategy_card,
    visit: WorkedOut._visit,
}
