"""Cards, the deck, and the one parser for cards as people type them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from caribbean_stud.game.errors import RuleError, quoted, require_type
from caribbean_stud.game.fullwidth import narrowed
from caribbean_stud.game.integers import make_plain

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
RANKS = range(2, ACE + 1)
RANK_LETTERS = dict(zip(RANKS, "23456789TJQKA", strict=True))
SUITS = ("c", "d", "h", "s")


@dataclass(frozen=True, slots=True, order=True)
class Card:
    """`rank` runs from 2 to 14, the ace; `suit` is one of c, d, h and s."""

    rank: int
    suit: str

    def __post_init__(self) -> None:
        make_plain(self, "rank")
        if type(self.rank) is not int or self.rank not in RANKS or self.suit not in SUITS:
            raise RuleError(
                "bad_card", f"No card has rank {quoted(self.rank)} and suit {quoted(self.suit)}."
            )

    @staticmethod
    def parse(text: str) -> Card:
        cards = parse_cards(text)
        if len(cards) != 1:
            raise RuleError("card_count", f"Expected one card, not {len(cards)}.")
        return cards[0]

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank] + self.suit

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


DECK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
"""A new deck, in the order that every shuffle starts from: 2c 2d 2h 2s 3c … As."""

BY_NAME = {str(card): card for card in DECK}

_BY_LETTER = {letter: rank for rank, letter in RANK_LETTERS.items()}
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤CDHS", "cdhs" * 3)
_PIECE = re.compile(r"[^\s,\-‐‑–、)\]}>]+")
# A variation selector follows a suit that was typed as an emoji.
_CARD = re.compile("(10|[2-9TJQKAtjqka])(?:([cdhsCDHS])|([♣♦♥♠♧♢♡♤])[\ufe0e\ufe0f]?)")
_LONGEST_TEXT = 2_000


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read `As 10h`, `as,th`, `(A♠-T♥)` or `AsTh`. Nothing is skipped and no card may repeat."""
    require_type("Cards to parse", text, str, "text, like 'As 10h'")
    if len(text) > _LONGEST_TEXT:
        raise RuleError("bad_card", f"{quoted(text)} is too long to be a list of cards.")
    cards = []
    for piece in _pieces(text):
        read = 0
        while read < len(piece):
            match = _CARD.match(piece, read)
            if match is None:
                place = f" in {quoted(piece)}" if read else ""
                raise RuleError(
                    "bad_card",
                    f"{quoted(piece[read:])}{place} is not a card. "
                    "Write a rank and then a suit, like As, 10h or Q♦.",
                )
            rank, suit = match[1].replace("10", "T").upper(), match[2] or match[3]
            cards.append(BY_NAME[rank + suit.translate(_SUIT_LETTERS)])
            read = match.end()
    return distinct(cards)


def parse_ranks(text: str) -> tuple[int, ...] | None:
    """The ranks in `AKJ83` or `A-K-10`, or None unless that is all that the text holds."""
    if len(text) > _LONGEST_TEXT or _CARD.search(text):
        return None
    letters = "".join([piece.upper().replace("10", "T") for piece in _pieces(text)])
    alone = letters and _BY_LETTER.keys() >= set(letters)
    return tuple(_BY_LETTER[letter] for letter in letters) if alone else None


def _pieces(text: str) -> list[str]:
    return [piece.strip("([{<'\"") for piece in _PIECE.findall(narrowed(text))]


def distinct(cards: Iterable[Card]) -> tuple[Card, ...]:
    """The cards, refused if one deck could not hold them all."""
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        hint = " Hand.parse reads text." if isinstance(cards, str) else ""
        raise RuleError("wrong_type", f"Expected a list of Cards, not {quoted(cards)}.{hint}")
    cards = tuple(cards)
    for card in cards:
        require_type("Each card", card, Card, "a Card, like Card.parse('As')")
    if len(set(cards)) < len(cards):
        twice = next(card for place, card in enumerate(cards) if card in cards[:place])
        raise RuleError("duplicate_card", f"{twice} is given twice; the deck has only one.")
    return cards


def names(cards: Iterable[Card]) -> list[str]:
    return [RANK_LETTERS[card.rank] + card.suit for card in cards]
