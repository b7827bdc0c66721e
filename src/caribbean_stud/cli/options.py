"""Options that several commands share, and how their text is read."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.formats.rules_file import LARGEST_FILE
from caribbean_stud.game.rules import STANDARD, Rules

T = TypeVar("T")

RulesOption = Annotated[
    Path | None,
    typer.Option(
        "--rules", metavar="FILE", help="House rules, as `caribbean-stud rules` prints them."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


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


def load_rules(path: Path | None) -> Rules:
    return STANDARD if path is None else read_file(path, Rules.parse, LARGEST_FILE)
