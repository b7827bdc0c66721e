"""Who may act as a player: their browsers, and whoever brings their link or their lasting code."""

import secrets
import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection

from caribbean_stud.casino import codes
from caribbean_stud.casino.ids import RandomBytes, new_id, new_token
from caribbean_stud.casino.storage import browsers, links, players
from caribbean_stud.casino.storage.database import Database
from caribbean_stud.casino.storage.links import Link
from caribbean_stud.game.errors import RuleError, quoted

LINK_SECONDS = 10 * 60
OPERATORS_LINK_SECONDS = 24 * 60 * 60


class Preview(NamedTuple):
    link: Link
    name: str
    browsers: int
    """That a claim would sign out."""


@dataclass(frozen=True)
class Identities:
    database: Database
    now: Callable[[], float] = time.time
    random_bytes: RandomBytes = secrets.token_bytes

    def identify(self, tokens: Collection[str]) -> dict[str, str]:
        """The player of each token that is good."""
        with self.database.reading() as db:
            return browsers.identify(db, tokens)

    def make_link(self, player: str, table: str | None = None, seconds: int = LINK_SECONDS) -> str:
        """A token by which another browser can become this player, and go to that table."""
        token = new_id(self.random_bytes, 20)
        with self.database.writing() as db:
            if not (player.isalnum() and players.names(db, [player])):
                raise RuleError("no_such_player", f"No player has the id {quoted(player)}.")
            links.add(db, token, Link(player, table), self.now(), seconds)
        return token

    def make_code(self, player: str) -> str:
        """Any earlier one stops working."""
        code = codes.new_code(self.random_bytes(codes.LENGTH))
        with self.database.writing() as db:
            players.change_access(db, player)
            players.set_code(db, player, code)
        return code

    def preview(self, key: str, own_tokens: Collection[str]) -> Preview:
        """`key` is a link's token or a code, here and in a claim."""
        with self.database.reading() as db:
            link = self._opened_by(db, key)
            [name] = players.names(db, [link.player]).values()
            return Preview(link, name, browsers.count(db, link.player, besides=own_tokens))

    def claim(self, key: str, keep: bool = False, attempt: str = "") -> tuple[str, str]:
        """Returns the player, and the token that this browser is now known by.

        A link stays good for the same `attempt`, or a lost answer would lock both browsers out.
        """
        token = new_token(self.random_bytes)
        again = f"{key} {attempt}"
        with self.database.writing() as db:
            key = again if attempt and links.find(db, again, self.now()) else key
            players.change_access(db, self._opened_by(db, key).player)
            player = self._opened_by(db, key).player  # a rival may have used it meanwhile
            links.use_up(db, key)
            if not keep:
                browsers.sign_out(db, player)
                links.cancel(db, player)  # or one of those browsers could let itself back in
            browsers.add(db, player, token)
            if attempt:
                links.add(db, again, Link(player, None), self.now(), LINK_SECONDS)
        return player, token

    def sign_out(self, signed_in: Mapping[str, str]) -> None:
        """Of tokens, each with its player."""
        with self.database.writing() as db:
            for player in sorted(set(signed_in.values())):
                players.change_access(db, player)
                browsers.sign_out(db, player, signed_in)

    def _opened_by(self, db: Connection, key: str) -> Link:
        if link := links.find(db, key, self.now()):
            return link
        if player := players.with_code(db, key):
            return Link(player, None)
        raise RuleError("bad_link", "This link or code is wrong, or is no longer good.")
