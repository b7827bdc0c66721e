"""Guests: a name, and the hash of a secret token for each of their browsers."""

import hashlib
from collections.abc import Collection

from sqlalchemy import Connection, insert, select, update

from caribbean_stud.casino.names import shown_name
from caribbean_stud.casino.storage.schema import browsers, players
from caribbean_stud.casino.storage.statements import Statement, among_ids

_NAMES = Statement(select(players.c.id, players.c.name).where(among_ids(players.c.id)))


def add(db: Connection, id: str, name: str, token: str, now: float) -> None:
    db.execute(insert(players).values(id=id, name=name, token_hash=hashed(token), joined_at=now))


def add_browser(db: Connection, id: str, token: str) -> None:
    db.execute(insert(browsers).values(token_hash=hashed(token), player_id=id))


def identify(db: Connection, token: str) -> str | None:
    first = select(players.c.id).where(players.c.token_hash == hashed(token))
    later = select(browsers.c.player_id).where(browsers.c.token_hash == hashed(token))
    id: str | None = db.scalar(first.union_all(later))
    return id


def rename(db: Connection, id: str, name: str) -> None:
    db.execute(update(players).where(players.c.id == id).values(name=name))


def names(db: Connection, ids: Collection[str]) -> dict[str, str]:
    return {id: shown_name(name) for id, name in _NAMES.rows_for(db, ids)}


def hashed(token: str) -> str:
    # A token is 20 random bytes or more, so a plain hash leaves nothing to guess.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
