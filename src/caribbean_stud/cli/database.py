"""The `--database` option, and where the casino lives without it."""

from pathlib import Path
from typing import Annotated

import typer

from caribbean_stud.casino.storage.folders import usual_database

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="PATH_OR_URL",
        help="An SQLite file or a postgresql:// URL.",
        show_default="casino.db in your data folder",
    ),
]


def database_or_default(given: str | None) -> str | Path:
    return given or usual_database()
