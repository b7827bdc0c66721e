"""Transactions that lose no update, on SQLite and on PostgreSQL."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, exc

from caribbean_stud.casino.storage import engines, migrations
from caribbean_stud.casino.storage.location import locate, shown
from caribbean_stud.game.errors import RuleError

READERS = 4
_POSTGRES_WRITERS = 3
_UNTRANSLATABLE, _FORBIDDEN = "22P05", "42501"


class Unavailable(RuleError):
    """The database did not answer. A write may or may not have been committed: retry it."""


class Database:
    """`open` one to play on, or `attach` to one that a server may be using, to read it."""

    def __init__(self, url: URL) -> None:
        self.name = shown(url)
        self.shared = url.drivername != "sqlite"
        """Whether other processes may be writing to it."""
        self.writers = _POSTGRES_WRITERS if self.shared else 1
        engine = engines.postgres if self.shared else engines.sqlite
        self.writer = engine(url, self.writers, writes=True)
        self.reader = engine(url, READERS, writes=False)
        self.failing = False
        """A write has failed, and it is not yet known that one would succeed."""
        self._closing = ExitStack()

    @staticmethod
    def open(given: str | Path) -> Database:
        """Make the database or bring it up to date. A file is held against other servers."""
        database = Database(locate(given))
        with database._starting():
            if not database.shared:
                database._claim_file()
            # SQLite alters a table by making it anew, which its own foreign keys would forbid.
            database._pragma("foreign_keys = OFF")
            with database.writing() as db:
                migrations.upgrade(db, database.name)
            database._pragma("foreign_keys = ON")
            # Only now, so that a file which is refused is also untouched.
            database._pragma("journal_mode = WAL")
        return database

    @staticmethod
    def attach(given: str | Path) -> Database:
        database = Database(locate(given))
        with database._starting():
            if not database.shared and not Path(database.name).is_file():
                raise RuleError("bad_database", f"There is no database at {database.name}.")
            with database.reading() as db:
                migrations.require_current(db, database.name)
        return database

    def writing(self) -> AbstractContextManager[Connection]:
        """SQLite locks the whole file at once; on PostgreSQL, rows are locked FOR UPDATE."""
        return self._transaction(self.writer, "BEGIN IMMEDIATE")

    def reading(self) -> AbstractContextManager[Connection]:
        """The database as it stood at one moment."""
        return self._transaction(self.reader, "BEGIN")

    def close(self) -> None:
        self.reader.dispose()
        self.writer.dispose()
        self._closing.close()

    @contextmanager
    def _transaction(self, engine: Engine, sqlite_begin: str) -> Iterator[Connection]:
        with self._explained(engine), engine.connect() as db, db.begin():
            if not self.shared:
                db.dialect.do_execute_no_params(db.connection.cursor(), sqlite_begin)
            yield db

    @contextmanager
    def _explained(self, engine: Engine) -> Iterator[None]:
        driver = self.writer.dialect.loaded_dbapi
        try:
            yield
        except (exc.IntegrityError, driver.IntegrityError):
            raise  # a broken key or an overdraft is a fault of ours, which no retry mends
        except (exc.DBAPIError, exc.TimeoutError, driver.Error) as error:
            cause = getattr(error, "orig", error)
            reason, state = str(cause).partition("\n")[0], getattr(cause, "sqlstate", None)
            if state == _UNTRANSLATABLE:  # names are the only text that is not stored as ASCII
                message = "This server's database is not in UTF-8, and cannot hold that name."
                raise RuleError("bad_name", message) from None
            self.failing |= engine is self.writer
            advice = ". Its user must own it: createdb --owner USER" if state == _FORBIDDEN else ""
            message = f"Cannot use the database at {self.name}: {reason}{advice}"
            raise Unavailable("unavailable", message) from None

    def _pragma(self, setting: str) -> None:
        """For SQLite's one writer, outside any transaction."""
        if not self.shared:
            with self._explained(self.writer), self.writer.connect() as db:
                db.exec_driver_sql(f"PRAGMA {setting}")

    @contextmanager
    def _starting(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.close()
            raise

    def _claim_file(self) -> None:
        path = Path(self.name)
        if path.is_dir():
            raise RuleError("bad_database", f"{path} is a folder. Name a file, like casino.db.")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._closing.enter_context(FileLock(f"{path}.lock", timeout=0, thread_local=False))
            if not path.exists():
                path.touch(mode=0o600)  # it holds the decks in play
        except Timeout:
            raise RuleError(
                "database_in_use",
                f"Another server is using {path}. Stop it, or choose another --database; "
                "to run several servers, use PostgreSQL.",
            ) from None
        except OSError as error:
            raise RuleError(
                "bad_database",
                f"Cannot write to {path.parent}: {error.strerror}. "
                "Choose another place with --database.",
            ) from None
