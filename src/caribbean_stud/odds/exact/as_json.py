"""The parts of an analysis that the command line and the server both give as JSON."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING

from caribbean_stud.odds.hand.bonus import BonusOdds
from caribbean_stud.odds.hand.jackpot import Prize
from caribbean_stud.odds.hand.long_run import LongRun

if TYPE_CHECKING:
    from caribbean_stud.odds.exact.analysis import Analysis, Line


def figures_json(analysis: Analysis) -> dict[str, object]:
    return {
        "house_edge": float(analysis.house_edge),
        "house_edge_exact": exactly(analysis.house_edge),
        "element_of_risk": float(analysis.element_of_risk),
        "standard_deviation": analysis.standard_deviation,
        "call_rate": float(analysis.call_rate),
        "swap_rate": float(analysis.swap_rate),
    }


def game_json(analysis: Analysis) -> dict[str, object]:
    """Without the side bets."""
    return {
        "deals": analysis.deals,
        **figures_json(analysis),
        "outcomes": [line_json(line) for line in analysis.outcomes],
    }


def line_json(line: Line) -> dict[str, object]:
    return {
        "outcome": line.outcome,
        "category": line.category,
        "net": float(line.net),
        "deals": line.deals,
        "chance": float(line.chance),
        "swapped": line.swapped,
    }


def prize_json(prize: Prize) -> dict[str, object]:
    return {"category": prize.category, "chance": float(prize.chance), "amount": prize.amount}


def long_run_json(long_run: LongRun | None) -> dict[str, object] | None:
    if long_run is None:
        return None
    return {
        "return": long_run.expected_return,
        "seeding_cost": long_run.seeding_cost,
        "hold": long_run.hold,
        "average_meter": long_run.average_meter,
        "coins_between_wins": long_run.coins_between_wins,
        "largest": long_run.largest,
    }


def exactly(ratio: Fraction) -> str:
    return "{}/{}".format(*ratio.as_integer_ratio())


def bonus_json(bonus: BonusOdds) -> dict[str, object]:
    return {
        "hit_chance": float(bonus.hit_chance),
        "lines": [
            {"category": n.category, "pays": n.pays, "sets": n.sets, "chance": float(n.chance)}
            for n in bonus.lines
        ],
    }
