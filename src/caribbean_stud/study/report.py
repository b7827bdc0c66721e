"""The exact odds of one set of rules, as /odds shows them."""

from dataclasses import asdict
from functools import lru_cache
from typing import TypedDict, cast

from caribbean_stud.casino.table.playable import unplayable
from caribbean_stud.casino.views.shapes import PostedRules, post_rules
from caribbean_stud.game.formats.printed_rules import format_rules
from caribbean_stud.game.hands import Category
from caribbean_stud.game.rules import Rules, standard_in
from caribbean_stud.game.settlement import Outcome
from caribbean_stud.study.steps import Count


class OutcomeLine(TypedDict):
    outcome: Outcome
    category: Category | None
    """Of a win."""
    net: float
    """In antes."""
    deals: int
    chance: float
    swapped: bool


class PrizeLine(TypedDict):
    category: Category
    chance: float
    amount: int


class LongRunReport(TypedDict):
    """For a lone player who always pays the coin. The first three are parts of the coin."""

    expected_return: float
    seeding_cost: float
    hold: float
    average_meter: float | None
    """Null if the meter has no long-run level."""
    coins_between_wins: float | None
    """Of the largest prize. Null if that is never claimed."""
    largest: Category


class JackpotReport(TypedDict):
    """For a lone player. A return is the part of the coin that comes back: 1 is a fair bet."""

    expected_return: float
    """At this meter only, and not in the long run."""
    fixed_return: float
    """The return at any meter is `fixed_return + return_per_cent × meter`."""
    return_per_cent: float
    break_even_meter: int | None
    """0 if the fixed prizes are enough, and null if no meter is."""
    hit_chance: float
    prizes: list[PrizeLine]
    long_run: LongRunReport | None
    """Null if there is no prize."""


class BonusLine(TypedDict):
    category: Category
    pays: int
    sets: int
    """Of six cards, out of 20,358,520."""
    chance: float


class BonusReport(TypedDict):
    expected_return: float
    hit_chance: float
    lines: list[BonusLine]


class Edge(TypedDict):
    """With best play, at the usual ante."""

    house_edge: float
    house_edge_exact: str


class Report(TypedDict):
    """With best play. Edges are ratios of the ante, negative where the player is ahead."""

    rules: PostedRules
    ante: int
    meter: int
    deals: int
    house_edge: float
    house_edge_exact: str
    element_of_risk: float
    standard_deviation: float
    call_rate: float
    swap_rate: float
    outcomes: list[OutcomeLine]
    strategies: dict[str, float]
    """The house edge against each. Only `optimal` swaps."""
    jackpot: JackpotReport
    bonus: BonusReport | None


class Odds(TypedDict):
    yours: Report
    standard: Report
    """The standard game at the same ante and meter."""
    rules_file: str
    """Your rules, as `--rules` reads them."""
    playable: bool
    """Whether `serve` takes that file: a table refuses amounts that only an analyst would try."""
    can_open: bool
    """Whether `POST /api/tables` takes it too."""


def odds(rules: Rules, ante: int, meter: int) -> Count[Odds]:
    yours = report(rules, ante, meter)
    yield
    return {
        "yours": yours,
        "standard": report(standard_in(rules.currency), ante, meter),
        "rules_file": format_rules(rules),
        "playable": not unplayable(rules),
        "can_open": not unplayable(rules, from_visitor=True),
    }


def edge(rules: Rules) -> Edge:
    from caribbean_stud.odds import analyze

    exact = analyze(rules, ante=rules.usual_ante).house_edge
    return {"house_edge": float(exact), "house_edge_exact": str(exact)}


@lru_cache(maxsize=32)
def report(rules: Rules, ante: int, meter: int) -> Report:
    from caribbean_stud.odds import analyze
    from caribbean_stud.odds.exact.as_json import bonus_json, game_json, prize_json
    from caribbean_stud.odds.hand.jackpot import average_prize
    from caribbean_stud.odds.strategies import STRATEGIES

    best = analyze(rules, ante=ante, meter=meter)
    jackpot = best.jackpot
    fixed, of_meter = average_prize(jackpot.prizes, rules)
    fields = {
        "rules": post_rules(rules),
        "ante": ante,
        "meter": meter,
        **game_json(best),
        "house_edge_exact": str(best.house_edge),  # a whole number has no "/1" on the page
        "strategies": {
            name: float(analyze(rules, strategy=name, ante=ante).house_edge) for name in STRATEGIES
        },
        "bonus": best.bonus
        and {"expected_return": float(best.bonus.expected_return), **bonus_json(best.bonus)},
        "jackpot": {
            "expected_return": float(jackpot.expected_return),
            "fixed_return": float(fixed / rules.stake),
            "return_per_cent": float(of_meter / rules.stake),
            "break_even_meter": jackpot.break_even_meter,
            "hit_chance": float(jackpot.hit_chance),
            "prizes": [prize_json(prize) for prize in jackpot.prizes],
            "long_run": jackpot.long_run and asdict(jackpot.long_run),
        },
    }
    return cast(Report, fields)
