"""Money is a whole number of a currency's smallest unit. Here it is read and written as typed."""

import re
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from caribbean_stud.game.currencies import CURRENCIES, MARKS, USD, require_mark
from caribbean_stud.game.errors import RuleError, quoted, require_type
from caribbean_stud.game.fullwidth import narrowed
from caribbean_stud.game.numerals import NoNumberError, read_number

DOLLAR = 100
MOST_MONEY = 10**14
"""Every amount up to this is exact as a JSON number."""

_LONGEST_FIRST = sorted({mark for marks in MARKS.values() for mark in marks}, key=len, reverse=True)
_MARK = "|".join(" ?".join(map(re.escape, mark)) for mark in _LONGEST_FIRST)
# A code and a sign may both be there: AUD $5, or $5 AUD. Only what reads an amount compiles this.
_MARKED = rf"(?s)({_MARK})? ?((?<!\$)\$)?(.*?) ?({_MARK})?"
_PENCE = re.compile(r"([0-9.,]+) ?p(?:ence)?")
_LONGEST_AMOUNT = 60
_PERCENT = re.compile(r"(?=\.?[0-9])([0-9]{0,3})(?:\.([0-9]{1,4}))?\s?%")


@dataclass(frozen=True, slots=True)
class Share:
    """A jackpot prize that is a part of the meter. A plain int is a fixed prize."""

    of_meter: Fraction

    def __post_init__(self) -> None:
        require_share("A share of the meter", self.of_meter)


def dollars(amount: int) -> int:
    return amount * DOLLAR


def parse_money(text: str, currency: str) -> int:
    """Read `10`, `$1,000`, `12.50`, `5k`, `$1M`, `50p` or `3백만원`, and never round or guess."""
    require_type("An amount to parse", text, str, "text, like '12.50'")
    typed, ours = " ".join(narrowed(text).lower().split()), CURRENCIES[currency]
    if re.fullmatch(r"00+|0*(?:,[0-9]{3})+", typed):
        # All that a shell leaves of $100 or $10,000, which must not pass for nothing.
        raise RuleError(
            "bad_money", f"{quoted(text)} has lost its first digit. In a shell, leave out the $."
        )
    try:
        amount = _units(typed, currency)
        if amount.denominator > 1:
            raise ValueError(f"is finer than {ours.smallest}")
        if amount > MOST_MONEY:
            raise ValueError(f"is more than {format_money(MOST_MONEY, currency)}")
    except ValueError as fault:
        like = f"10, {ours.sign}1,000 or 12.50" if ours.decimals else f"5000 or {ours.sign}5,000"
        raise RuleError("bad_money", f"{quoted(text)} {fault}. Write it like {like}.") from None
    return int(amount)


def _units(typed: str, currency: str) -> Fraction:
    """So many of the smallest unit, without the currency's sign or name before or after them."""
    ours = CURRENCIES[currency]
    if len(typed) <= _LONGEST_AMOUNT and (match := re.fullmatch(_MARKED, typed)):
        if pence := _PENCE.fullmatch(typed):
            number, marks, unit = pence[1], ["£"], 1
        else:
            number, marks, unit = match[3], [match[1], match[2], match[4]], ours.unit
        with suppress(NoNumberError):
            amount = read_number(number.strip())
            for mark in filter(None, marks):
                require_mark(mark, currency)
            return amount * unit
    raise ValueError(f"is not an amount in {ours.name}")


def format_money(amount: int, currency: str, *, signed: bool = False) -> str:
    """`$1,000`, `-$12.50` or `₩5,000`; with `signed`, `+$10`."""
    ours = CURRENCIES[currency]
    whole, odd = divmod(abs(amount), ours.unit)
    sign = "-" if amount < 0 else "+" if signed and amount else ""
    return f"{sign}{ours.sign}{whole:,}" + (f".{odd:02}" if odd else "")


def require_money(name: str, amount: object, currency: str = USD, *, least: int = 0) -> None:
    """Refuse anything but an amount of money from `least` upward."""
    if type(amount) is not int:
        unit = "cents" if CURRENCIES[currency].decimals else CURRENCIES[currency].name
        raise RuleError("bad_money", f"{name} must be an int, in {unit}, not {quoted(amount)}.")
    if amount < least:
        raise RuleError("bad_money", f"{name} must be at least {format_money(least, currency)}.")
    if amount > MOST_MONEY:
        most = format_money(MOST_MONEY, currency)
        raise RuleError("bad_money", f"{name} must be at most {most}.")


def parse_percent(text: str) -> Fraction:
    match = _PERCENT.fullmatch(narrowed(text).strip())
    if match is None:
        raise RuleError(
            "bad_percent", f'{quoted(text)} is not a percentage. Write it like "70%" or "2.5%".'
        )
    return Fraction(f"0{match[1]}.{match[2] or 0}") / 100


def format_percent(share: Fraction) -> str:
    whole, decimals = divmod(round(share * 10**6), 10**4)
    return f"{whole}.{decimals:04}".rstrip("0").rstrip(".") + "%"


def require_share(name: str, share: object) -> None:
    """Refuse anything but a fraction that a percentage states exactly."""
    if not isinstance(share, Fraction) or (share * 10**6).denominator != 1:
        raise RuleError(
            "bad_percent",
            f"{name} must be a Fraction, like Fraction('0.7'), with at most six decimals.",
        )
    if not 0 <= share <= 1:
        raise RuleError("bad_percent", f"{name} must be from 0% to 100%.")
