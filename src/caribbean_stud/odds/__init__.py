"""Exact odds for any house rules, advice on one hand, and a simulator."""

from caribbean_stud.odds.exact.advice import Advice, advise
from caribbean_stud.odds.exact.analysis import Analysis, analyze
from caribbean_stud.odds.exact.bonus import BonusOdds
from caribbean_stud.odds.exact.jackpot import JackpotOdds, jackpot_odds
from caribbean_stud.odds.simulation.estimate import Estimate
from caribbean_stud.odds.simulation.simulator import Simulation, simulate
from caribbean_stud.odds.simulation.trip import Trip, simulate_trip
from caribbean_stud.odds.strategies import STRATEGIES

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
