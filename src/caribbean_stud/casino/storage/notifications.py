"""How the servers on a PostgreSQL database learn of each other's changes.

An announcement only saves them waiting for their next poll, so losing one does no harm.
"""

import json
from collections.abc import AsyncIterator, Mapping

from sqlalchemy import Connection, Engine, bindparam, func, select

from caribbean_stud.casino.storage.schema import casino
from caribbean_stud.casino.storage.statements import Statement

_CHANNEL = "caribbean_stud_tables"
_NOTIFY = Statement(select(func.pg_notify(_CHANNEL, bindparam("news"))))
_MARK = Statement(select(func.pg_current_snapshot(), casino.c.notes))


def announce(db: Connection, versions: Mapping[str, int]) -> None:
    if db.dialect.name == "postgresql":
        _NOTIFY.rows(db, news=json.dumps(versions))


def mark(db: Connection) -> str:
    """It stays the same for as long as nobody commits a change, other than to note the time."""
    [(snapshot, notes)] = _MARK.rows(db)
    _, next_transaction, in_progress = snapshot.split(":")
    return f"{int(next_transaction) - notes}:{in_progress}"


async def listen(engine: Engine) -> AsyncIterator[dict[str, int]]:
    """The new versions in each commit, by table, until there is a `ConnectionError`."""
    import psycopg

    _, options = engine.dialect.create_connect_args(engine.url)
    try:
        async with await psycopg.AsyncConnection.connect(autocommit=True, **options) as connection:
            await connection.execute(f"LISTEN {_CHANNEL}")
            async for notice in connection.notifies():
                yield json.loads(notice.payload)
    except psycopg.Error as error:
        raise ConnectionError(str(error).partition("\n")[0]) from None
