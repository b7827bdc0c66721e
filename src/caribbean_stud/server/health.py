"""Whether a command would be taken now."""

import asyncio
import time

from caribbean_stud.server.threads import Threads

_FRESH_SECONDS = 1.0


class Health:
    """Trying costs a write, so all who ask within a second share one."""

    def __init__(self, threads: Threads) -> None:
        self._threads = threads
        self._trial: asyncio.Task[None] | None = None
        self._tried_at = 0.0

    async def require(self) -> None:
        await self._threads.read(self._threads.casino.meter)
        stale = time.monotonic() - self._tried_at > _FRESH_SECONDS
        if self._trial is None or (self._trial.done() and (stale or self._doubted(self._trial))):
            self._trial = asyncio.create_task(self._threads.note_time(prove_room=True))
            self._tried_at = time.monotonic()
        await asyncio.shield(self._trial)

    def _doubted(self, trial: asyncio.Task[None]) -> bool:
        return self._threads.casino.database.failing and trial.exception() is None
