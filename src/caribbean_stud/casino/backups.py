"""Backing a casino up as one SQLite file, and restoring that into either kind of database."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, inspect

from caribbean_stud.casino.audit import Audit, audit
from caribbean_stud.casino.progress import Progress, unwatched
from caribbean_stud.casino.redeal import redeal
from caribbean_stud.casino.storage import access, copies, folders, migrations, servers
from caribbean_stud.casino.storage.database import Database, Unavailable
from caribbean_stud.casino.storage.location import locate
from caribbean_stud.game.errors import RuleError

_PARTS = ("", "-wal", "-shm", "-journal")
"""Of an SQLite database. A log that was left behind would be played into the new one."""


class Restored(NamedTuple):
    database: str
    held: Audit
    refunded: int
    """Rounds."""
    moved_aside: Path | None


def back_up(given: str | Path, file: Path, progress: Progress = unwatched) -> Audit:
    """One moment of a casino, which may be playing. Returns the audit of what was written."""
    with closing(Database.attach(given, any_age=True)) as source, source.reading() as db:
        copies.write_backup(db, file, progress)
    if source.revision == migrations.LATEST:
        with closing(Database.attach(file)) as written:
            return audit(written, progress)
    # It stays in the format of the version that made it, so that version can open it too.
    with copies.scratch_folder(file.parent) as folder, _staged(file, folder, progress) as staged:
        return audit(staged, progress)


def restore(file: Path, given: str | Path, progress: Progress = unwatched) -> Restored:
    """All the work is done on a copy, so a refusal leaves everything as it was."""
    with ExitStack() as stack:
        target = stack.enter_context(closing(Database(locate(given))))
        if target.shared:
            with target.writing() as db:
                _require_vacant(target, db)
        else:
            target.claim_file()
        home = folders.usual_database() if target.shared else Path(target.name)
        home.parent.mkdir(parents=True, exist_ok=True)
        folder = stack.enter_context(copies.scratch_folder(home.parent))
        with _staged(file, folder, progress) as staged:
            held = audit(staged, progress)
            if not held.ok:
                raise _damaged(file, f"its books are wrong. {held.findings[0].message}")
            refunded = redeal(staged)
            if target.shared:
                with staged.reading() as source, target.writing() as db:
                    _require_vacant(target, db)
                    copies.copy(source, db, target.name, progress)
        aside = None if target.shared else _replace(home, Path(staged.name))
    return Restored(target.name, held, refunded, aside)


@contextmanager
def _staged(file: Path, folder: Path, progress: Progress) -> Iterator[Database]:
    """A copy of a sound backup, in today's format."""
    copy = folder / "casino.db"
    try:
        with closing(Database.attach(file, any_age=True)) as source, source.reading() as db:
            progress("Checking", 0)
            if db.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
                raise _damaged(file, "SQLite's own check fails.")
            if db.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise _damaged(file, "some of its rows are missing.")
            copies.write_backup(db, copy, progress)
    except Unavailable as error:
        raise _damaged(file, f"{error.reason}.") from None
    with closing(Database.open(copy, back_up=False)) as staged:
        yield staged


def _require_vacant(target: Database, db: Connection) -> None:
    if not servers.alone(db):
        raise RuleError("database_in_use", f"A server is running on {target.name}. Stop it first.")
    if inspect(db).get_table_names():
        raise RuleError(
            "database_not_empty",
            f"{target.name} is not empty, and was not changed. Make a new one with "
            "createdb --owner USER --encoding UTF8 --template template0 NAME",
        )


def _replace(old: Path, new: Path) -> Path | None:
    access.carry_over(old, new)
    aside = folders.beside(old, "before-restore")
    there = [part for part in _PARTS if Path(f"{old}{part}").exists()]
    for part in there:
        Path(f"{old}{part}").rename(f"{aside}{part}")
    new.rename(old)
    return aside if there else None


def _damaged(file: Path, why: str) -> RuleError:
    return RuleError("bad_backup", f"{file} is damaged, or is no backup: {why}")
