"""Telling the other servers on a PostgreSQL database that a table has changed.

This is only a hint that saves them waiting for their next poll, so losing one does no harm.
"""

import json
from collections.abc import AsyncIterator, Mapping

from sqlalchemy import URL, Connection, bindparam, func, select

_CHANNEL = "caribbean_stud_tables"
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("news")))


def announce(db: Connection, versions: Mapping[str, int]) -> None:
    if db.dialect.name == "postgresql":
        db.execute(_NOTIFY, {"news": json.dumps(versions)})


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
