"""Where files go that nobody has named."""

import time
from itertools import count
from pathlib import Path

from platformdirs import user_data_path


def usual_database() -> Path:
    return user_data_path("caribbean-stud", appauthor=False) / "casino.db"


def beside(file: Path, label: str) -> Path:
    """A name that is free, like casino-before-upgrade-2026-03-01-2015.db."""
    stem = f"{file.stem}-{label}-{time.strftime('%Y-%m-%d-%H%M')}"
    names = (file.with_stem(f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    return next(name for name in names if not name.exists())
