"""Guests: a name, a secret token and a wallet."""

from __future__ import annotations

import hashlib
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, insert, select, update

from caribbean_stud.casino import ledger
from caribbean_stud.casino.storage.schema import accounts, players
from caribbean_stud.casino.transfers import ISSUER, Transfer, wallet
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.money import dollars

STARTING_CHIPS = dollars(1_000)
LONGEST_NAME = 40

# These reorder the text around a name. Other format characters join scripts and emoji.
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}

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


def clean_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    kinds = {unicodedata.category(letter) for letter in name}
    if not kinds - {"Cf", "Zs"} or len(name) > LONGEST_NAME:
        raise RuleError("bad_name", f"A name has 1 to {LONGEST_NAME} characters.")
    if kinds & {"Cc", "Cs"} or _REORDERING.intersection(map(unicodedata.bidirectional, name)):
        raise RuleError("bad_name", "A name cannot hold control characters.")
    return name


def admit(db: Connection, id: str, name: str, token: str, now: float) -> Player:
    db.execute(insert(players).values(id=id, name=name, token_hash=_hashed(token), joined_at=now))
    ledger.open_account(db, wallet(id))
    with ledger.books(db, [ISSUER, wallet(id)], now) as books:
        books.post([Transfer(id, "welcome", ISSUER, wallet(id), STARTING_CHIPS)])
    return Player(id, name, STARTING_CHIPS)


def identify(db: Connection, token: str) -> str | None:
    id: str | None = db.scalar(select(players.c.id).where(players.c.token_hash == _hashed(token)))
    return id


def rename(db: Connection, id: str, name: str) -> None:
    db.execute(update(players).where(players.c.id == id).values(name=name))


def load(db: Connection, ids: Collection[str]) -> dict[str, Player]:
    return {row[0]: Player(*row) for row in db.execute(_WITH_BALANCE, {"ids": list(ids)}).all()}


def _hashed(token: str) -> str:
    # A token is 32 random bytes, so a plain hash leaves nothing to guess.
    return hashlib.sha256(token.encode()).hexdigest()
