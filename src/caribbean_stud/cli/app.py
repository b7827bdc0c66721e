"""The commands, and the one place where bad input becomes a message and an exit status."""

import io
import os
import sys
from typing import Annotated, NoReturn

import typer

from caribbean_stud.cli.commands import (
    advise,
    audit,
    backup,
    odds,
    play,
    players,
    pocket,
    rules,
    serve,
    settle,
    simulate,
    verify,
)
from caribbean_stud.cli.printing.console import printable
from caribbean_stud.game.errors import RuleError

BAD_INPUT = 2
INTERRUPTED = 130

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

app.command()(serve.serve)
app.command()(pocket.pocket)
app.command()(play.play)
app.command()(advise.advise)
app.command()(odds.odds)
app.command()(simulate.simulate)
app.command()(settle.settle)
app.command()(verify.verify)
app.command()(audit.audit)
app.command()(backup.backup)
app.command()(backup.restore)
app.command()(players.players)
app.command()(rules.rules)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"caribbean-stud {version('caribbean-stud')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _options(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Caribbean Stud Poker for play money: a table for seven, a coach and exact odds."""
    if context.invoked_subcommand is None:
        print(context.get_help())


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every console has every letter
    try:
        # Outside its standalone mode, Typer raises usage errors and returns the exit status.
        status = app(prog_name="caribbean-stud", standalone_mode=False)
        print(end="", flush=True)
    except RuleError as error:
        _stop(BAD_INPUT, str(error))
    except typer.TyperException as error:
        _stop(BAD_INPUT, _usage_fault(error))
    except OSError as error:
        # Drop what is unwritten, or Python would fail on it again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(1)
        _stop(BAD_INPUT, str(error))
    if status == INTERRUPTED:
        _stop(INTERRUPTED, "Interrupted.")
    sys.exit(status)


def _usage_fault(error: typer.TyperException) -> str:
    message = " ".join(error.format_message().split())
    stop = "" if message.endswith((".", "?")) else "."
    command = getattr(getattr(error, "ctx", None), "command_path", "caribbean-stud")
    return f"{message}{stop} See '{command} --help'."


def _stop(status: int, message: str) -> NoReturn:
    print(printable(message), file=sys.stderr)
    sys.exit(status)
