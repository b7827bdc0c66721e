"""The 7,462 strengths of a poker hand in order, as the tables that the kernels read.

A hand's place on the ladder is its *level*. In these tables ranks count from 0, the deuce, and a
card is its place in a new deck: 4 × rank + suit.
"""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np

from caribbean_stud.game.cards import RANKS, SUITS
from caribbean_stud.game.hands import HAND_SIZE, Category, Ranks, rate
from caribbean_stud.game.settlement import qualifies
from caribbean_stud.odds.compiler import Array

CATEGORIES = tuple(Category)

RANK_KEYS = np.array([0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415])
"""Each is the least number that keeps the sum of a hand's five keys unique to its ranks."""

CHOOSE = np.array([[comb(n, k) for k in range(6)] for n in range(5)])


@dataclass(frozen=True)
class Ladder:
    hands: tuple[Ranks, ...]
    strengths: Array
    """By level."""
    first_qualifier: int
    ranks: Array
    """By level, lowest first."""
    suited: Array
    categories: Array
    """By level, as places in CATEGORIES."""
    frequencies: Array
    """By level: how many of the 2,598,960 hands are there."""
    levels: Array
    """By whether a hand is suited, and the sum of its RANK_KEYS."""


@cache
def ladder() -> Ladder:
    rungs = [
        (rate(descending, suited), suited)
        for descending in combinations_with_replacement(reversed(RANKS), HAND_SIZE)
        if descending[0] != descending[-1]
        for suited in ((False, True) if len(set(descending)) == HAND_SIZE else (False,))
    ]
    rungs.sort(key=lambda rung: rung[0].strength)
    hands = tuple(hand for hand, _ in rungs)
    suited = np.array([flush for _, flush in rungs])
    ranks = np.sort(np.array(hands)) - RANKS[0]

    keys = RANK_KEYS[ranks].sum(axis=1)
    levels = np.zeros((2, keys.max() + 1), np.uint16)
    levels[suited.astype(int), keys] = range(len(hands))

    copies = (ranks[:, :, None] == np.arange(len(RANKS))).sum(axis=1)
    flushes = len(SUITS) * (copies.max(axis=1) == 1)
    in_any_suits = CHOOSE[len(SUITS), copies].prod(axis=1)
    return Ladder(
        hands=hands,
        strengths=np.array([hand.strength for hand in hands]),
        first_qualifier=bisect_left(hands, True, key=qualifies),
        ranks=ranks,
        suited=suited,
        categories=np.array([CATEGORIES.index(hand.category) for hand in hands]),
        frequencies=np.where(suited, flushes, in_any_suits - flushes),
        levels=levels,
    )
