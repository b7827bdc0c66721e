"""Five-card poker hands and their order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import auto
from functools import cache

from caribbean_stud.game.cards import ACE, Card, distinct, names, parse_cards
from caribbean_stud.game.enums import TextEnum
from caribbean_stud.game.errors import RuleError, quoted

HAND_SIZE = 5


class Category(TextEnum):
    """The kinds of hand, weakest first. They compare by strength, not by spelling."""

    HIGH_CARD = auto()
    PAIR = auto()
    TWO_PAIR = auto()
    THREE_OF_A_KIND = auto()
    STRAIGHT = auto()
    FLUSH = auto()
    FULL_HOUSE = auto()
    FOUR_OF_A_KIND = auto()
    STRAIGHT_FLUSH = auto()
    ROYAL_FLUSH = auto()

    @classmethod
    def _missing_(cls, value: object) -> Category:
        raise RuleError("bad_category", f"{quoted(value)} is not a category of hand.")

    def __lt__(self, other: str) -> bool:
        return _ORDER[self] < _place(other)

    def __le__(self, other: str) -> bool:
        return _ORDER[self] <= _place(other)

    def __gt__(self, other: str) -> bool:
        return _ORDER[self] > _place(other)

    def __ge__(self, other: str) -> bool:
        return _ORDER[self] >= _place(other)


_ORDER: dict[str, int] = {category: place for place, category in enumerate(Category)}
_BY_SHAPE = {
    (2, 1, 1, 1): Category.PAIR,
    (2, 2, 1): Category.TWO_PAIR,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4, 1): Category.FOUR_OF_A_KIND,
}


def _place(category: str) -> int:
    return _ORDER[category if category in _ORDER else Category(category)]


class Ranks(tuple[int, ...]):
    """A hand without its suits: five ranks in the order that breaks ties, and what they make.

    A pair of eights is (8, 8, 14, 12, 3), and the lowest straight is (5, 4, 3, 2, 14).
    """

    category: Category
    strength: int


@cache
def rate(descending: tuple[int, ...], suited: bool) -> Ranks:
    """What five ranks, highest first, are worth. `suited` says that they are all of one suit."""
    ranks = Ranks(sorted(descending, key=descending.count, reverse=True))
    if ranks == (ACE, 5, 4, 3, 2):
        ranks = Ranks((5, 4, 3, 2, ACE))
    ranks.category = _category(ranks, suited)
    ranks.strength = _ORDER[ranks.category]
    for rank in ranks:
        ranks.strength = ranks.strength * 16 + rank
    return ranks


def _category(ranks: tuple[int, ...], suited: bool) -> Category:
    shape = tuple(ranks.count(rank) for rank in dict.fromkeys(ranks))
    if shape in _BY_SHAPE:
        return _BY_SHAPE[shape]
    straight = ranks[0] - ranks[4] == 4 or ranks == (5, 4, 3, 2, ACE)
    if straight and suited:
        return Category.ROYAL_FLUSH if ranks[0] == ACE else Category.STRAIGHT_FLUSH
    if suited:
        return Category.FLUSH
    return Category.STRAIGHT if straight else Category.HIGH_CARD


@dataclass(frozen=True, slots=True, init=False)
class Hand:
    """Five different cards, sorted as a player would hold them."""

    cards: tuple[Card, ...]
    ranks: Ranks = field(compare=False)

    def __init__(self, cards: Iterable[Card]) -> None:
        held = distinct(cards)
        if len(held) != HAND_SIZE:
            raise RuleError("card_count", f"A hand has five cards, not {len(held)}.")
        ranks = rate(
            tuple(sorted([card.rank for card in held], reverse=True)),
            len({card.suit for card in held}) == 1,
        )
        in_order = sorted(held, key=lambda card: (ranks.index(card.rank), card.suit))
        object.__setattr__(self, "cards", tuple(in_order))
        object.__setattr__(self, "ranks", ranks)

    @staticmethod
    def parse(text: str) -> Hand:
        return Hand(parse_cards(text))

    @property
    def category(self) -> Category:
        return self.ranks.category

    @property
    def strength(self) -> int:
        """Higher is better and equal is a tie. Only the order means anything."""
        return self.ranks.strength

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return HAND_SIZE

    def __str__(self) -> str:
        return " ".join(names(self.cards))

    def __repr__(self) -> str:
        return f"Hand.parse('{self}')"
