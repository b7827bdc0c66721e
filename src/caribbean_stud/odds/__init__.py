"""Exact odds for any house rules, advice on one hand, and a simulator. Money is integer cents."""

from caribbean_stud.odds.advice import Advice, advise
from caribbean_stud.odds.analysis import Analysis, analyze
from caribbean_stud.odds.estimate import Estimate
from caribbean_stud.odds.jackpot import JackpotOdds, jackpot_odds
from caribbean_stud.odds.simulation import Simulation, simulate
from caribbean_stud.odds.strategies import STRATEGIES
from caribbean_stud.odds.trip import Trip, simulate_trip

__all__ = [
    "STRATEGIES",
    "Advice",
    "Analysis",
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
