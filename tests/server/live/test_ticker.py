"""What a server does between requests."""

import asyncio
from contextlib import closing
from unittest.mock import patch

from caribbean_stud.server.guards.sessions import Sessions
from caribbean_stud.server.live.refresher import Refresher
from caribbean_stud.server.live.rooms import Room, Rooms
from caribbean_stud.server.threads import Threads
from tests.casino.guests import party


def test_an_idle_table_is_not_read_again_until_something_has_changed(open_casino):
    casino, rooms = open_casino(), Rooms()
    [guest] = party(casino, 1)
    room = rooms.watched[guest.table] = Room(casino.look(guest.table))

    async def evening(threads, pulse):
        refresher = Refresher(threads, rooms, Sessions(threads))
        for _ in range(20):
            await refresher.sweep()
            await threads.note_time()
        assert pulse.call_count <= 2  # PostgreSQL's own housekeeping may count as a change
        await threads.write(casino.rename, guest.id, "Renamed")
        await refresher.sweep()

    with (
        closing(Threads(casino)) as threads,
        patch.object(casino, "pulse", wraps=casino.pulse) as pulse,
    ):
        asyncio.run(evening(threads, pulse))
    assert room.snapshot.players[guest.id].name == "Renamed"
