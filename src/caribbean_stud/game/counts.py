"""Counts, and lengths of play, as people type them."""

import re
from contextlib import suppress
from fractions import Fraction
from math import ceil

from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.fullwidth import narrowed
from caribbean_stud.game.numerals import KOREAN_DIGITS, WHOLE_NUMBER, read_number

HANDS_AN_HOUR = 50

_EXPONENT = re.compile(r"([0-9]{1,20}(?:\.[0-9]{1,20})?)e\+?([0-9]{1,2})")
_HANDS = re.compile(r"(?:hands?|rounds?|판|핸드|라운드)$")

_ONE_TO_NINE = ("한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉")
_HOUR_WORDS = {
    **{word: Fraction(hours) for hours, word in enumerate(_ONE_TO_NINE, start=1)},
    **{f"열{word}": Fraction(hours) for hours, word in enumerate(("", *_ONE_TO_NINE), start=10)},
    "반": Fraction(1, 2),
}
_FIGURE = r"[0-9]{1,9}(?:\.[0-9]{1,2})?|\.[0-9]{1,2}"
_CLOCK = re.compile(r"([0-9]{1,9}):([0-5][0-9])")
_TIME = re.compile(
    rf"(?:(?P<hours>{_FIGURE}|{'|'.join(_HOUR_WORDS)}) ?(?:h|hrs?|hours?|시간)\.?,?(?: and)? ?)?"
    rf"(?:(?P<minutes>{_FIGURE}|[{KOREAN_DIGITS}십백]{{1,5}}) ?(?:m|mins?|minutes?|분)\.?"
    r"|(?(hours)(?:(?P<bare>[0-5][0-9])|(?P<half>반))?|(?!)))"
)


def parse_count(text: str) -> int:
    """The number in `1000000`, `1,000,000`, `1_000_000`, `1e6`, `10^6`, `1M` or `100만`."""
    typed = re.sub(r"^10(\^|\*\*)", "1e", _plain(text))
    if re.fullmatch(WHOLE_NUMBER, grouped := re.sub("[_ ]", ",", typed)):
        return int(grouped.replace(",", ""))
    with suppress(ValueError):
        match = _EXPONENT.fullmatch(typed)
        count = Fraction(match[1]) * 10 ** int(match[2]) if match else read_number(typed)
        if count.denominator == 1:
            return int(count)
    raise RuleError(
        "bad_count", f"{quoted(text)} is not a count. Write it like 500, 1,000,000, 1e8 or 10M."
    )


def parse_hours(text: str) -> Fraction:
    """`3`, `2.5`, `2 hrs`, `1:30`, `1h30`, `90 min`, `세 시간` or `1시간 반`."""
    typed, fault = _plain(text), "is not a length of time"
    if re.fullmatch(_FIGURE, typed):
        return Fraction(typed)
    if clock := _CLOCK.fullmatch(typed):
        return int(clock[1]) + Fraction(int(clock[2]), 60)
    if match := _TIME.fullmatch(typed):
        with suppress(ValueError):
            hours = _HOUR_WORDS.get(match["hours"]) or read_number(match["hours"] or "0")
            minutes = read_number(
                "30" if match["half"] else match["minutes"] or match["bare"] or "0"
            )
            if not (hours and minutes) or (hours.denominator == 1 and minutes < 60):
                return hours + minutes / 60
            fault = "is ambiguous: minutes are under 60, after whole hours"
    elif re.fullmatch(r"[0-9]+ ?(?::|h|시간) ?[0-9]", typed):
        fault = "is ambiguous: give the minutes two digits"
    elif re.match("[0-9]+,[0-9]", typed):
        fault = "is ambiguous: decimals follow a point"
    raise RuleError("bad_count", f"{quoted(text)} {fault}. Write it like 3, 2.5, 1:30 or 90 min.")


def parse_length(text: str, *, in_hours: bool = False) -> int:
    """The hands in `200 hands`, `200판` or a time. A bare number is hands, unless `in_hours`."""
    count, named = _HANDS.subn("", _plain(text))
    if named:
        return parse_count(count)
    if not in_hours:
        try:
            return parse_count(text)
        except RuleError:
            if not re.search("[:분]|[0-9] ?h(?:rs?|ours?)?(?![a-z])|min|시간", count):
                raise
    return ceil(parse_hours(text) * HANDS_AN_HOUR)


def _plain(text: str) -> str:
    return " ".join(narrowed(text).lower().split())
