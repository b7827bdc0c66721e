"""The ways to give suits to cards that were named by rank alone."""

from collections.abc import Sequence
from itertools import product

from caribbean_stud.game.cards import SUITS, Card
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.hands import HAND_SIZE

Cards = tuple[Card, ...]
Named = Cards | tuple[int, ...]
"""Cards, or only their ranks."""


def suitings(
    hand: Named, up: Named, out: Cards, drawn: Cards, *, as_flush: bool = False
) -> list[tuple[Cards, Cards, int]]:
    """Each hand and up cards that play differently, and how many ways there are to be dealt them.

    Ranks alone are a flush only if `as_flush`. Hands with the most different suits come first.
    """
    if len(hand) != HAND_SIZE:
        raise RuleError("card_count", f"A hand has five cards, not {len(hand)}.")
    if len(up) > 1 and isinstance(up[0], int):
        raise RuleError("card_count", "Several of the dealer's cards need their suits.")
    certain = tuple(card for card in drawn if card.rank in hand)
    found: dict[object, tuple[Cards, Cards, int]] = {}
    for held, shown in product(_with_suits(hand), _with_suits(up)):
        flush = isinstance(hand[0], int) and len({card.suit for card in held}) == 1
        if flush != as_flush:
            continue
        one_deck = len({*held, *shown, *out}) == len(held + shown + out)
        if one_deck and set(certain) <= set(held):
            pattern = _pattern(held, shown, out, certain)
            first, second, ways = found.get(pattern, (held, shown, 0))
            found[pattern] = first, second, ways + 1
    return sorted(found.values(), key=lambda each: -len({card.suit for card in each[0]}))


def _with_suits(named: Named) -> list[Cards]:
    choices = ([Card(n, suit) for suit in SUITS] if isinstance(n, int) else [n] for n in named)
    return list(product(*choices))


def _pattern(*groups: Sequence[Card]) -> object:
    """The same for all deals that differ only in what the suits are called."""
    by_suit = (
        tuple(tuple(sorted(card.rank for card in group if card.suit == suit)) for group in groups)
        for suit in SUITS
    )
    return tuple(sorted(by_suit))
