"""A table of hands, as a house posts one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, TypeVar

from caribbean_stud.game.errors import RuleError, quoted, require_type
from caribbean_stud.game.hands import Category
from caribbean_stud.game.integers import plain

HIGHEST_PAY = 10**15

T = TypeVar("T")


class Posted(Mapping[Category, T]):
    """A table on the felt, strongest hand first. Unlike a dict it is fixed, so `Rules` can hash."""

    def __init__(self, rows: Mapping[Category, T]) -> None:
        self._rows = {category: rows[category] for category in sorted(rows, reverse=True)}

    def __getitem__(self, category: Category) -> T:
        return self._rows[category]

    def __iter__(self) -> Iterator[Category]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __eq__(self, other: object) -> bool:
        return self._rows == (other._rows if isinstance(other, Posted) else other)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        # Of the numbers alone: a name hashes differently in each process, and rules get pickled.
        return hash(tuple(self._rows.values()))

    def __repr__(self) -> str:
        return repr({category.value: row for category, row in self._rows.items()})


def posted(name: str, standard: Mapping[Category, T], changes: Mapping[Any, T]) -> Posted[T]:
    """Every hand is listed, or copying the rules would bring a removed line back."""
    require_type(name, changes, Mapping, "a mapping by category")
    lines: dict[Category, Any] = {**dict.fromkeys(Category, 0), **standard}
    return Posted({**lines, **{Category(hand): plain(row) for hand, row in changes.items()}})


def require_pays(pays: Mapping[Category, int]) -> None:
    for category, pay in pays.items():
        if type(pay) is not int or not 0 <= pay <= HIGHEST_PAY:
            raise RuleError(
                "bad_rules",
                f"{category} must pay a whole number from 0 to {HIGHEST_PAY:,}, not {quoted(pay)}.",
            )
