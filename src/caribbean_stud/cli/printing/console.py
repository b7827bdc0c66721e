"""Printing for people and for programs."""

import json
from collections.abc import Iterable, Mapping

from rich.console import Console
from rich.text import Text

from caribbean_stud.game.cards import RANK_LETTERS, Card
from caribbean_stud.game.hands import Category
from caribbean_stud.game.rules import Rules

# No markup, so that square brackets in someone's text stay text. Style with `Text`.
console = Console(markup=False, emoji=False, highlight=False)
notices = Console(markup=False, emoji=False, highlight=False, stderr=True)

_SUIT_SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
_CATEGORY_NAMES = {Category.HIGH_CARD: "no pair", Category.PAIR: "one pair"}


def print_json(result: Mapping[str, object]) -> None:
    print(json.dumps(result, allow_nan=False))


def category_name(category: Category) -> str:
    return _CATEGORY_NAMES.get(category, category.replace("_", " "))


def printable(text: str) -> str:
    """Someone's text with its control characters spelled out, so that it cannot act."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def card_face(card: Card) -> tuple[str, str]:
    """A card's rank and suit as printed on it. The suit is a letter on a console without signs."""
    suit = _SUIT_SIGNS[card.suit] if console.encoding.startswith("utf") else card.suit
    return RANK_LETTERS[card.rank].replace("T", "10"), suit


def cards_text(cards: Iterable[Card]) -> Text:
    return Text(" ").join(
        Text("".join(card_face(card)), "bold red" if card.suit in "dh" else "bold")
        for card in cards
    )


def net_text(amount: int, rules: Rules) -> Text:
    colour = "green" if amount > 0 else "red" if amount < 0 else ""
    return Text(rules.money(amount, signed=True), colour)
