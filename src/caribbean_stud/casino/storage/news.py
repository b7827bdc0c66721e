"""Telling the other servers on a PostgreSQL database that a table has changed.

This is only a hint that saves them waiting for their next poll, so losing one does no harm.
"""

from collections.abc import AsyncIterator

from sqlalchemy import URL, Connection, bindparam, func, select

_CHANNEL = "caribbean_stud_tables"
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("news")))


def announce(db: Connection, table: str, version: int) -> None:
    if db.dialect.name == "postgresql":
        db.execute(_NOTIFY, {"news": f"{table} {version}"})


async def listen(url: URL) -> AsyncIterator[tuple[str, int]]:
    """Each table's id and new version as it is committed, until the connection is lost."""
    import psycopg

    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    try:
        async with await psycopg.AsyncConnection.connect(
            address, autocommit=True, connect_timeout=3
        ) as connection:
            await connection.execute(f"LISTEN {_CHANNEL}")
            async for notice in connection.notifies():
                table, version = notice.payload.split()
                yield table, int(version)
    except psycopg.Error:
        return
