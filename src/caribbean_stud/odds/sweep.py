"""Every deal of the game, counted in one climb of the ladder.

The climb keeps a book: for any ranks of the dealer's shown cards and any ranks of a few more, how
many dealer hands hold such cards, and whether they fail to qualify, lose to the level reached, or
tie with it. The dealer hands that avoid the player's five cards then follow by inclusion and
exclusion over the 32 subsets of those five.

That book reads every hand as unsuited. A second one holds the correction for flushes, which applies
when the shown cards share a suit and depends only on which of the player's cards are in it.

A subset of a hand is five bits, the lowest rank first.
"""

from dataclasses import dataclass
from itertools import combinations_with_replacement
from math import comb

import numpy as np

from caribbean_stud.odds.compiler import Array, inlined, kernel
from caribbean_stud.odds.ladder import CHOOSE, ladder
from caribbean_stud.odds.payoffs import FOLD, LOSE, NO_QUALIFY, OUTCOMES, PUSH, WIN

# An entry in a book is three counts in one integer, so that one addition serves for all.
_BITS = 20
_ONE_UNQUALIFIED, _ONE_BEATEN, _ONE_TIED = 1, 1 << _BITS, 1 << 2 * _BITS
_COUNT = (1 << _BITS) - 1

# What `_describe` works out for each subset of a hand.
_SIZE, _PLACE, _RANK_BITS, _HOLDERS, _IN_SUIT = range(5)

# The ranks of a few cards, lowest first, have a place: the sum of these by position and rank.
_STEPS = np.array([[comb(r + n, n + 1) + comb(12 + n, n) for r in range(13)] for n in range(5)])


@dataclass(frozen=True)
class Sweep:
    """Both tables are by the player's level and the rank of the (lowest) card shown."""

    deals: Array
    """And by outcome."""
    calls: Array
    """With one card shown: a bit for each subset that is called when just those share its suit."""


def sweep(gains: Array, shown_cards: int) -> Sweep:
    """Play every deal, calling where `gains`, by category and outcome, sum to more than nothing."""
    every = combinations_with_replacement(range(13), shown_cards)
    # Those that can be of one suit come first, and the book of flushes needs no others.
    shown = np.array(sorted(every, key=lambda ranks: len(set(ranks)), reverse=True))
    places = _STEPS[range(shown_cards), shown].sum(axis=1)
    columns = np.zeros(places.max() + 1, np.int64)
    columns[places] = range(len(shown))
    splits = [
        (up, more)
        for up in range(32)
        for more in range(32)
        if up.bit_count() == shown_cards and not up & more
    ]
    rungs, rows = ladder(), comb(13 + 5 - shown_cards, 13)
    result = Sweep(
        deals=np.zeros((len(rungs.hands), 13, len(OUTCOMES)), np.int64),
        calls=np.zeros((len(rungs.hands), 13), np.uint32),
    )
    _climb(
        rungs.ranks,
        rungs.suited,
        rungs.first_qualifier,
        gains[rungs.categories],
        shown,
        (1 << shown).sum(axis=1),
        comb(47 - shown_cards, 5 - shown_cards),
        np.array(splits),
        columns,
        _STEPS,
        CHOOSE,
        np.zeros((rows, len(shown)), np.int64),
        np.zeros((rows, comb(13, shown_cards)), np.int64),
        result.deals,
        result.calls,
    )
    return result


@kernel
def _climb(
    ranks: Array,
    suited: Array,
    first_qualifier: int,
    gains: Array,
    shown: Array,
    shown_bits: Array,
    dealer_hands: int,
    splits: Array,
    columns: Array,
    steps: Array,
    choose: Array,
    book: Array,
    flushes: Array,
    deals: Array,
    calls: Array,
) -> None:
    subsets = np.empty((5, 32), np.int64)
    held = np.empty(13, np.int64)
    counts = np.empty(book.shape[1], np.int64)
    ways = np.empty(book.shape[1], np.int64)
    corrections = np.empty((32, flushes.shape[1]), np.int64)

    for level in range(first_qualifier):
        _describe(ranks[level], suited[level], steps, choose, held, subsets)
        _enter(_ONE_UNQUALIFIED, subsets, suited[level], splits, columns, book, flushes)

    for level in range(len(ranks)):
        hands = _describe(ranks[level], suited[level], steps, choose, held, subsets)
        if level >= first_qualifier:
            _enter(_ONE_TIED, subsets, suited[level], splits, columns, book, flushes)
        _look_up(subsets, book, counts)
        _look_up_flushes(subsets, flushes, corrections)
        if level >= first_qualifier:
            _enter(_ONE_BEATEN - _ONE_TIED, subsets, suited[level], splits, columns, book, flushes)

        for column in range(len(shown)):
            ways[column] = hands * _ways_to_show(shown[column], held, choose)
        for subset in range(32):
            weight = 4 * subsets[_IN_SUIT, subset]
            for column in range(flushes.shape[1] if weight else 0):
                if not shown_bits[column] & subsets[_RANK_BITS, subset]:
                    entry, up = counts[column] + corrections[subset, column], shown[column, 0]
                    called = _play(entry, weight, dealer_hands, gains[level], deals[level, up])
                    calls[level, up] |= called << subset
                    ways[column] -= weight
        for column in range(len(shown)):  # what remains is shown in mixed suits
            if ways[column]:
                up = shown[column, 0]
                _play(counts[column], ways[column], dealer_hands, gains[level], deals[level, up])


@inlined
def _describe(
    ranks: Array, suited: bool, steps: Array, choose: Array, held: Array, subsets: Array
) -> int:
    """Fill in `held`, the copies of each rank, and `subsets`. Returns how many such hands exist.

    _HOLDERS is how many hands of these ranks hold given cards of the subset's ranks, and _IN_SUIT
    is how many have just the subset in a given suit. Of subsets with equal ranks, the first counts.
    """
    for rank in range(13):
        held[rank] = 0
    for card in range(5):
        held[ranks[card]] += 1
    subsets[_SIZE, 0] = subsets[_PLACE, 0] = subsets[_RANK_BITS, 0] = 0
    subsets[_HOLDERS, 0] = subsets[_IN_SUIT, 0] = 1
    earlier = 0  # cards of the same rank
    for card in range(5):
        rank, copies = ranks[card], held[ranks[card]]
        earlier = earlier + 1 if card and rank == ranks[card - 1] else 0
        for without in range(1 << card):
            subset = without | 1 << card
            subsets[_SIZE, subset] = subsets[_SIZE, without] + 1
            subsets[_PLACE, subset] = (
                subsets[_PLACE, without] + steps[subsets[_SIZE, without], rank]
            )
            subsets[_RANK_BITS, subset] = subsets[_RANK_BITS, without] | 1 << rank
            if earlier and not without >> card - 1:
                subsets[_HOLDERS, subset] = 0
            else:
                subsets[_HOLDERS, subset] = subsets[_HOLDERS, without]
                subsets[_HOLDERS, without] *= choose[4 - earlier, copies - earlier]
            if earlier:
                subsets[_IN_SUIT, subset] = 0
            else:
                subsets[_IN_SUIT, subset] = subsets[_IN_SUIT, without] * choose[3, copies - 1]
                subsets[_IN_SUIT, without] *= choose[3, copies]

    if suited:
        for subset in range(32):
            subsets[_IN_SUIT, subset] = 0
        subsets[_IN_SUIT, 0], subsets[_IN_SUIT, 31] = 3, 1
        return 4
    hands: int = subsets[_HOLDERS, 0]
    if subsets[_IN_SUIT, 31]:  # five different ranks, whose flushes are on another level
        subsets[_IN_SUIT, 0] -= 3
        subsets[_IN_SUIT, 31] = 0
        return hands - 4
    return hands


@inlined
def _enter(
    entry: int,
    subsets: Array,
    suited: bool,
    splits: Array,
    columns: Array,
    book: Array,
    flushes: Array,
) -> None:
    """Add one level's dealer hands to the books, under each way to show some and name some more."""
    different_ranks = subsets[_HOLDERS, 0] == 4**5
    for split in range(len(splits)):
        up, more = splits[split, 0], splits[split, 1]
        if subsets[_HOLDERS, up]:
            row, column = subsets[_PLACE, more], columns[subsets[_PLACE, up]]
            if not suited:
                book[row, column] += entry * subsets[_HOLDERS, up | more]
            if different_ranks:
                flushes[row, column] += entry if suited else -entry


@inlined
def _look_up(subsets: Array, book: Array, counts: Array) -> None:
    """By shown ranks: the dealer hands that hold none of the player's cards."""
    for column in range(len(counts)):
        counts[column] = 0
    for subset in range(32):
        row, sign = subsets[_PLACE, subset], -1 if subsets[_SIZE, subset] & 1 else 1
        if row < len(book):
            for column in range(len(counts)):
                counts[column] += sign * book[row, column]


@inlined
def _look_up_flushes(subsets: Array, flushes: Array, corrections: Array) -> None:
    """By subset and shown ranks: the correction for flushes that avoid the subset."""
    for subset in range(32):
        row, sign = subsets[_PLACE, subset], -1 if subsets[_SIZE, subset] & 1 else 1
        for column in range(flushes.shape[1]):
            corrections[subset, column] = sign * flushes[row, column] if row < len(flushes) else 0
    for card in range(5):
        for subset in range(32):
            if subset >> card & 1:
                for column in range(flushes.shape[1]):
                    corrections[subset, column] += corrections[subset ^ 1 << card, column]


@inlined
def _ways_to_show(ranks: Array, held: Array, choose: Array) -> int:
    ways, copies = 1, 0
    for card in range(len(ranks)):
        copies += 1
        if card + 1 == len(ranks) or ranks[card + 1] != ranks[card]:
            ways *= choose[4 - held[ranks[card]], copies]
            copies = 0
    return ways


@inlined
def _play(entry: int, weight: int, dealer_hands: int, gains: Array, deals: Array) -> bool:
    """Decide a situation that arises in `weight` ways, and add up its deals."""
    unqualified, wins, pushes = entry & _COUNT, entry >> _BITS & _COUNT, entry >> 2 * _BITS
    losses = dealer_hands - unqualified - wins - pushes
    gain = gains[WIN] * wins + gains[PUSH] * pushes + gains[LOSE] * losses
    if gain + gains[NO_QUALIFY] * unqualified <= 0:
        deals[FOLD] += weight * dealer_hands
        return False
    deals[WIN] += weight * wins
    deals[PUSH] += weight * pushes
    deals[NO_QUALIFY] += weight * unqualified
    deals[LOSE] += weight * losses
    return True
