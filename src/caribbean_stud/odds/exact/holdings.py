"""The 2,598,960 hands, in groups that are alike against an up card of a given suit.

The dealer can make a flush only in that suit, and a swap only in a suit held four times. So a
*holding* is a level and a *pattern*: which cards are in the up card's suit, and, where four share
some other suit, which card is the odd one. Cards go lowest first, and the up card's suit is 0.

Four cards that a swap keeps are a *row*, and the card that it discards is a *column*.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement, pairwise, product

import numpy as np

from caribbean_stud.odds.compiler import Array
from caribbean_stud.odds.ladder import ladder

COLUMNS = 2 * 13
"""By rank: out of the up card's suit, then in it."""

# Each four ranks have a row for each way to be in the up card's suit. Two more hold what a flush
# in another suit adds: with a discard from outside that suit, and with one from inside.
FLUSH_DRAW, BROKEN_FLUSH, ROWS_OF_RANKS = 16, 17, 18

_PLAIN, _PATTERNS = 32, 42
_PLACES = np.arange(5)


@dataclass(frozen=True)
class Holdings:
    """Those with no odd card come first, by level. They are all that a finished hand can be."""

    levels: Array
    starts: Array
    """By level: its first holding with no odd card."""
    plain: Array
    """The like holding with no odd card."""
    hands: Array
    """How many it stands for."""
    in_suit: Array
    """A bit for each rank held in the up card's suit."""
    odd: Array
    """The place of the one card outside the others' suit, whichever that is, or -1."""
    cells: Array
    """By the place discarded: row × COLUMNS + column."""
    flush_cells: Array
    """The same, of what a flush in another suit adds. Where none can come, in a spare last row."""
    rows: int
    numbers: Array
    """By level and pattern."""
    patterns: Array
    """By five suits, as the digits of a number in base 4."""


@cache
def rank_sets() -> Array:
    """Up to four ranks, numbered from none. By number and one more rank: that set's number.

    The last number stands for any that is larger.
    """
    sets = [each for size in range(5) for each in combinations_with_replacement(range(13), size)]
    numbers = {each: number for number, each in enumerate(sets)}
    grown = [
        [numbers.get(tuple(sorted((*each, rank))), len(sets)) for rank in range(13)]
        for each in sets
    ]
    return np.array([*grown, [len(sets)] * 13])


@cache
def holdings() -> Holdings:
    rungs, (patterns, ways) = ladder(), _suit_patterns()
    pairings = (np.diff(rungs.ranks) == 0) @ (1 << _PLACES[:4])
    hands = ways[pairings, rungs.suited.astype(int)]
    levels, pattern = np.nonzero(hands)
    order = np.argsort(pattern >= _PLAIN, kind="stable")
    levels, pattern = levels[order], pattern[order]
    numbers = np.zeros(hands.shape, np.int32)
    numbers[levels, pattern] = np.arange(len(levels))

    odd, odd_in_suit = np.divmod(pattern - _PLAIN, 2)
    odd = np.where(pattern < _PLAIN, -1, odd)
    suited = np.where(odd < 0, pattern, odd_in_suit << np.maximum(odd, 0))
    fours = _fours(rungs.ranks)
    rows = int(fours.max() + 1) * ROWS_OF_RANKS
    cells, flush_cells = np.empty((2, len(levels), 5), np.int32)
    in_suit, any_odd = np.zeros(len(levels), np.int16), odd.astype(np.int8)
    for place in range(5):
        rank, inside = rungs.ranks[levels, place], suited >> place & 1
        first, column = fours[levels, place] * ROWS_OF_RANKS, rank + 13 * inside
        kept = suited >> place + 1 << place | suited & (1 << place) - 1
        broken = rungs.suited[levels] & (suited == 0)
        extra = np.select([odd == place, broken], [first + FLUSH_DRAW, first + BROKEN_FLUSH], rows)
        cells[:, place] = (first + kept) * COLUMNS + column
        flush_cells[:, place] = extra * COLUMNS + column
        in_suit |= (inside << rank).astype(np.int16)
        any_odd[suited == 31 - (1 << place)] = place
    return Holdings(
        levels=levels.astype(np.int16),
        starts=np.searchsorted(levels[pattern < _PLAIN], range(len(rungs.hands) + 1)),
        plain=numbers[levels, suited],
        hands=hands[levels, pattern],
        in_suit=in_suit,
        odd=any_odd,
        cells=cells,
        flush_cells=flush_cells,
        rows=rows + 1,
        numbers=numbers,
        patterns=patterns,
    )


def _suit_patterns() -> tuple[Array, Array]:
    """Each five suits' pattern; and the hands, by which neighbours pair, flush or not, pattern."""
    patterns, ways = [], np.zeros((16, 2, _PATTERNS), np.int16)
    for suits in product(range(4), repeat=5):
        pattern = sum((suit == 0) << place for place, suit in enumerate(suits))
        odd = min(range(5), key=lambda place: suits.count(suits[place]))
        if any(suits.count(suit) == 4 for suit in (1, 2, 3)):
            pattern = _PLAIN + 2 * odd + (suits[odd] == 0)
        patterns.append(pattern)
        rising = sum((low < high) << place for place, (low, high) in enumerate(pairwise(suits)))
        ways[np.arange(16) & ~rising == 0, int(len(set(suits)) == 1), pattern] += 1
    return np.array(patterns, np.uint8), ways


def _fours(ranks: Array) -> Array:
    """By level and the place left out: a number for the other four ranks, from 0."""
    numbers = np.zeros(ranks.shape, np.int64)
    for left_out, place in product(range(5), repeat=2):
        if place != left_out:
            numbers[:, left_out] = rank_sets()[numbers[:, left_out], ranks[:, place]]
    from_zero: Array = numbers - numbers.min()
    return from_zero
