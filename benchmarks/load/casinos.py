"""Casinos ready for the benchmark: full tables, and as much history as is asked for."""

from contextlib import closing
from uuid import uuid4

from sqlalchemy import event

from benchmarks.load.crowd import Party
from caribbean_stud.casino.service import Casino
from caribbean_stud.casino.table import commands
from caribbean_stud.game.rules import SEATS

TABLES = 143


def prepare(database: str, past_rounds: int = 0) -> list[Party]:
    with closing(Casino(database)) as casino:
        if not casino.database.shared:
            # Only for setting the scene. The server makes its own connections.
            event.listen(
                casino.database.writer,
                "checkout",
                lambda connection, *_: connection.execute("PRAGMA synchronous = OFF"),
            )
        shares = (len(range(table, past_rounds, TABLES)) for table in range(TABLES))
        return [_party(casino, share) for share in shares]


def _party(casino: Casino, past_rounds: int) -> Party:
    guests = [casino.admit(f"Guest {seat}") for seat in SEATS]
    table = casino.open_table(guests[0][0].id)
    if past_rounds:
        _play_alone(casino, table, past_rounds)
    for guest, _ in guests:
        casino.command(table, guest.id, commands.Sit(id=uuid4(), type="sit"))
    return Party(table, [token for _, token in guests], past_rounds + 1)


def _play_alone(casino: Casino, table: str, rounds: int) -> None:
    """The history is of the very tables that are then measured."""
    regular = casino.admit("Regular")[0].id
    casino.command(table, regular, commands.Sit(id=uuid4(), type="sit"))
    for round in range(1, rounds + 1):
        casino.command(table, regular, commands.Bet(id=uuid4(), type="bet", round=round, ante=500))
        call = commands.Decide(id=uuid4(), type="call", round=round)
        if casino.command(table, regular, call).players[regular].balance < 1_500:
            casino.command(table, regular, commands.TopUp(id=uuid4(), type="top_up"))
    casino.command(table, regular, commands.Leave(id=uuid4(), type="leave"))
