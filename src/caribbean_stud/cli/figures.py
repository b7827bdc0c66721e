"""What `advise`, `odds` and `simulate` share: their options, and figures laid out for people."""

from __future__ import annotations

import gc
import os
import re
import signal
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Table
from rich.text import Text

from caribbean_stud.cli.options import read
from caribbean_stud.cli.output import console, notices
from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.fullwidth import narrowed
from caribbean_stud.game.money import WHOLE_NUMBER, parse_money
from caribbean_stud.game.settlement import Outcome
from caribbean_stud.game.strategy import RULES_OF_THUMB

if TYPE_CHECKING:
    from caribbean_stud.odds.analysis import Line

AnteOption = Annotated[str, typer.Option(metavar="DOLLARS", help="The ante.")]
MeterOption = Annotated[
    str | None, typer.Option(metavar="DOLLARS", help="The jackpot meter; by default, its seed.")
]
StrategyOption = Annotated[
    str, typer.Option(metavar="NAME", help=f"One of optimal, {', '.join(RULES_OF_THUMB)}.")
]

OUTCOME_NAMES = {
    Outcome.WIN: "Win",
    Outcome.NO_QUALIFY: "Dealer does not qualify",
    Outcome.PUSH: "Push",
    Outcome.FOLD: "Fold",
    Outcome.LOSE: "Dealer wins",
}

_POWERS = {"k": 3, "thousand": 3, "m": 6, "million": 6, "b": 9, "billion": 9}
_SCALED = re.compile(r"([0-9]{1,20}(?:\.[0-9]{1,20})?)(?:e\+?([0-9]{1,2})| ?([a-z]+))")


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


def read_meter(text: str | None) -> int | None:
    return None if text is None else read("--meter", parse_money, text)


@contextmanager
def compiling() -> Iterator[None]:
    """Explain the wait, if the block has to compile anything."""
    from caribbean_stud.odds.compiler import on_compile

    sys.unraisablehook = _stop_if_interrupted
    with on_compile(lambda: notices.print("Compiling for this computer. Later runs skip this.")):
        yield
    gc.freeze()  # or a quarter of a short run goes on collecting Numba's objects at exit


def _stop_if_interrupted(lost: sys.UnraisableHookArgs) -> None:
    """Ctrl-C inside one of the compiler's callbacks cannot be raised, and the run would go on."""
    if lost.exc_type is KeyboardInterrupt:
        notices.show_cursor()
        notices.print("Interrupted.")
        os._exit(128 + signal.SIGINT)
    sys.__unraisablehook__(lost)


def line_json(line: Line) -> dict[str, object]:
    return {
        "outcome": line.outcome,
        "category": line.category,
        "net": float(line.net),
        "deals": line.deals,
        "chance": float(line.chance),
    }


def percent(share: float | Fraction, decimals: int = 4) -> str:
    return f"{float(share):,.{decimals}%}"


def show_table(headings: Sequence[str], rows: Iterable[Sequence[str | Text]]) -> None:
    """Names on the left and figures on the right, after a blank line."""
    table = Table(headings[0], box=None, pad_edge=False, show_header=any(headings))
    for heading in headings[1:]:
        table.add_column(heading, justify="right")
    for row in rows:
        table.add_row(*row)
    # At its natural width, since a narrow terminal would otherwise cut digits.
    table.width = console.measure(table, options=console.options.update_width(1000)).maximum
    console.print(Text(), table, crop=False)
