"""How a house rule is described: where it stands in the file, and how its value is written.

`Rules` describes each of its fields with `setting`, `by_hand` or `extra`. The rules file, its
printed form, the JSON and the record all follow from that, and list no field themselves.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from fractions import Fraction
from typing import Any

from caribbean_stud.game.currencies import parse_currency
from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.fullwidth import narrowed
from caribbean_stud.game.hands import Category
from caribbean_stud.game.money import (
    Share,
    format_money,
    format_percent,
    parse_money,
    parse_percent,
)
from caribbean_stud.game.numerals import WHOLE_NUMBER

_PAY = re.compile(rf"({WHOLE_NUMBER})(?: ?(?:[:/\-–대]|-?to-?|-?(for)-?) ?(?:1|one)| ?배)?")


@dataclass(frozen=True)
class Kind:
    """A kind of value, in JSON, and in a rules file that is in some currency."""

    parse: Callable[[str, str], Any]
    write: Callable[[Any, str], str]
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
    key: str = ""
    """In the file, if it is not the field's name."""
    since: int = 1
    """The first record format that holds it."""

    @property
    def json_type(self) -> Any:
        value = self.kind.json_type
        return dict[Category, value] if self.by_hand else value  # type: ignore[valid-type]


@dataclass(frozen=True)
class Extra:
    """A part of the game with settings of its own. It is None unless the file has its section."""

    section: str
    part: Any
    comment: str
    since: int


def setting(section: str, kind: Kind, standard: Any, comment: str = "", **more: Any) -> Any:
    return field(default=standard, metadata={Setting: Setting(section, kind, comment, **more)})


def by_hand(section: str, kind: Kind, comment: str, **more: Any) -> Any:
    described = Setting(section, kind, comment, by_hand=True, **more)
    return field(default_factory=dict, metadata={Setting: described})


def extra(section: str, part: type, comment: str, since: int) -> Any:
    return field(default=None, metadata={Setting: Extra(section, part, comment, since)})


def settings_of(rules_class: Any) -> dict[str, Setting | Extra]:
    return {each.name: each.metadata[Setting] for each in fields(rules_class)}


def differences(ours: Any, theirs: Any) -> list[str]:
    """The fields that differ, and for a table of hands its lines, like `pays.flush`."""
    found = []
    for name, described in settings_of(ours.__class__).items():
        one, other = getattr(ours, name), getattr(theirs, name)
        if isinstance(described, Setting) and described.by_hand:
            found += [f"{name}.{hand}" for hand in one if one[hand] != other[hand]]
        elif one != other:
            found.append(name)
    return found


def _parse_pay(text: str, _: str) -> int:
    """A pay "for 1" counts the stake that comes back, so 8 for 1 is 7 to 1."""
    typed = " ".join(narrowed(text).lower().split()).removesuffix(".0")
    match = _PAY.fullmatch("1" if typed in ("evens", "even money") else typed)
    pay = int(match[1].replace(",", "")) - bool(match[2]) if match else -1
    if pay < 0:
        times = re.fullmatch("[0-9]+ ?[x×]|[x×] ?[0-9]+", typed)
        fault = "does not say if it counts the stake" if times else "is not a whole number to 1"
        raise RuleError("bad_pay", f'{quoted(text)} {fault}. Write 7, "7 to 1" or "8 for 1".')
    return pay


def _parse_side_pay(text: str, currency: str) -> int:
    pay = _parse_pay(text, currency)
    if not pay and "for" in narrowed(text).lower():
        fault = "only returns the stake, and a side bet either wins or loses"
        raise RuleError("bad_pay", f'{quoted(text)} {fault}. Write "1 to 1", or 0 for a loss.')
    return pay


def _parse_antes(text: str, _: str) -> int:
    match = re.fullmatch(r"([0-9]{1,9})(?:\.0)?(?:\s*antes?)?", narrowed(text).strip().lower())
    if match is None:
        raise RuleError("bad_rules", f"{quoted(text)} is not a whole number of antes, like 1.")
    return int(match[1])


def _parse_prize(text: str, currency: str) -> int | Share:
    if "%" not in narrowed(text):
        return parse_money(text, currency)
    share = parse_percent(text)
    return Share(share) if share else 0


def _parse_switch(text: str, _: str) -> bool:
    answer = text.strip().lower()
    if answer not in ("true", "false"):
        raise RuleError("bad_rules", f"{quoted(text)} is neither true nor false.")
    return answer == "true"


def _write_money(amount: int, currency: str) -> str:
    return re.sub("[^0-9.]", "", format_money(amount, currency))


def _write_percent(share: Fraction, _: str) -> str:
    return f'"{format_percent(share)}"'


def _write_prize(prize: int | Share, currency: str) -> str:
    if isinstance(prize, Share):
        return _write_percent(prize.of_meter, currency)
    return _write_money(prize, currency)


def _write_plainly(value: int, _: str) -> str:
    return str(value).lower()


CURRENCY = Kind(lambda text, _: parse_currency(text), lambda code, _: f'"{code}"', str)
MONEY = Kind(parse_money, _write_money, int)
MONEY_OR_NONE = Kind(parse_money, _write_money, int | None)
PAY = Kind(_parse_pay, _write_plainly, int)
SIDE_PAY = Kind(_parse_side_pay, _write_plainly, int)
ANTES = Kind(_parse_antes, _write_plainly, int)
PERCENT = Kind(
    lambda text, _: parse_percent(text), _write_percent, str, format_percent, parse_percent
)
SWITCH = Kind(_parse_switch, _write_plainly, bool)
PRIZE = Kind(
    _parse_prize,
    _write_prize,
    int | str,
    to_json=lambda prize: format_percent(prize.of_meter) if isinstance(prize, Share) else prize,
    from_json=lambda prize: Share(parse_percent(prize)) if isinstance(prize, str) else prize,
)
