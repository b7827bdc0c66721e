"""Guests: a name, and the hash of a secret token."""

import hashlib
from collections.abc import Collection

from sqlalchemy import Connection, insert, select, update

from caribbean_stud.casino.names import shown_name
from caribbean_stud.casino.storage.schema import players
from caribbean_stud.casino.storage.statements import Statement, among_ids

_NAMES = Statement(select(players.c.id, players.c.name).where(among_ids(players.c.id)))


def add(db: Connection, id: str, name: str, token: str, now: float) -> None:
    db.execute(insert(players).values(id=id, name=name, token_hash=_hashed(token), joined_at=now))


def identify(db: Connection, token: str) -> str | None:
    id: str | None = db.scalar(select(players.c.id).where(players.c.token_hash == _hashed(token)))
    return id


def rename(db: Connection, id: str, name: str) -> None:
    db.execute(update(players).where(players.c.id == id).values(name=name))


def names(db: Connection, ids: Collection[str]) -> dict[str, str]:
    return {id: shown_name(name) for id, name in _NAMES.rows_for(db, ids)}


def _hashed(token: str) -> str:
    # A token is 32 random bytes, so a plain hash leaves nothing to guess.
    return hashlib.sha256(token.encode()).hexdigest()
