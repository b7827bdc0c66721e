"""How a house rule is described: where it stands in the file, and how its value is written.

`Rules` describes each of its fields with `setting` or `by_hand`. The rules file, its printed form,
the JSON and the record all follow from that, and list no field themselves.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from fractions import Fraction
from typing import Any

from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.fullwidth import narrowed
from caribbean_stud.game.hands import Category
from caribbean_stud.game.money import (
    WHOLE_NUMBER,
    Share,
    format_money,
    format_percent,
    parse_money,
    parse_percent,
)

_PAY = re.compile(rf"({WHOLE_NUMBER})(?:\s*(?:to|:|-to-)\s*1)?", re.IGNORECASE)


@dataclass(frozen=True)
class Kind:
    """A kind of value, in the rules file and in JSON."""

    parse: Callable[[str], Any]
    write: Callable[[Any], str]
    json_type: Any
    to_json: Callable[[Any], Any] = lambda value: value
    from_json: Callable[[Any], Any] = lambda value: value


@dataclass(frozen=True)
class Setting:
    section: str
    kind: Kind
    comment: str = ""
    by_hand: bool = False
    """It has a value for each category of hand, and is the whole of its section."""
    example: Any = None
    """What the printed file suggests while the value is None."""
    since: int = 1
    """The first record format that holds it."""

    @property
    def json_type(self) -> Any:
        value = self.kind.json_type
        return dict[Category, value] if self.by_hand else value  # type: ignore[valid-type]


def setting(section: str, kind: Kind, standard: Any, comment: str = "", **more: Any) -> Any:
    return field(default=standard, metadata={Setting: Setting(section, kind, comment, **more)})


def by_hand(section: str, kind: Kind, comment: str, **more: Any) -> Any:
    described = Setting(section, kind, comment, by_hand=True, **more)
    return field(default_factory=dict, metadata={Setting: described})


def settings_of(rules_class: Any) -> dict[str, Setting]:
    return {each.name: each.metadata[Setting] for each in fields(rules_class)}


def _parse_pay(text: str) -> int:
    match = _PAY.fullmatch(narrowed(text).strip().removesuffix(".0"))
    if match is None:
        raise RuleError(
            "bad_pay", f'{quoted(text)} is not a whole number to 1. Write 7, "7 to 1" or "7:1".'
        )
    return int(match[1].replace(",", ""))


def _parse_prize(text: str) -> int | Share:
    if "%" not in narrowed(text):
        return parse_money(text)
    share = parse_percent(text)
    return Share(share) if share else 0


def _parse_switch(text: str) -> bool:
    answer = text.strip().lower()
    if answer not in ("true", "false"):
        raise RuleError("bad_rules", f"{quoted(text)} is neither true nor false.")
    return answer == "true"


def _write_money(cents: int) -> str:
    return re.sub("[$,]", "", format_money(cents))


def _write_percent(share: Fraction) -> str:
    return f'"{format_percent(share)}"'


def _write_prize(prize: int | Share) -> str:
    return _write_percent(prize.of_meter) if isinstance(prize, Share) else _write_money(prize)


MONEY = Kind(parse_money, _write_money, int)
MONEY_OR_NONE = Kind(parse_money, _write_money, int | None)
PAY = Kind(_parse_pay, str, int)
PERCENT = Kind(parse_percent, _write_percent, str, format_percent, parse_percent)
SWITCH = Kind(_parse_switch, lambda on: str(on).lower(), bool)
PRIZE = Kind(
    _parse_prize,
    _write_prize,
    int | str,
    to_json=lambda prize: format_percent(prize.of_meter) if isinstance(prize, Share) else prize,
    from_json=lambda prize: Share(parse_percent(prize)) if isinstance(prize, str) else prize,
)
