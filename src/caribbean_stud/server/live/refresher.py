"""Bringing watched tables up to date with what other tables and servers have changed."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from caribbean_stud.app.hosted import Pulse
from caribbean_stud.casino.bank.accounts import Bank
from caribbean_stud.casino.storage import notifications
from caribbean_stud.server.guards.sessions import Sessions
from caribbean_stud.server.live.audiences import Audience, Audiences
from caribbean_stud.server.live.faults import log
from caribbean_stud.server.threads import Threads

QUIET_SECONDS = 1.0
_SWEEP_BATCH = 8


class Refresher:
    def __init__(self, threads: Threads, audiences: Audiences, sessions: Sessions) -> None:
        self._threads, self._casino = threads, threads.casino
        self._audiences, self._sessions = audiences, sessions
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
        watched, since = self._audiences.watched, time.monotonic() - QUIET_SECONDS
        quiet = [audience for audience in watched.values() if audience.published_at <= since]
        everyone = len(quiet) == len(watched)
        for bank, batch in _batches(quiet):
            tables = [audience.snapshot.table.id for audience in batch]
            players = {player for audience in batch for player in _people(audience)}
            pulse = await self._threads.read(self._casino.pulse, tables, players, bank)
            for audience in batch:
                self._refresh(audience, pulse)
                await asyncio.sleep(0.002)
        if everyone:
            self._swept_at = mark

    def _refresh(self, audience: Audience, pulse: Pulse) -> None:
        table = audience.snapshot.table
        if pulse.versions[table.id] > table.version:
            self._heard_of(table.id, pulse.versions[table.id])
        elif pulse.versions[table.id] == table.version:
            known = {id: pulse.players[id] for id in _people(audience) if id in pulse.players}
            players = {**audience.snapshot.players, **known}
            if (pulse.meter, players) != (audience.snapshot.meter, audience.snapshot.players):
                self._audiences.publish(
                    replace(audience.snapshot, meter=pulse.meter, players=players, others=())
                )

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
        newer, self._newer, watched = self._newer, {}, self._audiences.watched
        behind = [
            table
            for table, version in newer.items()
            if table in watched and watched[table].snapshot.table.version < version
        ]
        if behind:
            for snapshot in await self._threads.read(self._casino.look_all, behind):
                self._audiences.publish(snapshot)


def _people(audience: Audience) -> set[str]:
    return {
        *audience.snapshot.players,
        *(each.player.id for each in audience.watchers if each.player),
    }


def _batches(audiences: Sequence[Audience]) -> Iterator[tuple[Bank, list[Audience]]]:
    """A few at a time: one coin moves every table's meter, and commands must get in between."""
    by_bank: dict[Bank, list[Audience]] = {}
    for audience in audiences:
        by_bank.setdefault(audience.snapshot.table.bank, []).append(audience)
    for bank, its_audiences in by_bank.items():
        for start in range(0, len(its_audiences), _SWEEP_BATCH):
            yield bank, its_audiences[start : start + _SWEEP_BATCH]
