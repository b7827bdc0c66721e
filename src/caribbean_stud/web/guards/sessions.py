"""Knowing a player by their cookie.

Casinos on one host share that cookie, whatever their port or database. So it holds the last few
tokens, newest first, and trying another casino does not cost a player their chips at this one.
"""

import re

from cachetools import LRUCache
from fastapi import Request, Response
from starlette.requests import HTTPConnection

from caribbean_stud.game.errors import RuleError
from caribbean_stud.web.addresses import addresses
from caribbean_stud.web.threads import Threads

COOKIE = "caribbean_stud"
_COOKIE_SECONDS = 400 * 24 * 60 * 60  # the longest that browsers keep one
_REMEMBERED = 20_000
_TOKENS_KEPT = 8


class Sessions:
    def __init__(self, threads: Threads) -> None:
        self._threads = threads
        # A token never changes hands, so a command need not ask the database who sent it.
        self._players = LRUCache[str, str](_REMEMBERED)

    async def viewer(self, connection: HTTPConnection) -> str | None:
        """The caller's player id, if they are a player."""
        for token in _tokens(connection):
            player = self._players.get(token) or await self._threads.read(
                self._threads.casino.identify, token
            )
            if player:
                self._players[token] = player
                return player
        return None

    async def onlooker(self, connection: HTTPConnection, screen: bool) -> str | None:
        """A shared screen is nobody, whoever its browser is signed in as."""
        return None if screen else await self.viewer(connection)

    async def player(self, connection: HTTPConnection) -> str:
        player = await self.viewer(connection)
        if player is None:
            raise RuleError("no_player", "POST /api/players first, and send its cookie back.")
        return player


def set_cookie(request: Request, response: Response, *new: str) -> None:
    """Renew the cookie, which would otherwise run out on a regular, and add any new token."""
    response.set_cookie(
        COOKIE,
        ".".join([*new, *_tokens(request)][:_TOKENS_KEPT]),
        max_age=_COOKIE_SECONDS,
        httponly=True,
        samesite="lax",  # not strict, or following an invite from a chat would lose the player
        secure=addresses(request.scope).is_secure(request),
    )


def address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def _tokens(connection: HTTPConnection) -> list[str]:
    return re.findall("[0-9a-f]{64}", connection.cookies.get(COOKIE, ""))[:_TOKENS_KEPT]
