"""Keeping the play clock going, and acting on the tables whose deadlines have passed."""

import time

from caribbean_stud.casino.clock import NOTE_EVERY
from caribbean_stud.server.live.audiences import Audiences
from caribbean_stud.server.live.faults import surviving
from caribbean_stud.server.threads import Threads

_RETRY_SECONDS = 5.0
RECONNECT_SECONDS = 10.0
"""After the clock has stood still nobody is timed out for this long, while pages come back."""


class Deadlines:
    def __init__(self, threads: Threads, audiences: Audiences) -> None:
        self._threads, self._casino, self._audiences = threads, threads.casino, audiences
        self._retry_at: dict[str, float] = {}
        self._resumed_at = self._casino.clock.resumed_at

    async def keep_time(self) -> None:
        """While no table has a deadline, the clock may stand still and nothing is written."""
        casino = self._casino
        if casino.clock.since_noted >= NOTE_EVERY and await self._threads.read(casino.is_timed):
            await self._threads.note_time()
        if casino.clock.resumed_at != self._resumed_at:
            self._resumed_at = casino.clock.resumed_at
            self._audiences.wake_timed()  # their pages have counted down meanwhile

    async def check(self) -> None:
        clock = self._casino.clock
        if not clock.running or clock.now() < clock.resumed_at + RECONNECT_SECONDS:
            return
        overdue = await self._threads.read(self._casino.overdue)
        now = time.monotonic()
        self._retry_at = {table: at for table, at in self._retry_at.items() if at > now}
        for table in overdue:
            if table not in self._retry_at:
                self._retry_at[table] = now + _RETRY_SECONDS
                with surviving(f"the clock of table {table[:6]}…"):
                    if snapshot := await self._threads.write(self._casino.advance, table):
                        self._audiences.publish(snapshot)
                    del self._retry_at[table]
