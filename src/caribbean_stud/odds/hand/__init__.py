"""Advice on one hand and the price of a side bet, with the standard library alone.

Nothing here is compiled, so it answers at once in a new process, and it runs in a browser.
"""

from caribbean_stud.odds.hand.advice import Advice, Adviser
from caribbean_stud.odds.hand.bonus import BonusOdds, price_bonus
from caribbean_stud.odds.hand.dealer import count_dealer_hands
from caribbean_stud.odds.hand.jackpot import JackpotOdds, average_prize, jackpot_odds
from caribbean_stud.odds.hand.long_run import LongRun

advise = Adviser(count_dealer_hands).advise

__all__ = [
    "Advice",
    "BonusOdds",
    "JackpotOdds",
    "LongRun",
    "advise",
    "average_prize",
    "jackpot_odds",
    "price_bonus",
]
