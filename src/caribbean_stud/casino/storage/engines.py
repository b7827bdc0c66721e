"""How each database is connected to. Nothing that matters is left to its defaults."""

import os
import sqlite3
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event

from caribbean_stud.game.errors import RuleError

_OLDEST_SQLITE = (3, 25)  # for window functions
# A plan is kept for the connection's life, and one made while a table was small would read it all.
# Where a whole table has to be read, the planner's penalty for that must not set off its compiler.
_PLANS = "SET enable_seqscan = off; SET jit = off; "
# A server whose machine has lost power must soon cease to count as running.
_LIVENESS = "SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 5; "
_FOR_WRITING = (
    "SET lock_timeout = '5s'; SET statement_timeout = '30s'; "
    # A frozen server must not hold a table, or the jackpot, against the others.
    "SET idle_in_transaction_session_timeout = '10s'; "
    "SELECT set_config('synchronous_commit', 'local', false) "
    "WHERE current_setting('synchronous_commit') = 'off'"
)
_POSTGRES_OPTIONS = {
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "30",
    "tcp_user_timeout": "10000",
}


def sqlite(url: URL, connections: int, *, writes: bool) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise RuleError(
            "old_sqlite",
            f"This Python has SQLite {sqlite3.sqlite_version}, and the casino needs "
            f"{_OLDEST_SQLITE[0]}.{_OLDEST_SQLITE[1]} or newer. Install a newer Python or SQLite.",
        )
    file = Path(str(url.database))
    # A reader makes two files beside the database, unless it is told that nobody can be writing.
    if not writes and _is_sealed(file):
        url = url.set(database=file.as_uri(), query={"immutable": "1", "uri": "true"})
    # Left alone, the driver begins too late to stop a lost update.
    engine = _engine(url, connections, paramstyle="named", connect_args={"isolation_level": None})

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA fullfsync = ON")  # on macOS, fsync stops at the drive's cache
        connection.execute("PRAGMA synchronous = FULL" if writes else "PRAGMA query_only = ON")

    return engine


def postgres(url: URL, connections: int, *, writes: bool) -> Engine:
    try:
        import psycopg
    except ImportError:
        raise RuleError(
            "missing_extra",
            'PostgreSQL needs the postgres extra. In the project folder: pip install ".[postgres]"',
        ) from None
    engine = _engine(url.update_query_dict(_POSTGRES_OPTIONS), connections)
    levels = psycopg.IsolationLevel

    @event.listens_for(engine, "connect")
    def prepare(connection: psycopg.Connection, _: object) -> None:
        connection.execute(_PLANS + _LIVENESS + (_FOR_WRITING if writes else ""))
        connection.commit()
        # A writer that has waited for a lock must see what the one before it committed.
        connection.isolation_level = levels.READ_COMMITTED if writes else levels.REPEATABLE_READ
        connection.read_only = None if writes else True

    return engine


def _is_sealed(file: Path) -> bool:
    """In a read-only folder, with no server's log beside it."""
    return file.is_file() and not (os.access(file.parent, os.W_OK) or Path(f"{file}-wal").exists())


def _engine(url: URL, connections: int, **options: object) -> Engine:
    return create_engine(
        url,
        pool_size=connections,
        max_overflow=0,
        hide_parameters=True,  # or an error would carry a deck into the log
        **options,
    )
