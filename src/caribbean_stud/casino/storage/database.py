"""Transactions that lose no update, on SQLite and on PostgreSQL."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc

from caribbean_stud.casino.storage import migrations
from caribbean_stud.casino.storage.location import locate, shown
from caribbean_stud.game.errors import RuleError

READERS = 4
_POSTGRES_WRITERS = 3
# A plan is kept for the connection's life, and one made while a table was small would read it all.
# Where a whole table has to be read, the planner's penalty for that must not set off its compiler.
_POSTGRES_PLANS = "SET enable_seqscan = off; SET jit = off; "
_POSTGRES_TIMEOUTS = (
    "SET lock_timeout = '5s'; SET statement_timeout = '30s'; "
    # A frozen server must not hold a table, or the jackpot, against the others.
    "SET idle_in_transaction_session_timeout = '10s'"
)


class Unavailable(RuleError):
    """The database did not answer. A write may or may not have been committed: retry it."""


class Database:
    """`open` one to play on, or `attach` to one that a server may be using, to read it."""

    def __init__(self, url: URL) -> None:
        self.name = shown(url)
        self.shared = url.drivername != "sqlite"
        """Whether other processes may be writing to it."""
        self.writers = _POSTGRES_WRITERS if self.shared else 1
        engine = _postgres if self.shared else _sqlite
        self.writer = engine(url, self.writers, writes=True)
        self.reader = engine(url, READERS, writes=False)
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
        with self._explained(), engine.begin() as db:
            if not self.shared:
                db.dialect.do_execute_no_params(db.connection.cursor(), sqlite_begin)
            yield db

    @contextmanager
    def _explained(self) -> Iterator[None]:
        driver = self.writer.dialect.loaded_dbapi
        try:
            yield
        except (exc.IntegrityError, driver.IntegrityError):
            raise  # a broken key or an overdraft is a fault of ours, which no retry mends
        except (exc.DBAPIError, exc.TimeoutError, driver.Error) as error:
            reason = str(getattr(error, "orig", error)).partition("\n")[0]
            message = f"Cannot use the database at {self.name}: {reason}"
            raise Unavailable("unavailable", message) from None

    def _pragma(self, setting: str) -> None:
        """For SQLite's one writer, outside any transaction."""
        if not self.shared:
            with self._explained(), self.writer.connect() as db:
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


def _sqlite(url: URL, connections: int, *, writes: bool) -> Engine:
    # Left alone, the driver begins too late to stop a lost update.
    engine = _engine(url, connections, {"isolation_level": None})

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL" if writes else "PRAGMA query_only = ON")

    return engine


def _postgres(url: URL, connections: int, *, writes: bool) -> Engine:
    try:
        import psycopg
    except ImportError:
        raise RuleError(
            "missing_extra",
            'PostgreSQL needs the postgres extra. In the project folder: pip install ".[postgres]"',
        ) from None
    engine = _engine(url, connections, {"connect_timeout": 3, "tcp_user_timeout": 10_000})

    @event.listens_for(engine, "connect")
    def prepare(connection: psycopg.Connection, _: object) -> None:
        connection.execute(_POSTGRES_PLANS + (_POSTGRES_TIMEOUTS if writes else ""))
        connection.commit()
        if not writes:
            connection.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
            connection.read_only = True

    return engine


def _engine(url: URL, connections: int, connect_args: dict[str, object]) -> Engine:
    return create_engine(
        url,
        connect_args=connect_args,
        paramstyle="named" if url.drivername == "sqlite" else "pyformat",
        pool_size=connections,
        max_overflow=0,
        hide_parameters=True,  # or an error would carry a deck into the log
    )
