"""Exact odds for any house rules, advice on one hand, and a simulator. Money is integer cents."""

from caribbean_stud.odds.advice import Advice, advise
from caribbean_stud.odds.analysis import Analysis, analyze
from caribbean_stud.odds.jackpot import JackpotOdds, jackpot_odds

__all__ = ["Advice", "Analysis", "JackpotOdds", "advise", "analyze", "jackpot_odds"]
