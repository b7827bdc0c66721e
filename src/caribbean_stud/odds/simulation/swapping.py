"""Playing dealt rounds with the swap, by tables of best play."""

from functools import lru_cache

import numpy as np

from caribbean_stud.odds.compiler import Array, inlined, kernel
from caribbean_stud.odds.exact.holdings import holdings
from caribbean_stud.odds.exact.swap_sweep import NO_SWAP
from caribbean_stud.odds.exact.swaps import UP_RANKS, Stakes, best_swaps
from caribbean_stud.odds.hand.payoffs import FOLD, LOSE, NO_QUALIFY, OUTCOMES, PUSH, WIN
from caribbean_stud.odds.ladder import RANK_KEYS, ladder
from caribbean_stud.odds.simulation.random_rounds import UP_CARD
from caribbean_stud.odds.simulation.results import SWAPPED

_COLUMNS = len(OUTCOMES)


@lru_cache(maxsize=8 * len(UP_RANKS))
def best_against(stakes: Stakes, up: int) -> tuple[Array, Array]:
    """One rank's part of `best_tables`."""
    prices, discards = best_swaps(stakes, up)
    return discards, prices.calls


def best_tables(stakes: Stakes) -> tuple[Array, Array]:
    """By the up card's rank and holding: the place to discard, and the columns to call after."""
    discards, calls = zip(*(best_against(stakes, up) for up in UP_RANKS), strict=True)
    return np.array(discards), np.array(calls)


def play_swapping(cards: Array, levels: Array, seats: int, tables: tuple[Array, Array]) -> Array:
    """By seat and round, the results of a `deal` whose hands past the last seat are the draws."""
    rungs, held = ladder(), holdings()
    results = np.empty((seats, cards.shape[2]), np.uint8)
    _play(
        cards,
        levels,
        (rungs.levels, RANK_KEYS, rungs.categories, rungs.first_qualifier),
        (held.patterns, held.numbers, held.plain, held.levels),
        tables,
        results,
    )
    return results


@kernel
def _play(
    cards: Array,
    levels: Array,
    rungs: tuple[Array, Array, Array, int],
    held: tuple[Array, Array, Array, Array],
    tables: tuple[Array, Array],
    results: Array,
) -> None:
    level_of, rank_keys, categories, first_qualifier = rungs
    patterns, numbers, plain, levels_held = held
    discards, calls = tables
    seats, hand = len(results), np.empty(5, np.int64)
    for seat in range(seats):
        for turn in range(results.shape[1]):
            up, suit = cards[0, UP_CARD, turn] // 4, cards[0, UP_CARD, turn] % 4
            for card in range(5):
                hand[card] = cards[1 + seat, card, turn] ^ suit  # so the up card's suit is 0
            holding = numbers[levels[1 + seat, turn], patterns[_sort(hand)]]
            place, column = discards[up, holding], NO_SWAP
            if place >= 0:
                column = hand[place] // 4 + 13 * (hand[place] % 4 == 0)
                hand[place] = cards[1 + seats + seat // 5, seat % 5, turn] ^ suit
                suits, key = _sort(hand), 0
                for card in range(5):
                    key += rank_keys[hand[card] // 4]
                suited = np.uint8(suits == hand[0] % 4 * 0b0101010101)
                holding = numbers[level_of[suited, key], patterns[suits]]

            level = levels_held[holding]
            dealer = levels[0, turn]
            outcome = WIN if level > dealer else LOSE if level < dealer else PUSH
            outcome = outcome if dealer >= first_qualifier else NO_QUALIFY
            outcome = outcome if calls[up, plain[holding]] >> column & 1 else FOLD
            results[seat, turn] = SWAPPED * (place >= 0) + _COLUMNS * categories[level] + outcome


@inlined
def _sort(hand: Array) -> int:
    """Put the cards in order, with no branch to foresee, and give their suits in base 4."""
    for last in range(4, 0, -1):
        for card in range(last):
            one, other = hand[card], hand[card + 1]
            hand[card], hand[card + 1] = min(one, other), max(one, other)
    suits = 0
    for card in range(5):
        suits = 4 * suits + hand[card] % 4
    return suits
