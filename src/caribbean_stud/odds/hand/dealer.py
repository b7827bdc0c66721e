"""Counting the dealer's possible hands in plain Python.

The hidden cards have at most 1,820 combinations of ranks. Each is read as unsuited and weighted by
the ways to draw it. Then the few that can be flushes are taken back and read again as suited.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import comb, inf

from caribbean_stud.game.cards import DECK, RANKS, SUITS, Card
from caribbean_stud.game.hands import HAND_SIZE, rate
from caribbean_stud.game.settlement import WEAKEST_QUALIFIER

Weaker = Callable[[float], int]
"""How many of some hands are below a strength."""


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
    parts = [(1, _by_ranks(shown, tuple(card.rank for card in deck), suited=False))]
    for suit in SUITS:
        if all(card.suit == suit for card in up):
            left = tuple(card.rank for card in deck if card.suit == suit)
            parts.append((-1, _by_ranks(shown, left, suited=False)))
            parts.append((1, _by_ranks(shown, left, suited=True)))
    return lambda strength: sum(sign * weaker(strength) for sign, weaker in parts)


@lru_cache(maxsize=64)  # a swap's draws leave only 13 different decks of ranks
def _by_ranks(shown: tuple[int, ...], left: tuple[int, ...], *, suited: bool) -> Weaker:
    """The hands that the ranks `shown` make with cards of the ranks `left`."""
    hidden = HAND_SIZE - len(shown)
    by_cards_drawn = [[(shown, 1)], *([] for _ in range(hidden))]
    for rank in RANKS:
        for drawn in range(hidden, 0, -1):
            for copies in range(1, min(left.count(rank), drawn) + 1):
                more, choices = (rank,) * copies, comb(left.count(rank), copies)
                shorter = by_cards_drawn[drawn - copies]
                by_cards_drawn[drawn] += [(ranks + more, ways * choices) for ranks, ways in shorter]
    ways_of = {_strength(ranks, suited): ways for ranks, ways in by_cards_drawn[hidden]}
    strengths = sorted(ways_of)
    below = [0, *accumulate(map(ways_of.__getitem__, strengths))]
    return lambda strength: below[bisect_left(strengths, strength)]


def _strength(ranks: tuple[int, ...], suited: bool) -> int:
    return rate(tuple(sorted(ranks, reverse=True)), suited).strength


def _cards(bits: int) -> list[Card]:
    return [card for place, card in enumerate(DECK) if bits >> place & 1]
