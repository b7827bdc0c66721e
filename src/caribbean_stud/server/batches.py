"""Committing together the commands that arrive while the database is busy.

Nothing waits for a batch to fill: on a quiet server each command is its own. One batch runs at
a time, which keeps them large, unless it seems stuck at a table that another server holds.
"""

import asyncio
from collections.abc import Sequence
from typing import cast

from caribbean_stud.casino.storage.database import Unavailable
from caribbean_stud.casino.table.commands import Order
from caribbean_stud.casino.views.snapshot import Snapshot
from caribbean_stud.server.threads import Threads

_LARGEST = 64

Waiting = tuple[Order, asyncio.Future[Snapshot]]


class Batches:
    def __init__(self, threads: Threads, stuck_seconds: float = 0.25) -> None:
        self._threads, self._stuck_seconds = threads, stuck_seconds
        self._waiting: list[Waiting] = []
        self._busy_tables: set[str] = set()
        self._running: dict[asyncio.Task[None], float] = {}
        """With the moment from which each seems stuck."""
        self._patience: asyncio.TimerHandle | None = None

    async def command(self, order: Order) -> Snapshot:
        """The table once this command is committed."""
        answer: asyncio.Future[Snapshot] = asyncio.get_running_loop().create_future()
        self._waiting.append((order, answer))
        self._start()
        return await answer

    def _start(self) -> None:
        if not self._waiting or len(self._running) == self._threads.casino.database.writers:
            return
        loop = asyncio.get_running_loop()
        if (wait := max(self._running.values(), default=0) - loop.time()) > 0:
            if self._patience:
                self._patience.cancel()
            self._patience = loop.call_later(wait, self._start)
        elif batch := self._take_batch():
            self._running[loop.create_task(self._run(batch))] = loop.time() + self._stuck_seconds

    async def _run(self, batch: list[Waiting]) -> None:
        try:
            await self._commit(batch)
        finally:
            del self._running[cast(asyncio.Task[None], asyncio.current_task())]
            self._busy_tables -= {order.table for order, _ in batch}
        self._start()

    def _take_batch(self) -> list[Waiting]:
        """The oldest commands, of the tables that are in no running batch."""
        batch: list[Waiting] = []
        later: list[Waiting] = []
        for order, answer in self._waiting:
            free = order.table not in self._busy_tables and len(batch) < _LARGEST
            (batch if free else later).append((order, answer))
        self._waiting = later
        self._busy_tables |= {order.table for order, _ in batch}
        return batch

    async def _commit(self, batch: list[Waiting]) -> None:
        orders = [order for order, _ in batch]
        results: Sequence[Snapshot | Exception]
        try:
            results = await self._threads.write(self._threads.casino.command_all, orders)
        except Exception as error:
            tables = dict.fromkeys(order.table for order in orders)
            if len(tables) > 1 and not isinstance(error, Unavailable):
                # A fault undoes the whole batch, and must stay at its own table.
                for table in tables:
                    await self._commit([each for each in batch if each[0].table == table])
                return
            results = [error] * len(batch)
        for (_, answer), result in zip(batch, results, strict=True):
            if answer.cancelled():
                continue
            if isinstance(result, Exception):
                answer.set_exception(result)
            else:
                answer.set_result(result)
