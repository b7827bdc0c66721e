"""A visit to a casino, as /trip shows it."""

from dataclasses import asdict
from typing import TypedDict, cast

from caribbean_stud.casino.views.shapes import PostedRules, post_rules
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.odds.simulation.planner import Plan
from caribbean_stud.study.steps import Count

SEED = 1
"""Fixed, so that a shared link shows everyone the same figures."""


class Estimate(TypedDict):
    value: float
    standard_error: float


class Visit(TypedDict):
    rules: PostedRules
    budget: int
    ante: int
    hands: int
    expected: dict[str, float]
    """Exact, if every hand is played: the net of the `game`, the `jackpot` and the `bonus`."""
    trips: int
    """How many were simulated, for all the rest."""
    broke: Estimate
    ahead: Estimate
    average_result: Estimate
    fan: list[tuple[int, list[int]]]
    """Hands played, and the budget then at the 5th, 25th, 50th, 75th and 95th percentiles."""
    safe_ante: int | None
    """The largest that lasts nine times in ten, if the table takes one."""
    broke_at_safe_ante: Estimate | None


def visit(
    rules: Rules, wager: Wager, budget: int, hands: int, strategy: str, meter: int
) -> Count[Visit]:
    from caribbean_stud.odds.simulation.plan import plan_in_steps

    plan = yield from plan_in_steps(rules, wager, budget, hands, strategy, meter, SEED)
    return as_visit(plan, rules, wager, budget, hands)


def as_visit(plan: Plan, rules: Rules, wager: Wager, budget: int, hands: int) -> Visit:
    fields = {
        **asdict(plan),
        "rules": post_rules(rules),
        "budget": budget,
        "ante": wager.ante,
        "hands": hands,
        "expected": {bet: float(net) for bet, net in plan.expected.items()},
        "fan": list(plan.fan.items()),
    }
    return cast(Visit, fields)
