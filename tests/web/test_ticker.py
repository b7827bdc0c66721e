"""What a server does between requests."""

import asyncio
from contextlib import closing
from unittest.mock import patch

from caribbean_stud.web.desk import Desk
from caribbean_stud.web.live import Room, Rooms
from caribbean_stud.web.ticker import Ticker
from tests.casino.guests import party


def test_an_idle_table_is_not_read_again_until_something_has_changed(open_casino):
    casino, rooms = open_casino(), Rooms()
    [guest] = party(casino, 1)
    room = rooms.watched[guest.table] = Room(casino.look(guest.table))

    async def evening(desk, pulse):
        ticker = Ticker(desk, rooms)
        for _ in range(20):
            await ticker._sweep()
        assert pulse.call_count <= 2  # PostgreSQL's own housekeeping may count as a change
        await desk.write(casino.rename, guest.id, "Renamed")
        await ticker._sweep()

    with closing(Desk(casino)) as desk, patch.object(casino, "pulse", wraps=casino.pulse) as pulse:
        asyncio.run(evening(desk, pulse))
    assert room.snapshot.players[guest.id].name == "Renamed"
