"""Tables of figures."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction

from rich.table import Table
from rich.text import Text

from caribbean_stud.cli.printing.console import console
from caribbean_stud.game.settlement import Outcome

OUTCOME_NAMES = {
    Outcome.WIN: "Win",
    Outcome.NO_QUALIFY: "Dealer does not qualify",
    Outcome.PUSH: "Push",
    Outcome.FOLD: "Fold",
    Outcome.LOSE: "Dealer wins",
}


def trusted(value: float | Fraction) -> Fraction:
    """All of an exact figure, and twelve digits of a float, whose last few are noise."""
    return Fraction(f"{value:.12g}" if isinstance(value, float) else value)


def figure(value: float | Fraction, decimals: int, *, signed: bool = False) -> str:
    digits = Decimal(f"{round(abs(trusted(value)) * 10**decimals)}e-{decimals}")
    return f"{'-' if value < 0 else '+' * signed}{digits:,f}"


def percent(share: float | Fraction, decimals: int = 4) -> str:
    return f"{figure(100 * share, decimals)}%"


def show_table(headings: Sequence[str], rows: Iterable[Sequence[str | Text]]) -> None:
    """Names on the left and figures on the right, after a blank line."""
    table = Table(headings[0], box=None, pad_edge=False, show_header=any(headings))
    for heading in headings[1:]:
        table.add_column(heading, justify="right")
    for row in rows:
        table.add_row(*row)
    show_uncut(table)


def show_uncut(table: Table) -> None:
    """At its natural width, since a narrow terminal would otherwise cut digits."""
    table.width = console.measure(table, options=console.options.update_width(1000)).maximum
    console.print(Text(), table, crop=False)
