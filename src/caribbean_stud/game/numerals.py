"""Numbers as people type them: `1,000.50`, `1.125k`, `2 million`, `1억 2천만` or `오천`."""

import re
from fractions import Fraction

WHOLE_NUMBER = r"[1-9][0-9]{0,2}(?:,[0-9]{3}){1,6}|[0-9]{1,20}"
KOREAN_DIGITS = "일이삼사오육칠팔구"
KOREAN_MULTIPLES = {"조": 10**12, "억": 10**8, "만": 10**4, "천": 1_000, "백": 100, "십": 10}

_DECIMAL = re.compile(rf"(?=\.?[0-9])({WHOLE_NUMBER})?(?:\.([0-9]{{1,40}}))?")
_POWERS = {"k": 3, "thousand": 3, "m": 6, "mil": 6, "million": 6, "b": 9, "bn": 9, "billion": 9}
_SCALED = re.compile(rf"([0-9.,]+)\s?({'|'.join(_POWERS)})")
_FROM_CHINESE = str.maketrans("兆億亿萬万千百十", "조억억만만천백십")
# In speech 1만5 is 1만 5천, and 1억 5천 is 1억 5천만.
_LEAST_AFTER = {"조": 10**8, "억": 10**4, "만": 10, "천": 10}


class NoNumberError(ValueError):
    """Of text that is no number at all. Any other ValueError says what is doubtful about one."""


def read_number(typed: str) -> Fraction:
    """`typed` is narrowed, stripped and in lower case."""
    if typed.startswith(("-", "−")):
        raise ValueError("is negative")
    if match := _SCALED.fullmatch(typed):
        return _decimal(match[1], scaled=True) * int(10 ** _POWERS[match[2]])
    return _korean(typed.translate(_FROM_CHINESE), "".join(KOREAN_MULTIPLES), scaled=False)


def _korean(typed: str, multiples: str, *, scaled: bool) -> Fraction:
    """`multiples` are those that may still come: 3억 5천만 is (3)억 and (5천)만."""
    for place, mark in enumerate(multiples):
        many, found, rest = (part.strip() for part in typed.partition(mark))
        if found:
            worth, smaller = KOREAN_MULTIPLES[mark], multiples[place + 1 :]
            more = _korean(rest, smaller, scaled=scaled) if rest else 0
            before = smaller if worth >= 10**4 else ""  # 삼백만 is a number, and 삼백천 is not
            times = _korean(many, before, scaled=True) if many else Fraction(1)
            if rest and not _LEAST_AFTER.get(mark, 1) <= more < worth:
                raise ValueError(f"is ambiguous after {mark}")
            return times * worth + more
    if len(typed) == 1 and typed in KOREAN_DIGITS:
        return Fraction(KOREAN_DIGITS.index(typed) + 1)
    return _decimal(typed, scaled=scaled)


def _decimal(typed: str, *, scaled: bool) -> Fraction:
    match = _DECIMAL.fullmatch(typed)
    if match is None:
        if re.fullmatch(r"[0-9.]*,[0-9.,]*", typed):
            raise ValueError("is ambiguous: a comma only separates thousands")
        raise NoNumberError
    decimals = match[2] or "0"
    if not scaled and set(decimals[2:]) == {"0"}:
        # 1.000 is a thousand in much of the world, so even zeros are not dropped.
        raise ValueError("is ambiguous: use at most two decimals")
    return Fraction(f"{(match[1] or '0').replace(',', '')}.{decimals}")
