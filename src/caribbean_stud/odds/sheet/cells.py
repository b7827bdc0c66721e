"""What a sheet is made of, and rounding that keeps its totals."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import floor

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


@dataclass(frozen=True)
class Sheet:
    language: Language
    title: str
    note: str
    sections: Sequence[Section]


def rounded(value: Fraction, places: int = 6) -> Decimal:
    """From text, since Decimal's own arithmetic keeps only 28 digits."""
    return Decimal(f"{round(value * 10**places)}e-{places}")


def percent(ratio: Fraction) -> Percent:
    return Percent(rounded(ratio, 8))


def brief(value: Fraction) -> int | Decimal:
    return int(value) if value.denominator == 1 else rounded(value)


def with_total(parts: Sequence[Fraction]) -> list[Decimal]:
    """The parts and then their sum. Those nearest to the next place go up, until they add up."""
    scaled = [part * 10**PLACES for part in parts]
    total, floors = round(sum(scaled)), [floor(part) for part in scaled]
    for n in sorted(range(len(parts)), key=lambda n: floors[n] - scaled[n])[: total - sum(floors)]:
        floors[n] += 1
    return [rounded(Fraction(each, 10**PLACES), PLACES) for each in (*floors, total)]
