"""Transactions that lose no update, on SQLite and on PostgreSQL."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, exc

from caribbean_stud.casino.progress import Progress, unwatched
from caribbean_stud.casino.storage import copies, engines, folders, migrations, servers
from caribbean_stud.casino.storage.location import locate, shown
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.rules import Rules

READERS = 4
_POSTGRES_WRITERS = 3
_UNTRANSLATABLE, _FORBIDDEN = "22P05", "42501"


class Unavailable(RuleError):
    """The database did not answer. A write may or may not have been committed: retry it."""

    def __init__(self, name: str, reason: str) -> None:
        super().__init__("unavailable", f"Cannot use the database at {name}: {reason}")
        self.reason = reason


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
        self.revision: str | None = None
        """Its format when it was found."""
        self.backup: Path | None = None
        """Of it as it was found, if it has been migrated."""
        self._closing = ExitStack()

    @staticmethod
    def open(
        given: str | Path, progress: Progress = unwatched, *, back_up: bool = True
    ) -> Database:
        """Make the database or bring it up to date. A file is held against other servers."""
        database = Database(locate(given))
        with database.closed_if_refused():
            if not database.shared:
                database.claim_file()
                if not (file := Path(database.name)).exists():
                    file.touch(mode=0o600)  # it holds the decks in play
            # SQLite alters a table by making it anew, which its own foreign keys would forbid.
            database._pragma("foreign_keys = OFF")
            with database.writing() as db:
                database._migrate(db, progress, back_up)
            database._pragma("foreign_keys = ON")
            # Only now, so that a file which is refused is also untouched.
            database._pragma("journal_mode = WAL")
        return database

    @staticmethod
    def attach(given: str | Path, *, any_age: bool = False) -> Database:
        database = Database(locate(given))
        with database.closed_if_refused():
            name = database.name
            if not database.shared and not Path(name).is_file():
                raise RuleError("bad_database", f"There is no database at {name}.")
            with database.reading() as db:
                database.revision = migrations.revision(db, name)
            if database.revision is None:
                raise RuleError("bad_database", f"{name} is empty: it holds no casino.")
            if database.revision != migrations.LATEST and not any_age:
                message = f"{name} is from an earlier version. Run serve on it first."
                raise RuleError("old_database", message)
        return database

    def hold_to(self, rules: Rules) -> None:
        """From now on this is a running server's, which others must agree with."""
        for engine in (self.reader, self.writer) if self.shared else ():
            servers.hold_to(engine, rules)

    @contextmanager
    def closed_if_refused(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.close()
            raise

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
        except (exc.DBAPIError, exc.TimeoutError, driver.Error, servers.Superseded) as error:
            cause = getattr(error, "orig", error)
            reason, state = str(cause).partition("\n")[0], getattr(cause, "sqlstate", None)
            if state == _UNTRANSLATABLE:  # names are the only text that is not stored as ASCII
                message = "This server's database is not in UTF-8, and cannot hold that name."
                raise RuleError("bad_name", message) from None
            self.failing |= engine is self.writer
            advice = ". Its user must own it: createdb --owner USER" if state == _FORBIDDEN else ""
            raise Unavailable(self.name, reason + advice) from None

    def _pragma(self, setting: str) -> None:
        """For SQLite's one writer, outside any transaction."""
        if not self.shared:
            with self._explained(self.writer), self.writer.connect() as db:
                db.exec_driver_sql(f"PRAGMA {setting}")

    def _migrate(self, db: Connection, progress: Progress, back_up: bool) -> None:
        alone, self.revision = servers.alone(db), migrations.revision(db, self.name)
        if self.revision == migrations.LATEST:
            return
        if not alone:
            raise servers.other_version(self.name, "an older version")
        if self.revision and back_up:
            home = folders.usual_database() if self.shared else Path(self.name)
            self.backup = folders.beside(home, "before-upgrade")
            try:
                home.parent.mkdir(parents=True, exist_ok=True)
                copies.write_backup(db, self.backup, progress)
            except (OSError, RuleError) as error:
                message = f"{self.name} is not upgraded without a backup. {error}"
                raise RuleError("no_backup", message) from None
        migrations.upgrade(db, self.name)

    def claim_file(self) -> None:
        """Hold it against servers, until this is closed."""
        path = Path(self.name)
        if path.is_dir():
            raise RuleError("bad_database", f"{path} is a folder. Name a file, like casino.db.")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._closing.enter_context(FileLock(f"{path}.lock", timeout=0, thread_local=False))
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
