"""Committing together the commands that arrive while the database is busy.

Nothing waits for a batch to fill: on a quiet server each command is its own. One batch runs at
a time, which keeps them large, unless it seems stuck at a table that another server holds.
"""

import asyncio
from collections import Counter
from collections.abc import Sequence
from typing import cast

from caribbean_stud.app.hosted import Seen
from caribbean_stud.casino.storage.database import Unavailable
from caribbean_stud.casino.table.commands import Order
from caribbean_stud.casino.tournament.room import SHARED_LETTERS
from caribbean_stud.casino.views.snapshot import Snapshot
from caribbean_stud.server.threads import Threads

_LARGEST = 64
_FROM_ONE_ROOM = 32
"""So that other tables need not wait until a whole room has been served."""

Waiting = tuple[Order, asyncio.Future[Snapshot]]


class Batches:
    def __init__(self, threads: Threads, stuck_seconds: float = 0.25) -> None:
        self._threads, self._stuck_seconds = threads, stuck_seconds
        self._waiting: list[Waiting] = []
        self._busy_rooms: set[str] = set()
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
            self._busy_rooms -= {_room(order) for order, _ in batch}
        self._start()

    def _take_batch(self) -> list[Waiting]:
        """The oldest commands, of the rooms that are in no running batch."""
        batch: list[Waiting] = []
        later: list[Waiting] = []
        asked = Counter[str]()
        for order, answer in self._waiting:
            asked[room := _room(order)] += 1
            fits = len(batch) < _LARGEST and asked[room] <= _FROM_ONE_ROOM
            (batch if fits and room not in self._busy_rooms else later).append((order, answer))
        self._waiting = later
        self._busy_rooms |= {_room(order) for order, _ in batch}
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


class SeenBatches:
    """A whole room is shown its results at once, and says so."""

    def __init__(self, threads: Threads) -> None:
        self._threads, self._turn = threads, asyncio.Lock()
        self._waiting: list[Seen] = []
        self._next: asyncio.Task[None] | None = None

    async def note(self, seen: Seen) -> None:
        """Returns once it is committed."""
        self._waiting.append(seen)
        self._next = self._next or asyncio.create_task(self._commit())
        await asyncio.shield(self._next)

    async def _commit(self) -> None:
        async with self._turn:
            batch, self._waiting, self._next = self._waiting, [], None
            await self._threads.write(self._threads.casino.note_all_seen, batch)


def _room(order: Order) -> str:
    """The same for all the tables of a tournament, which are locked together."""
    return order.table[:SHARED_LETTERS]
