"""Counting the dealer's possible hands in plain Python.

The hidden cards have at most 1,820 combinations of ranks. Each is read as unsuited and weighted by
the ways to draw it. Then the few that can be flushes are taken back and read again as suited.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate, combinations, combinations_with_replacement
from math import comb, inf
from operator import itemgetter, mul

from caribbean_stud.game.cards import DECK, RANKS, SUITS, Card
from caribbean_stud.game.hands import HAND_SIZE, rate
from caribbean_stud.game.settlement import WEAKEST_QUALIFIER

Weaker = Callable[[float], int]
"""How many of some hands are below a strength."""
_Factors = Callable[[list[int]], Sequence[int]]
"""Picks one factor for each of some hands, from the ways to make each of `_DRAWS`."""

_MOST_HIDDEN = HAND_SIZE - 1
_DRAWS = [(rank, copies) for rank in RANKS for copies in range(1, _MOST_HIDDEN + 1)]
_PLACES = {draw: place for place, draw in enumerate(_DRAWS)}
_ZERO, _ONE = -2, -1
"""The places of two more factors, after those."""


def count_dealer_hands(
    shown: int, outs: Sequence[int], strengths: Sequence[Sequence[int]]
) -> list[list[list[int]]]:
    """A `Count`, as the adviser describes it."""
    up, counts = _cards(shown), []
    for out, hands in zip(outs, strengths, strict=True):
        weaker = _dealer_hands(up, _cards(~(shown | out)))
        counts.append([_outcomes(strength, weaker) for strength in hands])
    return counts


def _outcomes(strength: int, weaker: Weaker) -> list[int]:
    """Wins, pushes, hands that do not qualify, and losses."""
    unqualified = weaker(WEAKEST_QUALIFIER.strength)
    lower, up_to = (max(weaker(bound), unqualified) for bound in (strength, strength + 1))
    return [lower - unqualified, up_to - lower, unqualified, weaker(inf) - up_to]


def _dealer_hands(up: list[Card], deck: list[Card]) -> Weaker:
    shown = tuple(card.rank for card in up)
    parts = [(1, _by_ranks(shown, tuple(card.rank for card in deck), pairs=True))]
    for suit in SUITS:
        if all(card.suit == suit for card in up):
            left = tuple(card.rank for card in deck if card.suit == suit)
            parts.append((-1, _by_ranks(shown, left)))
            parts.append((1, _by_ranks(shown, left, suited=True)))
    return lambda strength: sum(sign * weaker(strength) for sign, weaker in parts)


@lru_cache(maxsize=64)  # a swap's draws leave only 13 different decks of ranks
def _by_ranks(
    shown: tuple[int, ...], left: tuple[int, ...], *, pairs: bool = False, suited: bool = False
) -> Weaker:
    """The hands that the ranks `shown` make with cards of the ranks `left`."""
    strengths, factors = _hands(shown, pairs, suited)
    choices = [*(comb(left.count(rank), copies) for rank, copies in _DRAWS), 0, 1]
    first, second, third, fourth = (pick(choices) for pick in factors)
    below = list(accumulate(map(mul, map(mul, first, second), map(mul, third, fourth))))
    return lambda strength: below[bisect_left(strengths, strength)]


@lru_cache(maxsize=64)
def _hands(shown: tuple[int, ...], pairs: bool, suited: bool) -> tuple[list[int], list[_Factors]]:
    """The strengths that `shown` can make from any deck, in order, and the factors of their ways.

    The factors begin with one hand more, which cannot be dealt: none is below the weakest.
    """
    hidden = HAND_SIZE - len(shown)
    if pairs:
        every = combinations_with_replacement(RANKS, hidden)
        draws = [drawn for drawn in every if len({*shown, *drawn}) > 1]
    else:
        draws = list(combinations([rank for rank in RANKS if rank not in shown], hidden))
    by_strength = {_strength(shown + drawn, suited): drawn for drawn in draws}
    strengths, rows = sorted(by_strength), [[_ZERO] * _MOST_HIDDEN]
    for drawn in map(by_strength.__getitem__, strengths):
        places = [_PLACES[rank, drawn.count(rank)] for rank in set(drawn)]
        rows.append(places + [_ONE] * (_MOST_HIDDEN - len(places)))
    return strengths, [itemgetter(*column) for column in zip(*rows, strict=True)]


def _strength(ranks: tuple[int, ...], suited: bool) -> int:
    return rate(tuple(sorted(ranks, reverse=True)), suited).strength


def _cards(bits: int) -> list[Card]:
    return [card for place, card in enumerate(DECK) if bits >> place & 1]
