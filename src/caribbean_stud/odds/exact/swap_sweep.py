"""Every hand after every swap, against one up card, in a climb of the ladder.

As in `sweep`, a book counts the dealer's hands that hold any few given cards, by how they would
settle with the level reached. Inclusion and exclusion then take out the player's five cards and
the discard. A second book corrects for flushes, by which ranks of the up card's suit are gone.

The first climb *offers* each finished hand to the swaps that can draw it, which prices them all.
Once each spot has chosen, the second goes the other way, and counts how the chosen ones end.
"""

from dataclasses import dataclass

import numpy as np

from caribbean_stud.odds.compiler import Array, inlined, kernel
from caribbean_stud.odds.exact.holdings import (
    BROKEN_FLUSH,
    COLUMNS,
    FLUSH_DRAW,
    holdings,
    rank_sets,
)
from caribbean_stud.odds.hand.payoffs import FOLD, LOSE, NO_QUALIFY, OUTCOMES, PUSH, WIN
from caribbean_stud.odds.ladder import CATEGORIES, ladder

NO_SWAP = COLUMNS
"""The column of a hand that stands as it was dealt."""

_NO_RANK = 13
_BEST_PLAY = -1


@dataclass(frozen=True)
class Prices:
    """Against one up card. A gain is over folding, summed over the dealer's hands."""

    gains: Array
    """By row and column, summed over the draws too, and before the fee."""
    calling_draws: Array
    """By row and column: how many draws are then called."""
    standing: Array
    """The gain without a swap, by holding with no odd card."""
    calls: Array
    """By that holding: a bit for each column after which it is called."""


def price(up: int, stakes: Array, calls: Array | None = None) -> Prices:
    """`stakes` is a call's gain by category and outcome. `calls`, by level, replaces best play."""
    rows, plain = holdings().rows, holdings().starts[-1]
    prices = Prices(
        np.zeros((rows, COLUMNS), np.int64),
        np.zeros((rows, COLUMNS), np.int8),
        np.zeros(plain, np.int64),
        np.zeros(plain, np.uint32),
    )
    fixed = np.full(len(ladder().hands), _BEST_PLAY) if calls is None else calls.astype(np.int64)
    _run(up, stakes, fixed, prices, np.zeros((0, 0, 0), np.int64))
    return prices


def count(up: int, chosen: Prices) -> Array:
    """The cases by swapped or not, category and outcome.

    In place of its gains, `chosen` has how many hands make each swap, and how many stand.
    """
    counts = np.zeros((2, len(CATEGORIES), len(OUTCOMES)), np.int64)
    _run(up, np.zeros((len(CATEGORIES), FOLD), np.int64), np.zeros(0, np.int64), chosen, counts)
    return counts


def load() -> None:
    """Compile the kernel, or fetch it from the cache, by climbing no levels at all."""
    whole, table = np.zeros(0, np.int64), np.zeros((0, 0), np.int64)
    _climb(
        0,
        (table, whole.astype(bool), whole, 0, table),
        (whole, whole.astype(np.int16), table.astype(np.int32)),
        (table, whole),
        (table, table.astype(np.int8), whole, whole.astype(np.uint32)),
        table[None],
    )


def _run(up: int, stakes: Array, fixed: Array, prices: Prices, counts: Array) -> None:
    rungs, held = ladder(), holdings()
    _climb(
        up,
        (rungs.ranks, rungs.suited, rungs.categories, rungs.first_qualifier, rank_sets()),
        (held.starts, held.in_suit, held.cells),
        (stakes, fixed),
        (prices.gains, prices.calling_draws, prices.standing, prices.calls),
        counts,
    )


@kernel
def _climb(
    up: int,
    rungs: tuple[Array, Array, Array, int, Array],
    held: tuple[Array, Array, Array],
    play: tuple[Array, Array],
    prices: tuple[Array, Array, Array, Array],
    counts: Array,
) -> None:
    ranks, suited, categories, first_qualifier, grown = rungs
    starts, in_suit, cells = held
    stakes, fixed = play
    swaps, calling_draws, standing, calls = prices
    book, flushes = np.zeros((len(grown), FOLD), np.int64), np.zeros((1 << 13, FOLD), np.int64)
    plain, sets = np.empty((_NO_RANK + 1, FOLD), np.int64), np.empty(32, np.int64)
    links, gains = np.empty((15, 3), np.int64), np.empty(_NO_RANK + 1, np.int64)
    worth, calling = np.empty(COLUMNS + 1, np.int64), np.empty(COLUMNS + 1, np.int8)

    for level in range(len(ranks)):
        unbeaten = LOSE if level >= first_qualifier else NO_QUALIFY
        _move(ranks[level], suited[level], up, -1, unbeaten, grown, book, flushes)

    for level in range(len(ranks)):
        if level >= first_qualifier:
            _move(ranks[level], suited[level], up, LOSE, PUSH, grown, book, flushes)
        _look_up(ranks[level], grown, book, sets, plain)
        category = categories[level]
        win, push, no_qualify, lose = stakes[category]
        for rank in range(_NO_RANK + 1):
            gains[rank] = _gain(plain, rank, (win, push, no_qualify, lose))
        for holding in range(starts[level], starts[level + 1]):
            gone = in_suit[holding]
            if gone >> up & 1:
                continue
            made = _list_links(cells, holding, suited[level], gone, links)
            if len(counts):
                _gather(links, made, swaps, worth)
                worth[NO_SWAP] = standing[holding]
                _tally(worth, calls[holding], plain, flushes, gone, category, counts)
            else:
                _weigh(gains, flushes, gone, (win, push, no_qualify, lose), worth)
                calls[holding] = _decide(worth, fixed[level], calling)
                standing[holding] = worth[NO_SWAP]
                _offer(links, made, worth, swaps)
                _offer(links, made, calling, calling_draws)
        if level >= first_qualifier:
            _move(ranks[level], suited[level], up, PUSH, WIN, grown, book, flushes)


@inlined
def _move(
    ranks: Array,
    suited: bool,
    up: int,
    source: int,
    target: int,
    grown: Array,
    book: Array,
    flushes: Array,
) -> None:
    """Move one level's dealer hands with this up card from one outcome, or -1, to another."""
    shown, bits, different = -1, 0, 0
    for card in range(5):
        shown = card if ranks[card] == up and shown < 0 else shown
        different += not bits >> ranks[card] & 1
        bits |= 1 << ranks[card]
    if shown < 0:
        return
    for given in range(0 if suited else 32):
        hands, number, copy, named = given >> shown & 1, 0, 0, 0
        for card in range(5):
            again = card > 0 and ranks[card] == ranks[card - 1]
            copy, named = (copy + 1, named) if again else (0, 0)
            if not given >> card & 1:
                hands = hands * (4 - copy) // (copy - named + 1)
            elif named < copy:
                hands = 0  # of like cards the first are given, so that each set comes once
            else:
                named += 1
                number = number if card == shown else grown[number, ranks[card]]
        _transfer(book, number, source, target, hands)
    others = gone = (1 << 13) - 1 - bits
    while different == 5:
        _transfer(flushes, gone, source, target, 1 if suited else -1)
        if not gone:
            break
        gone = gone - 1 & others


@inlined
def _transfer(book: Array, row: int, source: int, target: int, hands: int) -> None:
    book[row, target] += hands
    if source >= 0:
        book[row, source] -= hands


@inlined
def _look_up(ranks: Array, grown: Array, book: Array, sets: Array, plain: Array) -> None:
    """By the discard's rank and outcome: the dealer hands, read as unsuited, that avoid all six."""
    plain.fill(0)
    sets[0] = 0
    for card in range(5):
        for without in range(1 << card):
            sets[without | 1 << card] = grown[sets[without], ranks[card]]
    for subset in range(31):  # no dealer holds all five
        given, sign = sets[subset], -1 if 0x96696996 >> subset & 1 else 1  # by its size
        for outcome in range(FOLD):
            plain[_NO_RANK, outcome] += sign * book[given, outcome]
        for rank in range(13):
            more = grown[given, rank]
            for outcome in range(FOLD):
                plain[rank, outcome] -= sign * book[more, outcome]
    for rank in range(13):
        for outcome in range(FOLD):
            plain[rank, outcome] += plain[_NO_RANK, outcome]


@inlined
def _gain(hands: Array, row: int, stakes: tuple[int, int, int, int]) -> int:
    gain = 0
    for outcome in range(FOLD):
        gain += stakes[outcome] * hands[row, outcome]
    return gain


@inlined
def _weigh(
    gains: Array, flushes: Array, gone: int, stakes: tuple[int, int, int, int], worth: Array
) -> None:
    """By column: a call's gain, from `gains`, which are by rank and read every hand as unsuited."""
    correction = _gain(flushes, gone, stakes)
    for rank in range(13):
        worth[rank] = gains[rank] + correction
        worth[13 + rank] = gains[rank] + _gain(flushes, gone | 1 << rank, stakes)
    worth[NO_SWAP] = gains[_NO_RANK] + correction


@inlined
def _decide(worth: Array, fixed: int, calling: Array) -> int:
    """Leave a gain only where the hand is called, and give a bit for each such column."""
    called = 0
    for column in range(COLUMNS + 1):
        calls = worth[column] > 0 if fixed == _BEST_PLAY else fixed > 0
        worth[column] *= calls
        calling[column] = calls
        called |= calls << column
    return called


@inlined
def _list_links(cells: Array, holding: int, suited: bool, gone: int, links: Array) -> int:
    """The rows from which a draw makes this holding, and how many there are.

    Each has how many cards would do, and a column whose discard takes one away, or else NO_SWAP.
    """
    made, ranks = 0, 0
    for card in range(5):
        ranks |= 1 << cells[holding, card] % 13
    flush_draw = not gone and _are_five(ranks)
    for card in range(5):
        cell, like = cells[holding, card], 0
        row, column = cell // COLUMNS, cell % COLUMNS
        if card and cell == cells[holding, card - 1]:
            continue
        for other in range(card + 1, 5):
            like += cells[holding, other] == cell
        if gone or not suited:
            made = _link(links, made, row, 1 if column >= 13 else 3 - like, column)
        if flush_draw:  # in its suit, the card makes a flush instead
            made = _link(links, made, row + FLUSH_DRAW, 1 if suited else -1, NO_SWAP)
            made = _link(links, made, row + BROKEN_FLUSH, 1 if suited else -1, column)
    return made


@inlined
def _link(links: Array, made: int, row: int, cards: int, column: int) -> int:
    links[made, 0], links[made, 1], links[made, 2] = row, cards, column
    return made + 1


@inlined
def _are_five(bits: int) -> bool:
    for _ in range(4):
        bits &= bits - 1
    return bits != 0


@inlined
def _offer(links: Array, made: int, by_column: Array, totals: Array) -> None:
    for link in range(made):
        row, cards, short = links[link, 0], links[link, 1], links[link, 2]
        for column in range(COLUMNS):
            totals[row, column] += cards * by_column[column]
        if short != NO_SWAP:
            totals[row, short] -= np.sign(cards) * by_column[short]


@inlined
def _gather(links: Array, made: int, swaps: Array, ways: Array) -> None:
    """By column: how many ways there are to come by this holding."""
    for column in range(COLUMNS):
        ways[column] = 0
    for link in range(made):
        row, cards, short = links[link, 0], links[link, 1], links[link, 2]
        for column in range(COLUMNS):
            ways[column] += cards * swaps[row, column]
        if short != NO_SWAP:
            ways[short] -= np.sign(cards) * swaps[row, short]


@inlined
def _tally(
    ways: Array, called: int, plain: Array, flushes: Array, gone: int, category: int, counts: Array
) -> None:
    for column in range(COLUMNS + 1):
        if ways[column]:
            swapped = np.uint8(column != NO_SWAP)
            rank = column % 13 if swapped else _NO_RANK
            out = gone | 1 << rank if 13 <= column < NO_SWAP else gone
            for outcome in range(FOLD):
                ends = outcome if called >> column & 1 else FOLD
                hands = plain[rank, outcome] + flushes[out, outcome]
                counts[swapped, category, ends] += ways[column] * hands
