"""Options that several commands share, and how their text is read."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.formats.rules_file import LARGEST_FILE
from caribbean_stud.game.money import parse_money
from caribbean_stud.game.rules import PRESETS, STANDARD, Rules
from caribbean_stud.game.strategy import RULES_OF_THUMB

T = TypeVar("T")

_LONGEST_NAME = 40

RulesOption = Annotated[
    Path | None,
    typer.Option(
        "--rules", metavar="FILE", help=f"A rules file, or a preset: {', '.join(PRESETS)}."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
AnteOption = Annotated[
    str | None,
    typer.Option(metavar="AMOUNT", help="By default $10, or the nearest that the table takes."),
]
MeterOption = Annotated[
    str | None, typer.Option(metavar="AMOUNT", help="The jackpot meter; by default, its seed.")
]
StrategyOption = Annotated[
    str, typer.Option(metavar="NAME", help=f"One of optimal, {', '.join(RULES_OF_THUMB)}.")
]


def read(label: str, parser: Callable[[str], T], text: str) -> T:
    """Parse one argument, and name it if it is refused: `read("--up", parse_cards, text)`."""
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


def write_file(path: Path, contents: bytes) -> None:
    try:
        path.write_bytes(contents)
    except OSError as error:
        raise RuleError("bad_file", f"Cannot write {path}: {error.strerror}.") from None


def read_money(label: str, text: str, rules: Rules) -> int:
    return read(label, lambda typed: parse_money(typed, rules.currency), text)


def read_ante(text: str | None, rules: Rules) -> int:
    return rules.usual_ante if text is None else read_money("--ante", text, rules)


def read_meter(text: str | None, rules: Rules) -> int | None:
    return None if text is None else read_money("--meter", text, rules)


def load_rules(path: Path | None) -> Rules:
    """A file comes before a preset of the same name."""
    if path is None:
        return STANDARD
    if path.suffix or path.name != str(path) or len(path.name) > _LONGEST_NAME or path.exists():
        return read_file(path, Rules.parse, LARGEST_FILE)
    return read(f"Cannot read {path}: No such file", Rules.preset, str(path))
