"""Money is integer cents. People type dollars and percentages; here they are read and written."""

import re
from dataclasses import dataclass
from fractions import Fraction

from caribbean_stud.game.errors import RuleError, quoted, require_type
from caribbean_stud.game.fullwidth import narrowed

DOLLAR = 100
MOST_MONEY = 10**12 * DOLLAR
"""Every amount up to this is exact as a JSON number."""

WHOLE_NUMBER = r"[1-9][0-9]{0,2}(?:,[0-9]{3}){1,6}|[0-9]{1,20}"
_MONEY = re.compile(rf"\$?\s?(?=\.?[0-9])({WHOLE_NUMBER})?(?:\.([0-9]+))?")
_PERCENT = re.compile(r"(?=\.?[0-9])([0-9]{0,3})(?:\.([0-9]{1,4}))?\s?%")


@dataclass(frozen=True, slots=True)
class Share:
    """A jackpot prize that is a part of the meter. A plain int is a prize in cents."""

    of_meter: Fraction

    def __post_init__(self) -> None:
        require_share("A share of the meter", self.of_meter)


def dollars(amount: int) -> int:
    return amount * DOLLAR


def parse_money(text: str) -> int:
    """The cents in `10`, `$10`, `1,000` or `12.50`. Nothing is rounded or guessed."""
    require_type("An amount to parse", text, str, "text, like '12.50'")
    typed = narrowed(text).strip()
    if re.fullmatch(r"00+|0*(?:,[0-9]{3})+", typed):
        # All that a shell leaves of $100 or $10,000, which must not pass for nothing.
        raise RuleError(
            "bad_money", f"{quoted(text)} has lost its first digit. In a shell, leave out the $."
        )
    match = _MONEY.fullmatch(typed)
    if match is None:
        if re.match(r"\$?[-−]", typed):
            raise _bad_money(text, "is negative")
        if re.fullmatch(r"\$?[0-9.]*,[0-9.,]*", typed):
            raise _bad_money(text, "is ambiguous: a comma only separates thousands")
        raise _bad_money(text, "is not an amount in dollars")
    whole, decimals = match[1] or "0", match[2] or ""
    if len(decimals) > 2:
        # 1.000 is a thousand in much of the world, so even zeros are not dropped.
        finer = "is finer than a cent" if decimals[2:].strip("0") else "is ambiguous"
        raise _bad_money(text, f"{finer}: use at most two decimals")
    cents = dollars(int(whole.replace(",", ""))) + int(decimals.ljust(2, "0"))
    if cents > MOST_MONEY:
        raise _bad_money(text, f"is more than {format_money(MOST_MONEY)}")
    return cents


def _bad_money(text: str, fault: str) -> RuleError:
    return RuleError("bad_money", f"{quoted(text)} {fault}. Write it like 10, $1,000 or 12.50.")


def format_money(cents: int, *, signed: bool = False) -> str:
    """`$1,000` or `-$12.50`; with `signed`, `+$10`."""
    whole, odd = divmod(abs(cents), DOLLAR)
    sign = "-" if cents < 0 else "+" if signed and cents else ""
    return f"{sign}${whole:,}" + (f".{odd:02}" if odd else "")


def require_cents(name: str, cents: object, *, least: int = 0) -> None:
    """Refuse anything but an amount of money from `least` upward."""
    if type(cents) is not int:
        raise RuleError("bad_money", f"{name} must be an int, in cents, not {quoted(cents)}.")
    if cents < least:
        raise RuleError("bad_money", f"{name} must be at least {format_money(least)}.")
    if cents > MOST_MONEY:
        raise RuleError("bad_money", f"{name} must be at most {format_money(MOST_MONEY)}.")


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
