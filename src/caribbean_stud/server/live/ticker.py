"""The chores that a server repeats between requests, and how often."""

import asyncio
from collections.abc import Awaitable, Callable

from caribbean_stud.server.guards.sessions import Sessions
from caribbean_stud.server.live.audiences import Audiences
from caribbean_stud.server.live.deadlines import Deadlines
from caribbean_stud.server.live.faults import surviving
from caribbean_stud.server.live.refresher import QUIET_SECONDS, Refresher
from caribbean_stud.server.threads import Threads

_TICK_SECONDS = 0.25
_GATHER_SECONDS = 0.015  # after one load of other servers' changes, so that the next takes several


class Ticker:
    def __init__(self, threads: Threads, audiences: Audiences, sessions: Sessions) -> None:
        self._deadlines = Deadlines(threads, audiences)
        self._refresher = Refresher(threads, audiences, sessions)
        self._shared = threads.casino.database.shared

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(_repeat(self._deadlines.keep_time, _TICK_SECONDS))
            tasks.create_task(_repeat(self._deadlines.check, _TICK_SECONDS))
            tasks.create_task(_repeat(self._refresher.sweep, QUIET_SECONDS))
            tasks.create_task(_repeat(self._refresher.catch_up, _GATHER_SECONDS))
            if self._shared:
                tasks.create_task(_repeat(self._refresher.follow_other_servers, QUIET_SECONDS))


async def _repeat(chore: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        with surviving("the ticker"):
            await chore()
        await asyncio.sleep(seconds)
