"""What a server does between requests."""

import asyncio
from contextlib import closing
from unittest.mock import patch

from caribbean_stud.server.guards.sessions import Sessions
from caribbean_stud.server.live.audiences import Audience, Audiences
from caribbean_stud.server.live.refresher import Refresher
from caribbean_stud.server.threads import Threads
from tests.casino.guests import party


def test_an_idle_table_is_not_read_again_until_something_has_changed(open_casino):
    casino, audiences = open_casino(), Audiences()
    [guest] = party(casino, 1)
    audience = audiences.watched[guest.table] = Audience(casino.look(guest.table))

    async def evening(threads, pulse):
        refresher = Refresher(threads, audiences, Sessions(threads))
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
    assert audience.snapshot.players[guest.id].name == "Renamed"
