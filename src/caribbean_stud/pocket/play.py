"""What the one player can do, by the server's addresses for the same."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from caribbean_stud.app.casino import Casino
from caribbean_stud.app.questions.asking import Player
from caribbean_stud.casino.table.commands import Command
from caribbean_stud.casino.views.shapes import Me, View
from caribbean_stud.casino.views.snapshot import Snapshot
from caribbean_stud.game.errors import RuleError
from caribbean_stud.pocket.books import Pocketbook


@dataclass
class _Shown:
    table: str
    round: int


def join(casino: Casino, books: Pocketbook, name: str = "Guest") -> Me:
    """Two tabs that join at once become the same player."""
    return me(casino, Player(books.player or casino.admit(name)[0].id))


def me(casino: Casino, player: Player) -> Me:
    return {**casino.me(player), "offer_code": False}


def rename(casino: Casino, player: Player, name: str) -> Me:
    casino.rename(player, name)
    return me(casino, player)


def mark_seen(casino: Casino, player: Player, rounds: list[_Shown]) -> dict[str, bool]:
    casino.note_seen(player, [(each.table, each.round) for each in rounds])
    return {"ok": True}


def open_table(
    casino: Casino,
    books: Pocketbook,
    player: Player,
    preset: str | None = None,
    rules: str | None = None,
    tournament: Any = None,
) -> dict[str, str]:
    """Each kind of chips has one table, so nobody walks away from a hand by opening another."""
    if rules is not None or tournament is not None:
        raise RuleError("needs_server", "The pocket edition has only the tables that came with it.")
    bank, _ = casino.bank_and_rules(preset=preset)
    opened = (table.id for table in books.all_tables() if table.bank == bank)
    return {"id": next(opened, None) or casino.open_table(player, preset=preset)}


def view(casino: Casino, books: Pocketbook, id: str) -> View:
    return _own_view(casino, casino.look(id, books.player), books.player or "")


def obey(casino: Casino, player: Player, id: str, command: Command) -> View:
    return _own_view(casino, casino.command(id, player, command), player)


def _own_view(casino: Casino, snapshot: Snapshot, player: str) -> View:
    return snapshot.view(snapshot.players[player], casino.clock.now())


PLAY: dict[str, Callable[..., Any]] = {
    "POST tables/{id}/commands": obey,
    "GET tables/{id}": view,
    "POST tables": open_table,
    "POST players": join,
    "GET me": me,
    "PATCH me": rename,
    "POST me/seen": mark_seen,
}
