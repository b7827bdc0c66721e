"""Links that carry a player to another browser: each works once, and not for long."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from caribbean_stud.casino.storage.browsers import hashed
from caribbean_stud.casino.storage.schema import links


class Link(NamedTuple):
    player: str
    table: str | None


def add(db: Connection, token: str, link: Link, now: float, seconds: int) -> None:
    db.execute(delete(links).where(links.c.expires_at <= now))
    row = {"token_hash": hashed(token), "player_id": link.player, "table_id": link.table}
    db.execute(insert(links).values(**row, expires_at=now + seconds))


def find(db: Connection, token: str, now: float) -> Link | None:
    alive = links.c.token_hash == hashed(token), links.c.expires_at > now
    row = db.execute(select(links.c.player_id, links.c.table_id).where(*alive)).first()
    return row and Link(*row)


def use_up(db: Connection, token: str) -> None:
    db.execute(delete(links).where(links.c.token_hash == hashed(token)))


def cancel(db: Connection, player: str) -> None:
    db.execute(delete(links).where(links.c.player_id == player))
