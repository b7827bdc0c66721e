"""Casinos ready for the benchmark: full tables, and as much history as is asked for."""

from contextlib import closing
from uuid import uuid4

from pydantic import TypeAdapter
from sqlalchemy import event

from benchmarks.load.crowd import Party
from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.casino.table.commands import Command, Order
from caribbean_stud.game.rules import SEATS

TABLES = 143
_COMMAND = TypeAdapter[Command](Command)


def prepare(database: str, past_rounds: int = 0, count: int = TABLES) -> list[Party]:
    with closing(HostedCasino(database)) as casino:
        if not casino.database.shared:
            # Only for setting the scene. The server makes its own connections.
            event.listen(
                casino.database.writer,
                "checkout",
                lambda connection, *_: connection.execute("PRAGMA synchronous = OFF"),
            )
        seated = [[casino.admit(f"Guest {seat}") for seat in SEATS] for _ in range(count)]
        tables = {casino.open_table(guests[0][0].id): guests for guests in seated}
        played = _play_alone(casino, list(tables), past_rounds) if past_rounds else {}
        casino.command_all(
            [_order(table, guest.id, "sit") for table in tables for guest, _ in tables[table]]
        )
    return [
        Party(table, [token for _, token in guests], played.get(table, 0) + 1)
        for table, guests in tables.items()
    ]


def _play_alone(casino: HostedCasino, tables: list[str], rounds: int) -> dict[str, int]:
    """A history for the very tables that are then measured. Returns how many rounds each has."""
    regulars = {table: casino.admit("Regular")[0].id for table in tables}

    def send(at: list[str], type: str, **fields: int) -> None:
        casino.command_all([_order(table, regulars[table], type, **fields) for table in at])

    send(tables, "sit")
    for round, done in enumerate(range(0, rounds, len(tables)), start=1):
        playing = tables[: rounds - done]
        send(playing, "top_up")  # refused, unless they need it
        send(playing, "bet", round=round, ante=500)
        send(playing, "call", round=round)
    send(tables, "leave")
    return {table: len(range(place, rounds, len(tables))) for place, table in enumerate(tables)}


def _order(table: str, player: str, type: str, **fields: int) -> Order:
    return Order(table, player, _COMMAND.validate_python({"id": uuid4(), "type": type, **fields}))
