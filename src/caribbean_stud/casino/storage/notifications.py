"""How the servers on a PostgreSQL database learn of each other's changes.

PostgreSQL loses an announcement only for a server that is not listening, which then polls.
"""

from collections.abc import AsyncIterator, Mapping
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, Engine, bindparam, func, select

from caribbean_stud.casino.storage.schema import casino
from caribbean_stud.casino.storage.statements import Statement

_TABLES, _SIGN_OUTS = "caribbean_stud_tables", "caribbean_stud_sign_outs"
_TABLES_AT_ONCE = 150  # an announcement must be under 8,000 bytes
_NOTIFY = Statement(select(func.pg_notify(bindparam("channel"), bindparam("news"))))
_MARK = Statement(select(func.pg_current_snapshot(), casino.c.notes))


class SignOut(NamedTuple):
    player: str | None
    """None if it may have been anyone."""


def announce(db: Connection, versions: Mapping[str, int]) -> None:
    listed = list(versions.items())
    for start in range(0, len(listed), _TABLES_AT_ONCE):
        _notify(db, _TABLES, orjson.dumps(dict(listed[start : start + _TABLES_AT_ONCE])).decode())


def announce_sign_out(db: Connection, player: str) -> None:
    _notify(db, _SIGN_OUTS, player)


def mark(db: Connection) -> str:
    """It stays the same for as long as nobody commits a change, other than to note the time."""
    [(snapshot, notes)] = _MARK.rows(db)
    _, next_transaction, in_progress = snapshot.split(":")
    return f"{int(next_transaction) - notes}:{in_progress}"


async def listen(engine: Engine) -> AsyncIterator[dict[str, int] | SignOut]:
    """Sign-outs, and each commit's new versions by table, until there is a `ConnectionError`."""
    import psycopg

    _, options = engine.dialect.create_connect_args(engine.url)
    try:
        async with await psycopg.AsyncConnection.connect(autocommit=True, **options) as connection:
            await connection.execute(f"LISTEN {_TABLES}; LISTEN {_SIGN_OUTS}")
            yield SignOut(None)  # while nobody was listening
            async for notice in connection.notifies():
                news = notice.payload
                yield SignOut(news) if notice.channel == _SIGN_OUTS else orjson.loads(news)
    except psycopg.Error as error:
        raise ConnectionError(str(error).partition("\n")[0]) from None


def _notify(db: Connection, channel: str, news: str) -> None:
    if db.dialect.name == "postgresql":
        _NOTIFY.rows(db, channel=channel, news=news)
