"""`caribbean-stud play`: a solo practice game.

`scene` says what each of the `keys` does at the application's practice table. A scene is shown by
`felt` or `transcript`, in the same `words`.
"""

import secrets
from typing import Annotated

import typer

from caribbean_stud.cli.options import RulesOption, load_rules


def play(
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Deal the same cards as last time with N.")
    ] = None,
    rules_file: RulesOption = None,
) -> None:
    """Practise alone in the terminal, with a hint on a key."""
    from caribbean_stud.cli.commands.play.game import run

    run(load_rules(rules_file), secrets.randbelow(10**9) if seed is None else seed)
