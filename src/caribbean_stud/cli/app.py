"""The commands, and the one place where bad input becomes a message and an exit status."""

import sys
from typing import Annotated

import typer

from caribbean_stud.cli import rules
from caribbean_stud.game.errors import RuleError

BAD_INPUT = 2
INTERRUPTED = 130

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, no_args_is_help=True)

app.command()(rules.rules)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"caribbean-stud {version('caribbean-stud')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Caribbean Stud Poker for play money: a table for seven, a coach and exact odds."""


def main() -> None:
    try:
        app(prog_name="caribbean-stud")
    except RuleError as error:
        print(error, file=sys.stderr)
        sys.exit(BAD_INPUT)
