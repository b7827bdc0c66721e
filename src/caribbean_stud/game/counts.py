"""Counts as people type them."""

import re
from fractions import Fraction

from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.fullwidth import narrowed
from caribbean_stud.game.money import WHOLE_NUMBER

_POWERS = {"k": 3, "thousand": 3, "m": 6, "million": 6, "b": 9, "billion": 9}
_SCALED = re.compile(r"([0-9]{1,20}(?:\.[0-9]{1,20})?)(?:e\+?([0-9]{1,2})| ?([a-z]+))")
_HOURS = re.compile(r"([0-9]{1,9}(?:\.[0-9]{1,2})?) ?(?:h|hours?|시간)?")


def parse_count(text: str) -> int:
    """The number in `1000000`, `1,000,000`, `1_000_000`, `1e6`, `10^6`, `1M` or `1 million`."""
    typed = re.sub(r"^10(\^|\*\*)", "1e", narrowed(text).strip().lower())
    if re.fullmatch(WHOLE_NUMBER, grouped := re.sub("[_ ]", ",", typed)):
        return int(grouped.replace(",", ""))
    if (match := _SCALED.fullmatch(typed)) and (match[2] or match[3] in _POWERS):
        count = Fraction(match[1]) * 10 ** (int(match[2]) if match[2] else _POWERS[match[3]])
        if count.denominator == 1:
            return int(count)
    raise RuleError(
        "bad_count", f"{quoted(text)} is not a count. Write it like 500, 1,000,000, 1e8 or 10M."
    )


def parse_hours(text: str) -> Fraction:
    """`3`, `2.5`, `3h` or `3시간`."""
    match = _HOURS.fullmatch(narrowed(text).strip().lower())
    if match is None:
        raise RuleError("bad_count", f"{quoted(text)} is not hours. Write it like 3 or 2.5.")
    return Fraction(match[1])
