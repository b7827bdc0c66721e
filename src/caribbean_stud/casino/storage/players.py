"""Guests: a name, a secret token and a wallet."""

from __future__ import annotations

import hashlib
from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, insert, select, update

from caribbean_stud.casino.names import shown_name
from caribbean_stud.casino.storage import accounts
from caribbean_stud.casino.storage.schema import accounts, players
from caribbean_stud.casino.table.payments import ISSUER, Transfer, wallet
from caribbean_stud.game.money import dollars

STARTING_CHIPS = dollars(1_000)

_WITH_BALANCE = (
    select(players.c.id, players.c.name, accounts.c.balance)
    .join_from(players, accounts, accounts.c.id == wallet("") + players.c.id)
    .where(players.c.id.in_(bindparam("ids", expanding=True)))
)


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    balance: int


def admit(db: Connection, id: str, name: str, token: str, now: float) -> Player:
    db.execute(insert(players).values(id=id, name=name, token_hash=_hashed(token), joined_at=now))
    accounts.open_account(db, wallet(id))
    with accounts.books(db, [ISSUER, wallet(id)], now) as books:
        books.post([Transfer(id, "welcome", ISSUER, wallet(id), STARTING_CHIPS)])
    return Player(id, name, STARTING_CHIPS)


def identify(db: Connection, token: str) -> str | None:
    id: str | None = db.scalar(select(players.c.id).where(players.c.token_hash == _hashed(token)))
    return id


def rename(db: Connection, id: str, name: str) -> None:
    db.execute(update(players).where(players.c.id == id).values(name=name))


def load(db: Connection, ids: Collection[str]) -> dict[str, Player]:
    rows = db.execute(_WITH_BALANCE, {"ids": list(ids)}).all()
    return {id: Player(id, shown_name(name), balance) for id, name, balance in rows}


def _hashed(token: str) -> str:
    # A token is 32 random bytes, so a plain hash leaves nothing to guess.
    return hashlib.sha256(token.encode()).hexdigest()
