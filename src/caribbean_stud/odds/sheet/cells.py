"""What a sheet is made of, and rounding that keeps its totals."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction
from math import floor

from caribbean_stud.game.currencies import CURRENCIES
from caribbean_stud.odds.sheet.words import Language

PLACES = 12


class Percent(Decimal):
    """A plain ratio in a spreadsheet, and a percentage in print."""


Cell = str | int | Decimal


@dataclass(frozen=True)
class Section:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    text: Sequence[str] = ()
    """Paragraphs, which follow the table. A section with no columns has only these."""


@dataclass(frozen=True)
class Sheet:
    language: Language
    title: str
    note: str
    sections: Sequence[Section]
    day: date | None = None


def rounded(value: Fraction, places: int = 6) -> Decimal:
    """From text, since Decimal's own arithmetic keeps only 28 digits."""
    return Decimal(f"{round(value * 10**places)}e-{places}")


def percent(ratio: Fraction, places: int = 8) -> Percent:
    return Percent(rounded(ratio, places))


def brief(value: Fraction, places: int = 6) -> int | Decimal:
    return int(value) if value.denominator == 1 else rounded(value, places)


def amount(money: int, currency: str) -> Decimal:
    ours = CURRENCIES[currency]
    return rounded(Fraction(money, ours.unit), ours.decimals)


def in_words(value: Fraction) -> str:
    """A figure for a sentence, with no zeros at its end."""
    return f"{rounded(value):,f}".rstrip("0").removesuffix(".")


def with_total(parts: Sequence[Fraction]) -> list[Decimal]:
    """The parts and then their sum. Those nearest to the next place go up, until they add up."""
    scaled = [part * 10**PLACES for part in parts]
    total, floors = round(sum(scaled)), [floor(part) for part in scaled]
    for n in sorted(range(len(parts)), key=lambda n: floors[n] - scaled[n])[: total - sum(floors)]:
        floors[n] += 1
    return [rounded(Fraction(each, 10**PLACES), PLACES) for each in (*floors, total)]
