"""How many sets of five cards, and of six, make each category of hand."""

from collections import Counter
from math import comb

from caribbean_stud.game.hands import Category

ALL_HANDS = comb(52, 5)

_RUNS = 10
"""Sets of five ranks that are a straight, from A-5 to T-A."""
_NO_RUN = comb(13, 5) - _RUNS
_PAIRS, _TRIPS = comb(4, 2), comb(4, 3)
_UNSUITED = 4**5 - 4

FIVE_CARDS = Counter(
    {
        Category.HIGH_CARD: _NO_RUN * _UNSUITED,
        Category.PAIR: 13 * _PAIRS * comb(12, 3) * 4**3,
        Category.TWO_PAIR: comb(13, 2) * _PAIRS**2 * 44,
        Category.THREE_OF_A_KIND: 13 * _TRIPS * comb(12, 2) * 4**2,
        Category.STRAIGHT: _RUNS * _UNSUITED,
        Category.FLUSH: 4 * _NO_RUN,
        Category.FULL_HOUSE: 13 * _TRIPS * 12 * _PAIRS,
        Category.FOUR_OF_A_KIND: 13 * 48,
        Category.STRAIGHT_FLUSH: 4 * (_RUNS - 1),
        Category.ROYAL_FLUSH: 4,
    }
)

# Beside a run, the sixth card may be any but the next one up, which would make a higher run.
# Nothing is above the highest, so it has 8 other ranks and 47 cards where the rest have 7 and 46.
_RUNS_OF_SIX = 8 + (_RUNS - 1) * 7
_ROYALS, _STRAIGHT_FLUSHES = 4 * 47, 4 * (_RUNS - 1) * 46
# The suits that give no flush to six different ranks, and to five of which any one is paired.
_SIX_UNSUITED = 4**6 - 4 - 4 * 6 * 3
_PAIRED_UNSUITED = 5 * (_PAIRS * 4**4 - 4 * 3)

SIX_CARDS = Counter(
    {
        Category.HIGH_CARD: (comb(13, 6) - _RUNS_OF_SIX) * _SIX_UNSUITED,
        Category.PAIR: _NO_RUN * _PAIRED_UNSUITED,
        Category.TWO_PAIR: comb(13, 2) * _PAIRS**2 * comb(11, 2) * 4**2 + comb(13, 3) * _PAIRS**3,
        Category.THREE_OF_A_KIND: 13 * _TRIPS * comb(12, 3) * 4**3,
        Category.STRAIGHT: _RUNS_OF_SIX * _SIX_UNSUITED + _RUNS * _PAIRED_UNSUITED,
        Category.FLUSH: 4 * (comb(13, 6) + comb(13, 5) * 39) - _STRAIGHT_FLUSHES - _ROYALS,
        Category.FULL_HOUSE: FIVE_CARDS[Category.FULL_HOUSE] * 44 + comb(13, 2) * _TRIPS**2,
        Category.FOUR_OF_A_KIND: 13 * comb(48, 2),
        Category.STRAIGHT_FLUSH: _STRAIGHT_FLUSHES,
        Category.ROYAL_FLUSH: _ROYALS,
    }
)
"""By the best five."""
