"""The browsers that are signed in, each by the hash of a secret token."""

import hashlib
from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select

from caribbean_stud.casino.storage import notifications
from caribbean_stud.casino.storage.schema import browsers
from caribbean_stud.casino.storage.statements import Statement, among_ids

_PLAYERS = Statement(select(browsers).where(among_ids(browsers.c.token_hash)))


def add(db: Connection, player: str, token: str) -> None:
    db.execute(insert(browsers).values(token_hash=hashed(token), player_id=player))


def identify(db: Connection, tokens: Collection[str]) -> dict[str, str]:
    """The player of each token that is good."""
    by_hash = {hashed(token): token for token in tokens}
    return {by_hash[hash]: player for hash, player in _PLAYERS.rows_for(db, by_hash)}


def count(db: Connection, player: str, *, besides: Collection[str]) -> int:
    others = browsers.c.player_id == player, ~_holding(besides)
    return db.execute(select(func.count()).where(*others)).scalar_one()


def sign_out(db: Connection, player: str, tokens: Collection[str] | None = None) -> None:
    """Those of a player's browsers, or else all of them."""
    theirs = delete(browsers).where(browsers.c.player_id == player)
    db.execute(theirs if tokens is None else theirs.where(_holding(tokens)))
    notifications.announce_sign_out(db, player)


def hashed(secret: str) -> str:
    # A secret has 100 random bits or more, so a plain hash leaves nothing to guess.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _holding(tokens: Collection[str]) -> ColumnElement[bool]:
    return browsers.c.token_hash.in_(map(hashed, tokens))
