"""Counting the dealer's possible hands in one situation, with any cards out of the deck.

It is the method of `odds.hand.dealer`, compiled.
"""

from collections.abc import Sequence

import numpy as np

from caribbean_stud.odds.compiler import Array, inlined, kernel
from caribbean_stud.odds.hand.advice import Adviser
from caribbean_stud.odds.hand.payoffs import FOLD, LOSE, NO_QUALIFY, PUSH, WIN
from caribbean_stud.odds.ladder import CHOOSE, RANK_KEYS, ladder

_MOST_DRAWS = 1820
_WHOLE_DECK = 2**52 - 1
_CLUBS = _WHOLE_DECK // 15


def count_outcomes(shown: Array, out: Array, players: Array) -> Array:
    """By situation, player and outcome: how many dealer hands would settle a call that way.

    A situation is the dealer's `shown` cards, the other cards that are `out`, both with one bit
    for each card, and the levels of the `players`.
    """
    counts = np.zeros((*players.shape, FOLD), np.int64)
    rungs = ladder()
    _count(shown, out, players, rungs.first_qualifier, rungs.levels, RANK_KEYS, CHOOSE, counts)
    return counts


def _count_compiled(
    shown: int, outs: Sequence[int], strengths: Sequence[Sequence[int]]
) -> list[list[list[int]]]:
    players = ladder().strengths.searchsorted(strengths)
    counts = count_outcomes(np.array([shown] * len(outs)), np.array(outs), players)
    listed: list[list[list[int]]] = counts.tolist()
    return listed


advise = Adviser(_count_compiled).advise


@kernel
def _count(
    shown: Array,
    out: Array,
    players: Array,
    first_qualifier: int,
    levels: Array,
    rank_keys: Array,
    choose: Array,
    counts: Array,
) -> None:
    keys = np.empty((5, _MOST_DRAWS), np.int32)
    ways = np.empty((5, _MOST_DRAWS), np.int32)
    sizes = np.empty(5, np.int64)
    dealers = np.empty(_MOST_DRAWS, np.int32)
    for case in range(len(shown)):
        hidden, keys[0, 0], ways[0, 0] = 5, 0, 1
        for card in range(52):
            if shown[case] >> card & 1:
                hidden -= 1
                keys[0, 0] += rank_keys[card // 4]

        for suit in range(-1, 4):  # first any suits, then a flush in each
            allowed = _WHOLE_DECK if suit < 0 else _CLUBS << suit
            if shown[case] & ~allowed:
                continue
            unseen = allowed & ~(shown[case] | out[case])
            _list_draws(unseen, hidden, rank_keys, choose, keys, ways, sizes)
            for suited in range(1 if suit < 0 else 2):
                for draw in range(sizes[hidden]):
                    dealers[draw] = levels[suited, keys[hidden, draw]]
                sign = 1 if suit < 0 or suited else -1
                for seat in range(players.shape[1]):
                    _compare(
                        players[case, seat],
                        dealers[: sizes[hidden]],
                        ways[hidden],
                        first_qualifier,
                        sign,
                        counts[case, seat],
                    )


@inlined
def _list_draws(
    unseen: int,
    hidden: int,
    rank_keys: Array,
    choose: Array,
    keys: Array,
    ways: Array,
    sizes: Array,
) -> None:
    """For each number of cards up to `hidden`, list the ranks that can be drawn from `unseen`."""
    for cards in range(5):
        sizes[cards] = cards == 0
    for rank in range(13):
        left = 0
        for suit in range(4):
            left += unseen >> (4 * rank + suit) & 1
        for cards in range(hidden, 0, -1):
            for copies in range(1, min(left, cards) + 1):
                key, choices = copies * rank_keys[rank], choose[left, copies]
                shorter, end = cards - copies, sizes[cards]
                for draw in range(sizes[shorter]):
                    keys[cards, end + draw] = keys[shorter, draw] + key
                    ways[cards, end + draw] = ways[shorter, draw] * choices
                sizes[cards] += sizes[shorter]


@inlined
def _compare(
    player: int, dealers: Array, ways: Array, first_qualifier: int, sign: int, counts: Array
) -> None:
    total = unqualified = lower = equal = 0
    for draw in range(len(dealers)):
        total += ways[draw]
        unqualified += ways[draw] if dealers[draw] < first_qualifier else 0
        lower += ways[draw] if dealers[draw] < player else 0
        equal += ways[draw] if dealers[draw] == player else 0
    if player < first_qualifier:
        lower, equal = unqualified, 0
    counts[NO_QUALIFY] += sign * unqualified
    counts[WIN] += sign * (lower - unqualified)
    counts[PUSH] += sign * equal
    counts[LOSE] += sign * (total - lower - equal)
