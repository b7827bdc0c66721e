"""Guests: a name, and perhaps the hash of a lasting code."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select, update

from caribbean_stud.casino.codes import bare
from caribbean_stud.casino.names import shown_name
from caribbean_stud.casino.storage.browsers import hashed
from caribbean_stud.casino.storage.schema import players, plays, rounds
from caribbean_stud.casino.storage.statements import Statement, among_ids

_NAMES = Statement(select(players.c.id, players.c.name).where(among_ids(players.c.id)))


class Visitor(NamedTuple):
    id: str
    name: str
    last_seen: float
    """At their last hand, or else when they joined."""


def add(db: Connection, id: str, name: str, now: float) -> None:
    db.execute(insert(players).values(id=id, name=name, joined_at=now))


def rename(db: Connection, id: str, name: str) -> None:
    db.execute(update(players).where(players.c.id == id).values(name=name))


def names(db: Connection, ids: Collection[str]) -> dict[str, str]:
    return {id: shown_name(name) for id, name in _NAMES.rows_for(db, ids)}


def change_access(db: Connection, id: str) -> None:
    """Count a change to who may act as them, which also makes a rival change wait."""
    theirs = update(players).where(players.c.id == id)
    db.execute(theirs.values(access_changes=players.c.access_changes + 1))


def set_code(db: Connection, id: str, code: str) -> None:
    db.execute(update(players).where(players.c.id == id).values(code_hash=hashed(bare(code))))


def has_code(db: Connection, id: str) -> bool:
    return db.scalar(select(players.c.code_hash).where(players.c.id == id)) is not None


def with_code(db: Connection, typed: str) -> str | None:
    id: str | None = db.scalar(
        select(players.c.id).where(players.c.code_hash == hashed(bare(typed)))
    )
    return id


def latest_first(db: Connection) -> Iterator[Visitor]:
    last_hand = (
        select(rounds.c.at)
        .join_from(plays, rounds)
        .where(plays.c.player_id == players.c.id)
        .order_by(plays.c.id.desc())
        .limit(1)
    )
    seen = func.coalesce(last_hand.scalar_subquery(), players.c.joined_at).label("seen")
    for id, name, at in db.execute(
        select(players.c.id, players.c.name, seen).order_by(seen.desc())
    ):
        yield Visitor(id, shown_name(name), at)
