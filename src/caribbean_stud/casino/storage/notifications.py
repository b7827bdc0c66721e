"""How the servers on a PostgreSQL database learn of each other's changes.

An announcement only saves them waiting for their next poll, so losing one does no harm.
"""

import json
from collections.abc import AsyncIterator, Mapping

from sqlalchemy import URL, Connection, bindparam, func, select

from caribbean_stud.casino.storage.statements import Statement

_CHANNEL = "caribbean_stud_tables"
_NOTIFY = Statement(select(func.pg_notify(_CHANNEL, bindparam("news"))))
_MARK = select(func.pg_current_snapshot())


def announce(db: Connection, versions: Mapping[str, int]) -> None:
    if db.dialect.name == "postgresql":
        _NOTIFY.rows(db, news=json.dumps(versions))


def mark(db: Connection) -> str:
    """It stays the same for as long as nobody commits a change."""
    return str(db.execute(_MARK).scalar_one())


async def listen(url: URL) -> AsyncIterator[dict[str, int]]:
    """The new versions in each commit, by table, until the connection is lost."""
    import psycopg

    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    try:
        async with await psycopg.AsyncConnection.connect(
            address, autocommit=True, connect_timeout=3
        ) as connection:
            await connection.execute(f"LISTEN {_CHANNEL}")
            async for notice in connection.notifies():
                yield json.loads(notice.payload)
    except psycopg.Error:
        return
