"""Knowing a player by their cookie, until that browser is signed out.

Casinos on one host share that cookie, whatever their port or database. So it holds the last few
tokens, newest first, and trying another casino does not cost a player their chips at this one.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from cachetools import LRUCache
from fastapi import Request, Response
from starlette.requests import HTTPConnection

from caribbean_stud.game.errors import RuleError
from caribbean_stud.server.addresses import addresses
from caribbean_stud.server.threads import Threads

COOKIE = "caribbean_stud"
_COOKIE_SECONDS = 400 * 24 * 60 * 60  # the longest that browsers keep one
_REMEMBERED = 20_000
_TOKENS_KEPT = 8


@dataclass(eq=False)
class Session:
    """A socket's, which outlasts the check of its cookie."""

    token: str = ""
    player: str | None = None
    ended: asyncio.Event = field(default_factory=asyncio.Event)


class Sessions:
    def __init__(self, threads: Threads) -> None:
        self._threads, self._identify = threads, threads.casino.identities.identify
        # A token never changes hands, so a command need not ask the database who sent it.
        self._players = LRUCache[str, str](_REMEMBERED)
        self._open: set[Session] = set()
        self._sign_outs = 0

    async def viewer(self, connection: HTTPConnection) -> str | None:
        """The caller's player id, if they are a player."""
        return (await self._first_known(tokens(connection)))[1]

    async def player(self, connection: HTTPConnection) -> str:
        player = await self.viewer(connection)
        if player is None:
            raise RuleError("no_player", "POST /api/players first, and send its cookie back.")
        return player

    @asynccontextmanager
    async def held(self, offered: Sequence[str]) -> AsyncIterator[Session]:
        session = Session(*await self._first_known(offered))
        self._open.add(session)
        try:
            yield session
        finally:
            self._open.remove(session)

    async def signed_out(self, player: str | None = None) -> None:
        """Some of this player's browsers have been, or else anyone's may have been."""
        self._sign_outs += 1
        for token in [token for token, id in self._players.items() if player in (None, id)]:
            del self._players[token]
        doubted = [each for each in self._open if each.player and player in (None, each.player)]
        good = await self._threads.read(self._identify, [each.token for each in doubted])
        for session in doubted:
            if session.token not in good:
                session.ended.set()

    async def _first_known(self, offered: Sequence[str]) -> tuple[str, str | None]:
        if offered and offered[0] in self._players:
            return offered[0], self._players[offered[0]]
        known = await self._look_up(offered) if offered else {}
        self._players.update(known)
        return next(((token, known[token]) for token in offered if token in known), ("", None))

    async def _look_up(self, offered: Collection[str]) -> dict[str, str]:
        """An answer read while someone was signing out might be remembered for ever."""
        while True:
            before = self._sign_outs
            known = await self._threads.read(self._identify, offered)
            if before == self._sign_outs:
                return known


def set_cookie(request: Request, response: Response, *new: str, drop: Collection[str] = ()) -> None:
    """Renew the cookie, which would otherwise run out on a regular. An empty one is cleared."""
    kept = [token for token in (*new, *tokens(request)) if token not in drop][:_TOKENS_KEPT]
    response.set_cookie(
        COOKIE,
        ".".join(kept),
        max_age=_COOKIE_SECONDS if kept else 0,
        httponly=True,
        samesite="lax",  # not strict, or following an invite from a chat would lose the player
        secure=addresses(request.scope).is_secure(request),
    )


def address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def tokens(connection: HTTPConnection) -> list[str]:
    return re.findall("[0-9a-f]{64}", connection.cookies.get(COOKIE, ""))[:_TOKENS_KEPT]
