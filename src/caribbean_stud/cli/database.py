"""The `--database` option, and where the casino lives without it."""

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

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
    return given or user_data_path("caribbean-stud", appauthor=False) / "casino.db"
