"""Every deal of the game, counted in one climb of the ladder.

The climb keeps a book: for any ranks of the dealer's shown cards and any ranks of a few more, how
many dealer hands hold such cards, and whether they fail to qualify, lose to the level reached, or
tie with it. The dealer hands that avoid the player's five cards then follow by inclusion and
exclusion over the 32 subsets of those five.

That book reads every hand as unsuited. A second one holds the correction for flushes, which applies
when the shown cards share a suit. It depends only on the *suit case*: which of the player's
different ranks are held in that suit. Subsets and suit cases are bits, the lowest rank first.
"""

from dataclasses import dataclass
from itertools import combinations_with_replacement
from math import comb

import numpy as np

from caribbean_stud.odds.compiler import Array, inlined, kernel
from caribbean_stud.odds.hand.payoffs import FOLD, OUTCOMES
from caribbean_stud.odds.ladder import CHOOSE, ladder

# An entry in a book is three counts in one integer, so that one addition serves for all.
_BITS = 21
_ONE_UNQUALIFIED, _ONE_BEATEN, _ONE_TIED = 1, 1 << _BITS, 1 << 2 * _BITS
_HALF = 1 << _BITS - 1

_MOST_FLUSHES = comb(12, 4)
EVERY_CASE = 2**32 - 1

# What is listed about each subset of a hand, and about each suit case.
_SIZE, _PLACE, _HANDS, _RANK_BITS = range(4)

# The ranks of a few cards, lowest first, have a place: the sum of these by position and rank.
_STEPS = np.array([[comb(r + n, n + 1) + comb(12 + n, n) for r in range(13)] for n in range(5)])


@dataclass(frozen=True)
class Sweep:
    deals: Array
    """By the player's category or level, the rank of the lowest card shown, and outcome."""
    calls: Array
    """By level and that rank: a bit for each suit case that is called."""


def sweep(gains: Array, shown_cards: int = 1, *, by_level: bool = False) -> Sweep:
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
        if up.bit_count() == shown_cards
        for more in range(32)
        if not up & more
    ]
    rungs, rows, sets = ladder(), comb(13 + 5 - shown_cards, 13), comb(13, shown_cards)
    groups = np.arange(len(rungs.hands)) if by_level else rungs.categories
    deals = np.zeros((groups[-1] + 1, 13, len(OUTCOMES)), np.int64)
    calls = np.zeros((len(rungs.hands), 13), np.uint32)
    _climb(
        (rungs.ranks, rungs.suited, rungs.categories, groups, rungs.first_qualifier),
        (shown, (1 << shown[:sets]).sum(axis=1), comb(47 - shown_cards, 5 - shown_cards)),
        (np.array(splits), columns, _STEPS, CHOOSE),
        np.array(gains),
        np.zeros((rows, len(shown)), np.int64),
        np.zeros((rows, sets), np.int64),
        deals,
        calls,
    )
    return Sweep(deals, calls)


@kernel
def _climb(
    player: tuple[Array, Array, Array, Array, int],
    dealer: tuple[Array, Array, int],
    tables: tuple[Array, Array, Array, Array],
    gains: Array,
    book: Array,
    flushes: Array,
    deals: Array,
    calls: Array,
) -> None:
    ranks, suited, categories, groups, first_qualifier = player
    shown, shown_bits, dealer_hands = dealer
    splits, columns, steps, choose = tables
    held = np.empty(13, np.int64)
    subsets, cases = np.empty((4, 32), np.int64), np.empty((4, 32), np.int64)
    counts = np.empty(book.shape[1], np.int64)
    corrections = np.empty((32, flushes.shape[1]), np.int64)

    for level in range(first_qualifier):
        _list_subsets(ranks[level], steps, choose, held, subsets)
        _enter(_ONE_UNQUALIFIED, subsets, suited[level], splits, columns, book, flushes)

    for level in range(len(ranks)):
        _list_subsets(ranks[level], steps, choose, held, subsets)
        case_count = _list_suit_cases(held, suited[level], steps, choose, cases)
        if level >= first_qualifier:
            _enter(_ONE_TIED, subsets, suited[level], splits, columns, book, flushes)
        _look_up(subsets, book, counts)
        _look_up_flushes(cases, case_count, flushes, corrections)
        if level >= first_qualifier:
            _enter(_ONE_BEATEN - _ONE_TIED, subsets, suited[level], splits, columns, book, flushes)

        hands = cases[_HANDS, :case_count].sum()
        win, push, no_qualify, lose = gains[categories[level]]
        stakes = (win, push, no_qualify, lose)
        most_correction = _MOST_FLUSHES * (max(stakes) - min(stakes))
        for column in range(len(shown)):
            entry = counts[column]
            gain = _gain(entry, dealer_hands, stakes)
            ways = hands * _ways_to_show(shown, column, held, choose)
            # Decide as if no flush were possible, then put each suit case right.
            called, correction, called_cases = ways if gain > 0 else 0, 0, 0
            if column < len(shown_bits) and gain > most_correction:
                called_cases = EVERY_CASE
                for case in range(case_count):
                    fits = not shown_bits[column] & cases[_RANK_BITS, case]
                    correction += fits * cases[_HANDS, case] * corrections[case, column]
            elif column < len(shown_bits) and gain >= -most_correction:
                for case in range(case_count):
                    if not shown_bits[column] & cases[_RANK_BITS, case]:
                        worth = _gain(entry + corrections[case, column], dealer_hands, stakes) > 0
                        called += 4 * cases[_HANDS, case] * (worth - (gain > 0))
                        correction += worth * cases[_HANDS, case] * corrections[case, column]
                        called_cases |= worth << case

            group, up = groups[level], shown[column, 0]
            plain, corrected = _unpack(entry, dealer_hands), _unpack(correction, 0)
            for outcome in range(FOLD):
                deals[group, up, outcome] += called * plain[outcome] + 4 * corrected[outcome]
            deals[group, up, FOLD] += (ways - called) * dealer_hands
            calls[level, up] = called_cases


@inlined
def _unpack(entry: int, total: int) -> tuple[int, int, int, int]:
    """An entry's counts by outcome. Those of a correction may be negative, and total nothing."""
    entry += _HALF * (_ONE_UNQUALIFIED + _ONE_BEATEN)
    unqualified, wins = entry % _ONE_BEATEN - _HALF, (entry >> _BITS) % _ONE_BEATEN - _HALF
    pushes = entry >> 2 * _BITS
    return wins, pushes, unqualified, total - wins - pushes - unqualified


@inlined
def _gain(entry: int, total: int, stakes: tuple[int, int, int, int]) -> int:
    counts, gain = _unpack(entry, total), 0
    for outcome in range(FOLD):
        gain += counts[outcome] * stakes[outcome]
    return gain


@inlined
def _list_subsets(ranks: Array, steps: Array, choose: Array, held: Array, subsets: Array) -> None:
    """Fill in `held`, the copies of each rank, and `subsets`.

    _HANDS is how many hands of these ranks, in any suits, hold given cards of the subset's ranks.
    Of subsets with the same ranks only the first has any.
    """
    for rank in range(13):
        held[rank] = 0
    for card in range(5):
        held[ranks[card]] += 1
    subsets[_SIZE, 0], subsets[_PLACE, 0], subsets[_HANDS, 0] = 0, 0, 1
    earlier = 0  # cards of the same rank
    for card in range(5):
        rank = ranks[card]
        earlier = earlier + 1 if card and rank == ranks[card - 1] else 0
        choices = choose[4 - earlier, held[rank] - earlier]
        for without in range(1 << card):
            subset, size = without | 1 << card, subsets[_SIZE, without]
            subsets[_SIZE, subset] = size + 1
            subsets[_PLACE, subset] = subsets[_PLACE, without] + steps[size, rank]
            if earlier and not without >> card - 1:
                subsets[_HANDS, subset] = 0
            else:
                subsets[_HANDS, subset] = subsets[_HANDS, without]
                subsets[_HANDS, without] *= choices


@inlined
def _list_suit_cases(held: Array, suited: bool, steps: Array, choose: Array, cases: Array) -> int:
    """Fill in `cases` and say how many there are. _HANDS is how many hands fit, in a given suit."""
    cases[_SIZE, 0], cases[_PLACE, 0], cases[_HANDS, 0], cases[_RANK_BITS, 0] = 0, 0, 1, 0
    count = 1
    for rank in range(13):
        if held[rank]:
            for without in range(count):
                case, size = without + count, cases[_SIZE, without]
                cases[_SIZE, case] = size + 1
                cases[_PLACE, case] = cases[_PLACE, without] + steps[size, rank]
                cases[_RANK_BITS, case] = cases[_RANK_BITS, without] | 1 << rank
                cases[_HANDS, case] = cases[_HANDS, without] * choose[3, held[rank] - 1]
                cases[_HANDS, without] *= choose[3, held[rank]]
            count *= 2
    if count == 32:  # five different ranks: three flushes miss the suit, and one is all in it
        for case in range(count):
            flushes = 3 if case == 0 else 1 if case == 31 else 0
            cases[_HANDS, case] = flushes if suited else cases[_HANDS, case] - flushes
    return count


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
    different_ranks = subsets[_HANDS, 0] == 4**5
    for split in range(len(splits)):
        up, more = splits[split, 0], splits[split, 1]
        if subsets[_HANDS, up]:
            row, column = subsets[_PLACE, more], columns[subsets[_PLACE, up]]
            if not suited:
                book[row, column] += entry * subsets[_HANDS, up | more]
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
def _look_up_flushes(cases: Array, case_count: int, flushes: Array, corrections: Array) -> None:
    """By suit case and shown ranks: the correction for flushes that avoid the player's cards."""
    for case in range(case_count):
        row, sign = cases[_PLACE, case], -1 if cases[_SIZE, case] & 1 else 1
        for column in range(flushes.shape[1]):
            corrections[case, column] = sign * flushes[row, column] if row < len(flushes) else 0
    for card in range(5):  # add to each case those within it, one card at a time
        for case in range(case_count):
            if case >> card & 1:
                for column in range(flushes.shape[1]):
                    corrections[case, column] += corrections[case ^ 1 << card, column]


@inlined
def _ways_to_show(shown: Array, column: int, held: Array, choose: Array) -> int:
    ways, copies = 1, 0
    for card in range(shown.shape[1]):
        rank = shown[column, card]
        copies += 1
        if card + 1 == shown.shape[1] or shown[column, card + 1] != rank:
            ways *= choose[4 - held[rank], copies]
            copies = 0
    return ways
