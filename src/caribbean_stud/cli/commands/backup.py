"""`caribbean-stud backup` and `restore`"""

from pathlib import Path
from typing import Annotated

import typer

from caribbean_stud.cli.database import DatabaseOption, database_or_default
from caribbean_stud.cli.printing.checks import show_backup, show_restored
from caribbean_stud.cli.printing.progress import progress_lines


def backup(
    file: Annotated[Path, typer.Argument(help="A new file.", show_default=False)],
    database: DatabaseOption = None,
) -> None:
    """Copy a casino into one file, and audit that. People may be playing."""
    from caribbean_stud.casino.backups import back_up

    file = file.expanduser()
    held = back_up(database_or_default(database), file, progress_lines())
    show_backup(file, held)
    if not held.ok:
        raise typer.Exit(1)


def restore(
    file: Annotated[Path, typer.Argument(help="What `backup` wrote.", show_default=False)],
    database: DatabaseOption = None,
) -> None:
    """Bring a backup back, with its open rounds refunded. No server may be running."""
    from caribbean_stud.casino import backups

    show_restored(backups.restore(file, database_or_default(database), progress_lines()))
