"""What happens without a request: deadlines pass, and other tables and servers change things."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from caribbean_stud.casino.service import Pulse
from caribbean_stud.casino.storage import notifications
from caribbean_stud.casino.storage.database import Unavailable
from caribbean_stud.web.live.rooms import Room, Rooms
from caribbean_stud.web.threads import Threads

log = logging.getLogger("caribbean_stud")

_TICK_SECONDS = 0.25
_QUIET_SECONDS = 1.0
_RETRY_SECONDS = 5.0
_RECONNECT_SECONDS = 10.0
_GATHER_SECONDS = 0.015  # after one load of other servers' changes, so that the next takes several
_SWEEP_BATCH = 8


class Ticker:
    def __init__(self, threads: Threads, rooms: Rooms) -> None:
        self._threads, self._casino, self._rooms = threads, threads.casino, rooms
        self._retry_at: dict[str, float] = {}
        self._was_down = True
        """This server has just started, or could not reach the database."""
        self._swept_at: int | str = 0
        self._newer: dict[str, int] = {}
        self._heard = asyncio.Event()

    async def start(self) -> None:
        """Rewind the clocks before anyone is shown one that has run out."""
        with _surviving("the ticker"):
            await self._advance_overdue()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(_repeat(self._advance_overdue, _TICK_SECONDS))
            tasks.create_task(_repeat(self._sweep, _QUIET_SECONDS))
            tasks.create_task(_repeat(self._catch_up, _GATHER_SECONDS))
            if self._casino.database.shared:
                tasks.create_task(_repeat(self._follow_other_servers, _QUIET_SECONDS))

    async def _advance_overdue(self) -> None:
        was_down, self._was_down = self._was_down, True
        overdue = await self._threads.read(self._casino.overdue, _RECONNECT_SECONDS * was_down)
        self._was_down, now = False, time.monotonic()
        act = self._casino.rewind if was_down else self._casino.advance
        self._retry_at = {table: at for table, at in self._retry_at.items() if at > now}
        for table in overdue:
            if table not in self._retry_at:
                self._retry_at[table] = now + _RETRY_SECONDS
                with _surviving(f"the clock of table {table[:6]}…"):
                    if snapshot := await self._threads.write(act, table):
                        self._rooms.publish(snapshot)
                    del self._retry_at[table]

    async def _sweep(self) -> None:
        """Bring quiet tables up to date. A busy one's own commands do that for it."""
        shared = self._casino.database.shared
        mark = await self._threads.read(self._casino.mark) if shared else self._threads.writes
        if mark == self._swept_at:
            return
        watched, since = self._rooms.watched, time.monotonic() - _QUIET_SECONDS
        quiet = [room for room in watched.values() if room.published_at <= since]
        everyone = len(quiet) == len(watched)
        # A few at a time: one coin moves every table's meter, and commands must get in between.
        for start in range(0, len(quiet), _SWEEP_BATCH):
            batch = quiet[start : start + _SWEEP_BATCH]
            tables = [room.snapshot.table.id for room in batch]
            players = {player for room in batch for player in _people(room)}
            pulse = await self._threads.read(self._casino.pulse, tables, players)
            for room in batch:
                self._refresh(room, pulse)
                await asyncio.sleep(0.002)
        if everyone:
            self._swept_at = mark

    def _refresh(self, room: Room, pulse: Pulse) -> None:
        table = room.snapshot.table
        if pulse.versions[table.id] > table.version:
            self._heard_of(table.id, pulse.versions[table.id])
        elif pulse.versions[table.id] == table.version:
            known = {id: pulse.players[id] for id in _people(room) if id in pulse.players}
            players = {**room.snapshot.players, **known}
            if (pulse.meter, players) != (room.snapshot.meter, room.snapshot.players):
                self._rooms.publish(replace(room.snapshot, meter=pulse.meter, players=players))

    async def _follow_other_servers(self) -> None:
        async for versions in notifications.listen(self._casino.database.reader.url):
            for table, version in versions.items():
                self._heard_of(table, version)

    def _heard_of(self, table: str, version: int) -> None:
        self._newer[table] = max(version, self._newer.get(table, 0))
        self._heard.set()

    async def _catch_up(self) -> None:
        """Load, all at once, the watched tables that have moved on without this server."""
        await self._heard.wait()
        self._heard.clear()
        newer, self._newer, watched = self._newer, {}, self._rooms.watched
        behind = [
            table
            for table, version in newer.items()
            if table in watched and watched[table].snapshot.table.version < version
        ]
        if behind:
            for snapshot in await self._threads.read(self._casino.look_all, behind):
                self._rooms.publish(snapshot)


def _people(room: Room) -> set[str]:
    return {*room.snapshot.players, *(each.player.id for each in room.watchers if each.player)}


async def _repeat(chore: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        with _surviving("the ticker"):
            await chore()
        await asyncio.sleep(seconds)


@contextmanager
def _surviving(what: str) -> Iterator[None]:
    """One table's fault must not stop the others."""
    try:
        yield
    except Unavailable:
        pass  # it is tried again, and requests report the outage
    except Exception:
        log.exception("Fault in %s", what)
