"""Money is a whole number of a currency's smallest unit. Here it is read and written as typed."""

import re
from dataclasses import dataclass
from fractions import Fraction

from caribbean_stud.game.currencies import CURRENCIES, USD, marked_by
from caribbean_stud.game.errors import RuleError, quoted, require_type
from caribbean_stud.game.fullwidth import narrowed

DOLLAR = 100
MOST_MONEY = 10**14
"""Every amount up to this is exact as a JSON number."""

WHOLE_NUMBER = r"[1-9][0-9]{0,2}(?:,[0-9]{3}){1,6}|[0-9]{1,20}"
_NUMBER = re.compile(rf"(?=\.?[0-9])({WHOLE_NUMBER})?(?:\.([0-9]+))?")
_MARKED = re.compile(r"([^0-9.,\s천만−-]*)\s?(.*?(?:k(?![a-z]))?)\s?([^0-9.,\s천만억]*)", re.DOTALL)
_MULTIPLES = {"억": 10**8, "만": 10**4, "천": 10**3, "k": 10**3}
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
    """Read `10`, `$1,000`, `12.50`, `5k`, `50p` or `1만 5천원`. Nothing is rounded or guessed."""
    require_type("An amount to parse", text, str, "text, like '12.50'")
    typed, ours = narrowed(text).strip().lower(), CURRENCIES[currency]
    if re.fullmatch(r"00+|0*(?:,[0-9]{3})+", typed):
        # All that a shell leaves of $100 or $10,000, which must not pass for nothing.
        raise RuleError(
            "bad_money", f"{quoted(text)} has lost its first digit. In a shell, leave out the $."
        )
    try:
        if currency == "GBP" and re.fullmatch("[0-9]{1,2}p", typed):
            return int(typed[:-1])
        amount = _number(_unmarked(typed, currency), currency) * ours.unit
        if amount.denominator > 1:
            raise ValueError(f"is finer than {ours.smallest}")
        if amount > MOST_MONEY:
            raise ValueError(f"is more than {format_money(MOST_MONEY, currency)}")
    except ValueError as fault:
        like = f"10, {ours.sign}1,000 or 12.50" if ours.decimals else f"5000 or {ours.sign}5,000"
        raise RuleError("bad_money", f"{quoted(text)} {fault}. Write it like {like}.") from None
    return int(amount)


def _unmarked(typed: str, currency: str) -> str:
    """The amount without the currency's sign or name, before or after it."""
    name = CURRENCIES[currency].name
    match = len(typed) <= _LONGEST_AMOUNT and _MARKED.fullmatch(typed)
    if not match or (match[1] and match[3]):
        raise ValueError(f"is not an amount in {name}")
    mark = match[1] or match[3]
    if mark and currency not in (meant := marked_by(mark)):
        other = f"is in {CURRENCIES[meant[0]].name}, not" if meant else "is not an amount in"
        raise ValueError(f"{other} {name}")
    return match[2]


def _number(typed: str, currency: str, multiples: str = "".join(_MULTIPLES)) -> Fraction:
    """`multiples` are those that may still come: 3억 5천만 is (3)억 and (5천)만."""
    for place, mark in enumerate(multiples):
        many, found, rest = (part.strip() for part in typed.partition(mark))
        if found and not (mark == "k" and (rest or not many)):
            smaller = multiples[place + 1 :].removesuffix("k")
            more = _number(rest, currency, smaller) if rest else Fraction(0)
            times = _number(many, currency, smaller) if many else Fraction(1)
            # In speech 1만5 is 1만 5천, and 1억 5천 is 1억 5천만.
            least = _MULTIPLES["만"] if mark == "억" else 10
            if rest and not least <= more < _MULTIPLES[mark]:
                raise ValueError(f"is ambiguous after {mark}")
            return times * _MULTIPLES[mark] + more
    match = _NUMBER.fullmatch(typed)
    if match is None:
        if typed.startswith(("-", "−")):
            raise ValueError("is negative")
        if re.fullmatch(r"[0-9.]*,[0-9.,]*", typed):
            raise ValueError("is ambiguous: a comma only separates thousands")
        raise ValueError(f"is not an amount in {CURRENCIES[currency].name}")
    decimals = match[2] or "0"
    if len(decimals) > 2:
        # 1.000 is a thousand in much of the world, so even zeros are not dropped.
        finer = decimals[2:].strip("0")
        fault = f"is finer than {CURRENCIES[currency].smallest}" if finer else "is ambiguous"
        raise ValueError(f"{fault}: use at most two decimals")
    return Fraction(f"{(match[1] or '0').replace(',', '')}.{decimals}")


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
