"""The parts of an analysis that the command line and the server both give as JSON."""

from caribbean_stud.odds.exact.analysis import Analysis, Line
from caribbean_stud.odds.exact.jackpot import Prize


def figures_json(analysis: Analysis) -> dict[str, object]:
    return {
        "house_edge": float(analysis.house_edge),
        "house_edge_exact": "{}/{}".format(*analysis.house_edge.as_integer_ratio()),
        "element_of_risk": float(analysis.element_of_risk),
        "standard_deviation": analysis.standard_deviation,
        "call_rate": float(analysis.call_rate),
    }


def game_json(analysis: Analysis) -> dict[str, object]:
    """The ante and the call, without the jackpot."""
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
    }


def prize_json(prize: Prize) -> dict[str, object]:
    return {"category": prize.category, "chance": float(prize.chance), "amount": prize.amount}
