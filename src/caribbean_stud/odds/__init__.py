"""Exact odds for any house rules, advice on one hand, and a simulator.

The names that need NumPy and Numba are imported on first use, so that `odds.hand` loads neither.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from caribbean_stud.odds.hand import Advice, BonusOdds, JackpotOdds, jackpot_odds

_COMPILED = {
    "advise": "exact.outcome_counts",
    "Analysis": "exact.analysis",
    "analyze": "exact.analysis",
    "Estimate": "simulation.estimate",
    "Simulation": "simulation.simulator",
    "simulate": "simulation.simulator",
    "Trip": "simulation.trip",
    "simulate_trip": "simulation.trip",
    "STRATEGIES": "strategies",
}

if TYPE_CHECKING:
    from caribbean_stud.odds.exact.analysis import Analysis, analyze
    from caribbean_stud.odds.exact.outcome_counts import advise
    from caribbean_stud.odds.simulation.estimate import Estimate
    from caribbean_stud.odds.simulation.simulator import Simulation, simulate
    from caribbean_stud.odds.simulation.trip import Trip, simulate_trip
    from caribbean_stud.odds.strategies import STRATEGIES
else:

    def __getattr__(name: str) -> object:
        if name not in _COMPILED:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_COMPILED[name]}"), name)
        return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *_COMPILED})


__all__ = [
    "STRATEGIES",
    "Advice",
    "Analysis",
    "BonusOdds",
    "Estimate",
    "JackpotOdds",
    "Simulation",
    "Trip",
    "advise",
    "analyze",
    "jackpot_odds",
    "simulate",
    "simulate_trip",
]
