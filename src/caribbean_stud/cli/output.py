"""Printing for people and for programs."""

import json
from collections.abc import Iterable, Mapping

from rich.console import Console
from rich.text import Text

from caribbean_stud.game.cards import RANK_LETTERS, Card
from caribbean_stud.game.hands import Category

# No markup, so that square brackets in someone's text stay text. Style with `Text`.
console = Console(markup=False, emoji=False, highlight=False)
notices = Console(markup=False, emoji=False, highlight=False, stderr=True)

_SUIT_SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
_CATEGORY_NAMES = {Category.HIGH_CARD: "no pair", Category.PAIR: "one pair"}


def print_json(result: Mapping[str, object]) -> None:
    print(json.dumps(result, allow_nan=False))


def category_name(category: Category) -> str:
    return _CATEGORY_NAMES.get(category, category.replace("_", " "))


def cards_text(cards: Iterable[Card]) -> Text:
    return Text(" ").join(
        Text(
            RANK_LETTERS[card.rank].replace("T", "10") + _SUIT_SIGNS[card.suit],
            "bold red" if card.suit in "dh" else "bold",
        )
        for card in cards
    )
