"""Time when nobody could act counts against nobody."""

import asyncio
import signal
import time
from contextlib import ExitStack, closing
from unittest.mock import patch

import pytest

from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.casino.clock import LONGEST_GAP, PlayClock
from caribbean_stud.casino.storage import play_time
from caribbean_stud.casino.storage.database import Unavailable
from caribbean_stud.casino.table.state import IDLE_SECONDS
from caribbean_stud.server.live.audiences import Audiences
from caribbean_stud.server.live.deadlines import RECONNECT_SECONDS, Deadlines
from caribbean_stud.server.live.faults import surviving
from caribbean_stud.server.threads import Threads
from tests.casino.guests import party
from tests.faults.servers import gather
from tests.server.clients import pushed
from tests.support import Clock, eventually

LONG = IDLE_SECONDS + 60
OUTAGE = 3 * LONGEST_GAP


class Server:
    """A casino and its deadlines, with the machine's two clocks in our hands."""

    def __init__(self, database, date, steady):
        self.casino = HostedCasino(database, now=date, clock=PlayClock(steady))
        self.threads = Threads(self.casino)
        self.deadlines = Deadlines(self.threads, Audiences())

    async def tick(self):
        for chore in (self.deadlines.keep_time, self.deadlines.check):
            with surviving("the test"):
                await chore()

    def close(self):
        self.threads.close()
        self.casino.close()


class Evening:
    """Two people hold cards, and ten seconds of their thirty have gone."""

    def __init__(self, database, held):
        self.date, self.steady = Clock(), Clock()
        self.open = lambda: held.enter_context(closing(Server(database, self.date, self.steady)))
        self.servers = [self.open()]
        self.guests = party(self.servers[0].casino, 2)
        for guest in self.guests:
            guest.bet()
        self.run(10)
        assert self.left == 20

    def sleep(self, seconds):
        self.date.advance(seconds)
        self.steady.advance(seconds)

    def run(self, seconds):
        async def ticking():
            for _ in range(seconds):
                self.sleep(1)
                for server in self.servers:
                    await server.tick()

        asyncio.run(ticking())

    def move_to(self, server):
        for guest in self.guests:
            guest.casino = server.casino

    @property
    def left(self):
        return self.guests[0].view["clock"]["seconds_left"]

    def assert_goes_on(self):
        self.run(1)
        left = self.left
        assert 19 - LONGEST_GAP <= left <= 20
        self.run(int(left) - 1)
        assert self.guests[0].view["round"] == 1
        self.run(1)
        assert [(g.view["round"], g.you["seat"]) for g in self.guests] == [(2, 1), (2, 2)]


@pytest.fixture
def evening(database):
    with ExitStack() as held:
        yield Evening(database, held)


def test_a_stopped_server(evening):
    evening.servers.pop().close()
    evening.sleep(LONG)
    evening.servers.append(evening.open())
    evening.move_to(*evening.servers)
    evening.assert_goes_on()


def test_a_closed_laptop(evening):
    evening.sleep(LONG)
    evening.assert_goes_on()


@pytest.mark.parametrize("jump", [-3600, 3600])
def test_a_date_that_jumps(evening, jump):
    evening.date.advance(jump)
    evening.assert_goes_on()


def test_a_disk_with_room_for_the_time_and_none_for_a_command(evening):
    note = play_time.note

    def cramped(db, now, *, prove_room):
        if prove_room:
            raise Unavailable("casino.db", "disk full")
        return note(db, now, prove_room=False)

    with patch.object(play_time, "note", cramped):
        with pytest.raises(Unavailable), evening.servers[0].casino.database.writing() as db:
            db.exec_driver_sql("NOT SQL")
        evening.run(40)
    evening.assert_goes_on()


def test_pages_get_time_to_come_back_to_a_clock_that_had_nearly_run_out(evening):
    evening.run(19)
    evening.sleep(LONG)
    evening.run(int(RECONNECT_SECONDS))
    assert evening.guests[0].view["round"] == 1
    evening.run(1)
    assert evening.guests[0].view["round"] == 2


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
def test_time_passes_once_however_many_servers_come_and_go(evening):
    evening.servers.append(evening.open())
    evening.run(5)
    assert evening.left == 15
    evening.servers.pop(0).close()
    evening.move_to(*evening.servers)
    evening.run(5)
    assert evening.left == 10


def test_a_real_server_that_is_frozen_and_then_killed(start_server, tmp_path):
    server = start_server(database := tmp_path / "casino.db")
    first, second = gather(server.url, server.url)
    first.send("configure", deciding_seconds=20)
    first.send("bet")

    def assert_not_counted(outage):
        """The clock may lose the time around an outage, however long a busy machine makes it."""
        began, left = time.monotonic(), second.view["clock"]["seconds_left"]
        lost = left - outage()["clock"]["seconds_left"]
        assert lost < time.monotonic() - began - OUTAGE + LONGEST_GAP + 1

    def frozen():
        with second.watch(changes=True) as socket:
            pushed(socket)
            server.process.send_signal(signal.SIGSTOP)
            time.sleep(OUTAGE)
            server.process.send_signal(signal.SIGCONT)
            return pushed(socket, lambda push: "clock" in push)

    def killed():
        server.kill()
        time.sleep(OUTAGE)
        second.url = start_server(database).url
        return second.view

    second.send("bet")
    assert_not_counted(frozen)
    assert_not_counted(killed)
    eventually(lambda: time.sleep(0.5) or second.view["round"] == 2, 60)
