"""What a call gains over a fold, in numbers that fit a kernel."""

from fractions import Fraction
from math import comb

import numpy as np

from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Outcome
from caribbean_stud.odds.compiler import Array
from caribbean_stud.odds.hand.payoffs import FOLD, LOSE, OUTCOMES, PUSH, WIN, net
from caribbean_stud.odds.ladder import CATEGORIES

MOST_DEALER_HANDS = comb(46, 4)


def call_gains(rules: Rules, ante: int) -> Array:
    """By category and outcome: what a call gains over a fold, in proportion.

    Best play calls where these, weighted by the dealer's hands, sum to more than nothing. A true
    win may be too large or too fine for 64 bits, so it is replaced by one that decides the same.
    """
    rows = []
    for category in CATEGORIES:
        folded = net(Outcome.FOLD, category, ante, rules)
        gains = [net(outcome, category, ante, rules) - folded for outcome in OUTCOMES[:FOLD]]
        outweighs_all = 1 - gains[LOSE] // ante * MOST_DEALER_HANDS
        win = round_up(min(Fraction(gains[WIN], ante), Fraction(outweighs_all)), MOST_DEALER_HANDS)
        rows.append([win.numerator, *(gain // ante * win.denominator for gain in gains[PUSH:])])
    return np.array(rows)


def round_up(value: Fraction, largest_denominator: int) -> Fraction:
    """The least fraction with such a denominator that is not below `value`."""
    nearest = value.limit_denominator(largest_denominator)
    if nearest >= value:
        return nearest
    # The next one up from p/q is the a/b with aq - bp = 1 and the largest b.
    p, q = nearest.as_integer_ratio()
    b = largest_denominator - (largest_denominator + pow(p, -1, q)) % q
    return Fraction((1 + b * p) // q, b)
