"""What comes of a hand is its *result*: its place in a table by category and outcome."""

from caribbean_stud.game.hands import Category
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.odds.hand.payoffs import OUTCOMES, net

RESULTS = tuple((category, outcome) for category in Category for outcome in OUTCOMES)
SWAPPED = len(RESULTS)
"""Added to the result of a hand that paid the fee."""


def nets_of(ante: int, rules: Rules) -> list[int]:
    """By result, and then again by result after a swap."""
    nets = [net(end, category, ante, rules) for category, end in RESULTS]
    fee = Wager(ante).fee(rules)
    return nets + [won - fee for won in nets]
