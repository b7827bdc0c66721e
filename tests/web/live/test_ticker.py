"""What a server does between requests."""

import asyncio
from contextlib import closing
from unittest.mock import patch

import pytest

from caribbean_stud.casino.storage.database import Unavailable
from caribbean_stud.web.live.deadlines import Deadlines
from caribbean_stud.web.live.refresher import Refresher
from caribbean_stud.web.live.rooms import Room, Rooms
from caribbean_stud.web.threads import Threads
from tests.casino.guests import party
from tests.support import eventually, serving


def test_an_idle_table_is_not_read_again_until_something_has_changed(open_casino):
    casino, rooms = open_casino(), Rooms()
    [guest] = party(casino, 1)
    room = rooms.watched[guest.table] = Room(casino.look(guest.table))

    async def evening(threads, pulse):
        refresher = Refresher(threads, rooms)
        for _ in range(20):
            await refresher.sweep()
        assert pulse.call_count <= 2  # PostgreSQL's own housekeeping may count as a change
        await threads.write(casino.rename, guest.id, "Renamed")
        await refresher.sweep()

    with (
        closing(Threads(casino)) as threads,
        patch.object(casino, "pulse", wraps=casino.pulse) as pulse,
    ):
        asyncio.run(evening(threads, pulse))
    assert room.snapshot.players[guest.id].name == "Renamed"


@pytest.mark.parametrize("seconds_down", [25, 300])
def test_a_clock_that_ran_while_no_server_was_up_starts_again(open_casino, clock, seconds_down):
    casino = open_casino()
    first, second = party(casino, 2)
    first.bet()
    hand = second.bet()["you"]["cards"]
    clock.advance(seconds_down)
    with serving(casino):
        assert second.view["clock"] == {"seconds_left": 30, "seconds": 30}
        assert second.you["cards"] == hand
        clock.advance(30)
        eventually(lambda: second.view["round"] == 2)


def test_so_does_one_that_ran_while_the_database_was_away(open_casino, clock):
    casino = open_casino()
    first, second = party(casino, 2)
    first.bet()

    async def outage(deadlines):
        await deadlines.check()
        clock.advance(60)
        away = patch.object(casino, "overdue", side_effect=Unavailable("unavailable", ""))
        with away, pytest.raises(Unavailable):
            await deadlines.check()
        for _ in range(2):
            await deadlines.check()

    with closing(Threads(casino)) as threads:
        asyncio.run(outage(Deadlines(threads, Rooms())))
    assert (second.view["clock"]["seconds_left"], second.view["phase"]) == (30, "betting")
