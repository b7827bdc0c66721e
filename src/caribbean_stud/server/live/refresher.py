"""Bringing watched tables up to date with what other tables and servers have changed."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from caribbean_stud.app.hosted import Pulse
from caribbean_stud.casino.bank.accounts import Bank
from caribbean_stud.casino.storage import notifications
from caribbean_stud.server.guards.sessions import Sessions
from caribbean_stud.server.live.faults import log
from caribbean_stud.server.live.rooms import Room, Rooms
from caribbean_stud.server.threads import Threads

QUIET_SECONDS = 1.0
_SWEEP_BATCH = 8


class Refresher:
    def __init__(self, threads: Threads, rooms: Rooms, sessions: Sessions) -> None:
        self._threads, self._casino = threads, threads.casino
        self._rooms, self._sessions = rooms, sessions
        self._swept_at: int | str = 0
        self._newer: dict[str, int] = {}
        self._heard = asyncio.Event()
        self._deaf = False

    async def sweep(self) -> None:
        """Bring quiet tables up to date. A busy one's own commands do that for it."""
        shared = self._casino.database.shared
        mark = await self._threads.read(self._casino.mark) if shared else self._threads.writes
        if mark == self._swept_at:
            return
        watched, since = self._rooms.watched, time.monotonic() - QUIET_SECONDS
        quiet = [room for room in watched.values() if room.published_at <= since]
        everyone = len(quiet) == len(watched)
        for bank, batch in _batches(quiet):
            tables = [room.snapshot.table.id for room in batch]
            players = {player for room in batch for player in _people(room)}
            pulse = await self._threads.read(self._casino.pulse, tables, players, bank)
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

    async def follow_other_servers(self) -> None:
        try:
            async for news in notifications.listen(self._casino.database.reader):
                self._deaf = False
                if isinstance(news, notifications.SignOut):
                    await self._sessions.signed_out(news.player)
                    continue
                for table, version in news.items():
                    self._heard_of(table, version)
        except ConnectionError as error:
            if not self._deaf:
                log.warning("Other servers' moves will show a second late: %s", error)
            self._deaf = True
            await self._sessions.signed_out()

    def _heard_of(self, table: str, version: int) -> None:
        self._newer[table] = max(version, self._newer.get(table, 0))
        self._heard.set()

    async def catch_up(self) -> None:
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


def _batches(rooms: Sequence[Room]) -> Iterator[tuple[Bank, list[Room]]]:
    """A few at a time: one coin moves every table's meter, and commands must get in between."""
    by_bank: dict[Bank, list[Room]] = {}
    for room in rooms:
        by_bank.setdefault(room.snapshot.table.bank, []).append(room)
    for bank, its_rooms in by_bank.items():
        for start in range(0, len(its_rooms), _SWEEP_BATCH):
            yield bank, its_rooms[start : start + _SWEEP_BATCH]
