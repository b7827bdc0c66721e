"""Copying a casino, a few rows at a time, from either kind of database to either kind."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, MetaData, NullPool, create_engine, exc, func, select

from caribbean_stud.casino.progress import Progress
from caribbean_stud.casino.storage import migrations
from caribbean_stud.game.errors import RuleError

_ROWS = 1_000
_BACKUP = int.from_bytes(b"Stud")
"""In a file's header until it is played on: its seeds may have been revealed since."""


def copy(source: Connection, target: Connection, name: str, progress: Progress) -> None:
    """Into an empty database, which gets the source's format, however old."""
    migrations.upgrade(target, name, to=migrations.revision(source, name) or "base")
    shape = MetaData()
    shape.reflect(target)
    for table in reversed(shape.sorted_tables):
        target.execute(table.delete())  # the rows that a new casino starts with
    total = sum(
        source.scalar(select(func.count()).select_from(t)) or 0 for t in shape.sorted_tables
    )
    done = 0
    for table in shape.sorted_tables:
        with source.execute(select(table), execution_options={"yield_per": _ROWS}) as found:
            for rows in found.partitions():
                target.execute(table.insert(), [row._asdict() for row in rows])
                done += len(rows)
                progress("Copying", done / total)
        serial = table.autoincrement_column
        if serial is not None and target.dialect.name == "postgresql":
            sequence = func.pg_get_serial_sequence(table.name, serial.name)
            target.execute(select(func.setval(sequence, func.max(serial))))


def write_backup(source: Connection, file: Path, progress: Progress) -> None:
    """The file appears whole or not at all, and only its owner can read the decks in it."""
    _require_free(file)
    try:
        with scratch_folder(file.parent) as folder:
            draft = folder / "draft.db"
            draft.touch(mode=0o600)
            url = URL.create("sqlite", database=str(draft))
            with create_engine(url, poolclass=NullPool, hide_parameters=True).begin() as target:
                target.exec_driver_sql(f"PRAGMA application_id = {_BACKUP}")
                copy(source, target, str(file), progress)
            _require_free(file)
            draft.rename(file)
    except (OSError, exc.DBAPIError) as error:
        cause = error.strerror if isinstance(error, OSError) else str(error.orig).splitlines()[0]
        raise RuleError("no_backup", f"Cannot copy the casino to {file}: {cause}.") from None


def is_backup(db: Connection) -> bool:
    sqlite = db.dialect.name == "sqlite"
    return sqlite and db.exec_driver_sql("PRAGMA application_id").scalar() == _BACKUP


def put_in_play(db: Connection) -> None:
    db.exec_driver_sql("PRAGMA application_id = 0")


@contextmanager
def scratch_folder(within: Path) -> Iterator[Path]:
    """On the disk that has to have room in any case, and from which a file can be moved at once."""
    with tempfile.TemporaryDirectory(prefix="unfinished-", dir=within) as folder:
        yield Path(folder)


def _require_free(file: Path) -> None:
    if file.exists() or file.is_symlink():
        raise RuleError("file_exists", f"{file} already exists. Choose another name.")
