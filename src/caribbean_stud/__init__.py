"""Caribbean Stud Poker: the rules as a small, pure library. Money is an integer, as in cents."""

from caribbean_stud.game.cards import Card
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.extras import Bonus, Swap
from caribbean_stud.game.hands import Category, Hand
from caribbean_stud.game.money import Share
from caribbean_stud.game.record.verification import verify
from caribbean_stud.game.round import Round
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Decision, Outcome, Settlement, Wager, settle
from caribbean_stud.game.shuffle import Shuffle

__all__ = [
    "Bonus",
    "Card",
    "Category",
    "Decision",
    "Hand",
    "Outcome",
    "Round",
    "RuleError",
    "Rules",
    "Settlement",
    "Share",
    "Shuffle",
    "Swap",
    "Wager",
    "settle",
    "verify",
]
