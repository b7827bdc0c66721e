"""Options that several commands share, and how their text is read."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.formats.rules_file import LARGEST_FILE
from caribbean_stud.game.money import parse_money
from caribbean_stud.game.rules import STANDARD, Rules
from caribbean_stud.game.strategy import RULES_OF_THUMB

T = TypeVar("T")

RulesOption = Annotated[
    Path | None,
    typer.Option(
        "--rules", metavar="FILE", help="House rules, as `caribbean-stud rules` prints them."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
AnteOption = Annotated[str, typer.Option(metavar="DOLLARS", help="The ante.")]
MeterOption = Annotated[
    str | None, typer.Option(metavar="DOLLARS", help="The jackpot meter; by default, its seed.")
]
StrategyOption = Annotated[
    str, typer.Option(metavar="NAME", help=f"One of optimal, {', '.join(RULES_OF_THUMB)}.")
]


def read(label: str, parser: Callable[[str], T], text: str) -> T:
    """Parse one argument, and name it if it is refused: `read("--ante", parse_money, text)`."""
    try:
        return parser(text)
    except RuleError as error:
        raise RuleError(error.code, f"{label}: {error}") from None


def read_file(path: Path, parser: Callable[[bytes], T], largest: int) -> T:
    """Parse a file, reading only enough of an oversized one for the parser to refuse it."""
    try:
        with path.open("rb") as file:
            return parser(file.read(largest + 1))
    except OSError as error:
        raise RuleError("bad_file", f"Cannot read {path}: {error.strerror}.") from None
    except RuleError as error:
        raise RuleError(error.code, f"{path}: {error}") from None


def read_meter(text: str | None) -> int | None:
    return None if text is None else read("--meter", parse_money, text)


def load_rules(path: Path | None) -> Rules:
    return STANDARD if path is None else read_file(path, Rules.parse, LARGEST_FILE)
