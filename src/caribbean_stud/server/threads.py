"""Calling the casino from the event loop: in threads, with reads never behind writes."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar, TypeVarTuple

from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.casino.storage.database import READERS

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Threads:
    def __init__(self, casino: HostedCasino) -> None:
        self.casino = casino
        self.writes = 0
        """How many have ended. While it stands still, this process has changed nothing."""
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writers = ThreadPoolExecutor(casino.database.writers, "writer")
        self._turns = asyncio.Semaphore(casino.database.writers)

    async def read(self, call: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._readers, call, *arguments)

    async def write(self, call: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._writers, call, *arguments)
        finally:
            self.writes += 1

    async def write_in_turn(self, call: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """For what a whole room does at once, or commands would queue behind it all."""
        async with self._turns:
            return await self.write(call, *arguments)

    async def note_time(self, *, prove_room: bool = False) -> None:
        """A write that changes no view, and so is not counted."""
        note = partial(self.casino.note_time, prove_room=prove_room)
        await asyncio.get_running_loop().run_in_executor(self._writers, note)

    def close(self) -> None:
        self._readers.shutdown(cancel_futures=True)
        self._writers.shutdown(cancel_futures=True)
