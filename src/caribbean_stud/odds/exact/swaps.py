"""Best play with the swap, and rules of thumb beside it, an up card's rank at a time.

A *spot* is a hand and an up card. Its *cases* are the 46 draws by the dealer's hands after each.
"""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import comb, gcd
from typing import Any

import numpy as np

from caribbean_stud.game.cards import RANKS, SUITS
from caribbean_stud.game.draws import Draw, Holding, best_draw, holding
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.hands import Ranks
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Outcome, Wager
from caribbean_stud.odds.compiler import Array
from caribbean_stud.odds.decisions import decisions
from caribbean_stud.odds.exact.gains import MOST_DEALER_HANDS
from caribbean_stud.odds.exact.holdings import holdings
from caribbean_stud.odds.exact.swap_sweep import Prices, count, price
from caribbean_stud.odds.hand.frequencies import ALL_HANDS
from caribbean_stud.odds.hand.payoffs import FOLD, OUTCOMES, net
from caribbean_stud.odds.ladder import CATEGORIES, ladder

UP_RANKS = range(len(RANKS))
HANDS_AFTER_A_DRAW = comb(45, 4)
CASES = 46 * HANDS_AFTER_A_DRAW
ALL_CASES = ALL_HANDS * 47 * CASES

_CASES_A_DEAL = CASES // MOST_DEALER_HANDS
_LARGEST_GAIN = 10**11
"""So that a spot's cases add up within 64 bits."""
_DRAWS = tuple(Draw)


@dataclass(frozen=True)
class Stakes:
    """All that the rules and the ante decide, in the largest unit that leaves whole numbers."""

    ante: int
    fee: int
    gains: tuple[tuple[int, ...], ...]
    """By category and outcome: a call's gain over a fold."""


@dataclass(frozen=True)
class Counted:
    cases: Array
    """By swapped or not, the category at the end, and outcome."""
    called: Array
    """The cases that end in a call, by the category first dealt."""


def stakes_of(rules: Rules, ante: int) -> Stakes:
    gains = [
        [net(end, hand, ante, rules) - net(Outcome.FOLD, hand, ante, rules) for end in OUTCOMES]
        for hand in CATEGORIES
    ]
    unit = gcd(ante, *(gain for row in gains for gain in row))
    if max(ante, *map(max, gains)) // unit > _LARGEST_GAIN:
        raise RuleError(
            "not_exact",
            "The swap cannot be counted exactly with so large a win. Lower the pays, or set a "
            "max_payout that is a round number of antes.",
        )
    rows = tuple(tuple(gain // unit for gain in row[:FOLD]) for row in gains)
    return Stakes(ante // unit, Wager(ante).fee(rules) // unit, rows)


@lru_cache(maxsize=16 * len(UP_RANKS))
def best_counts(stakes: Stakes, up: int) -> Counted:
    held, (prices, discards) = holdings(), best_swaps(stakes, up)
    hands = np.where(held.in_suit >> up & 1, 0, len(SUITS) * held.hands.astype(np.int64))
    swaps, stands = np.flatnonzero(discards >= 0), np.flatnonzero(discards < 0)
    chosen = [cells[swaps, discards[swaps]] for cells in (held.cells, held.flush_cells)]
    prices.gains.fill(0)
    for cells in chosen:
        np.add.at(prices.gains.ravel(), cells, hands[swaps])
    standing = np.zeros_like(prices.standing)
    np.add.at(standing, held.plain[stands], hands[stands] * _CASES_A_DEAL)
    cases = count(up, replace(prices, standing=standing))

    called = cases[0, :, :FOLD].sum(axis=1)
    draws = sum(prices.calling_draws.ravel()[cells] for cells in chosen)
    dealt = ladder().categories[held.levels[swaps]]
    np.add.at(called, dealt, hands[swaps] * draws * HANDS_AFTER_A_DRAW)
    return Counted(cases, called)


def best_swaps(stakes: Stakes, up: int) -> tuple[Prices, Array]:
    """By holding: the place to discard, or -1 unless a swap is strictly best."""
    prices = price(up, np.array(stakes.gains))
    best = np.zeros(len(holdings().levels), np.int64)
    discards = np.full(len(best), -1, np.int8)
    for place in range(5):
        gain = _over_standing(prices, stakes, (slice(None), place))
        discards[gain > best] = place
        np.maximum(best, gain, out=best)
    return prices, discards


def swap_gains(stakes: Stakes, up: int) -> tuple[Array, Array]:
    """By level: what best play gains by swapping, in all cases, and the part of hands that do."""
    held, (prices, discards) = holdings(), best_swaps(stakes, up)
    hands = np.where(held.in_suit >> up & 1, 0, len(SUITS) * held.hands.astype(np.int64))
    gains = _over_standing(prices, stakes, (np.arange(len(discards)), discards))
    swaps, totals = np.flatnonzero(discards >= 0), np.zeros(len(ladder().hands), object)
    np.add.at(totals, held.levels[swaps], hands[swaps].astype(object) * gains[swaps].astype(object))
    swapping, dealt = (np.bincount(held.levels, each) for each in (hands * (discards >= 0), hands))
    return totals, swapping / np.maximum(dealt, 1)


@lru_cache(maxsize=16 * len(UP_RANKS))
def thumb_gains(stakes: Stakes, up: int) -> dict[tuple[Draw, Holding], Fraction]:
    """What swapping each kind of hand takes off the house edge, if the three rules then decide."""
    held, (draws, places) = holdings(), _draws()
    prices = price(up, np.array(stakes.gains), decisions("three-rules")[:, up])
    gains = _over_standing(prices, stakes, (np.arange(len(places)), places))
    kinds = np.array([holding(hand, RANKS[up]) for hand in ladder().hands], object)
    found = {}
    for draw, kind in product(Draw, Holding):
        alike = (draws == _DRAWS.index(draw)) & (kinds == kind)[held.levels]
        alike &= held.in_suit >> up & 1 == 0
        if alike.any():
            total = gains[alike].astype(object) @ held.hands[alike].astype(object)
            found[draw, kind] = Fraction(len(SUITS) * total, ALL_CASES * stakes.ante)
    return found


def draw_counts() -> list[tuple[Ranks, Draw, int]]:
    """How many of the 2,598,960 hands have each strength and draw."""
    held, counts = holdings(), Counter[tuple[int, int]]()
    for level, draw, hands in zip(held.levels, _draws()[0], held.hands.tolist(), strict=True):
        counts[level, draw] += hands
    return [(ladder().hands[level], _DRAWS[draw], n) for (level, draw), n in counts.items()]


def _over_standing(prices: Prices, stakes: Stakes, discards: tuple[Any, Any]) -> Array:
    """By holding: what a discard, an index to `cells`, gains over not swapping in all cases."""
    held = holdings()
    gains: Array = prices.gains.take(held.cells[discards])
    gains += prices.gains.take(held.flush_cells[discards])
    gains -= (stakes.fee * CASES + _CASES_A_DEAL * prices.standing).take(held.plain)
    return gains


@cache
def _draws() -> Array:
    """By holding: its best draw, and the place to discard for it."""
    held, ranks = holdings(), (ladder().ranks + RANKS[0]).tolist()
    kinds, which = np.unique_inverse(held.levels.astype(np.int32) * 6 + held.odd + 1)
    found = (best_draw(ranks[kind // 6], kind % 6 - 1 if kind % 6 else None) for kind in kinds)
    return np.array([(_DRAWS.index(draw), place) for draw, place in found], np.int8)[which].T
