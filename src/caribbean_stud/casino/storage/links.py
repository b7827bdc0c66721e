"""Links that carry a player to another browser: each works once, and not for long."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, delete, insert, select

from caribbean_stud.casino.storage.players import hashed
from caribbean_stud.casino.storage.schema import links
from caribbean_stud.game.errors import RuleError

LINK_SECONDS = 10 * 60


class Link(NamedTuple):
    player: str
    table: str | None


def add(db: Connection, token: str, link: Link, now: float) -> None:
    db.execute(delete(links).where(links.c.expires_at <= now))
    row = {"token_hash": hashed(token), "player_id": link.player, "table_id": link.table}
    db.execute(insert(links).values(**row, expires_at=now + LINK_SECONDS))


def read(db: Connection, token: str, now: float) -> Link:
    return _one(db, select(links.c.player_id, links.c.table_id).where(*_alive(token, now)))


def use(db: Connection, token: str, now: float) -> Link:
    """In one statement, so that of two who claim it together only one succeeds."""
    used = delete(links).where(*_alive(token, now))
    return _one(db, used.returning(links.c.player_id, links.c.table_id))


def _alive(token: str, now: float) -> list[Any]:
    return [links.c.token_hash == hashed(token), links.c.expires_at > now]


def _one(db: Connection, statement: Executable) -> Link:
    row = db.execute(statement).one_or_none()
    if row is None:
        raise RuleError(
            "bad_link", "This link is wrong, has been used, or is over ten minutes old."
        )
    return Link(*row)
