"""Running the mathematics where it cannot hold up a table: in a process of its own.

A thread would not do. Compiling and exact fractions both hold the interpreter's lock.

Askers take turns, a short step each, so whoever asks much keeps only themselves waiting.
"""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Hashable, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

from cachetools import LRUCache
from pebble import ProcessExpired, ProcessPool

from caribbean_stud.app.questions.asking import Work
from caribbean_stud.server.analyst import worker
from caribbean_stud.server.analyst.memory import Memory
from caribbean_stud.server.guards import limits
from caribbean_stud.server.guards.limits import Capacity, TooMany
from caribbean_stud.study.steps import Step, advance

T = TypeVar("T")

CACHED_ANSWERS, NAMED_ANSWERS = 64, 1024
WAITING, WAITING_FOR_ONE = 1024, 256
"""A whole room may ask the coach at once, from one address."""
COUNTING, COUNTING_FOR_ONE = 8, 3
"""Counts that go on at once past their first step. Each holds memory, and lengthens the turn."""
_STEPS_REMEMBERED = 128
"""Fewer than the analyst keeps the results of."""

log = logging.getLogger("caribbean_stud")


class Analyst:
    def __init__(self) -> None:
        self._worker: ProcessPool | None = None
        self._answers = Memory(CACHED_ANSWERS)
        self._named = Memory(NAMED_ANSWERS)
        self._queue = Capacity("analyses", WAITING)
        self._own_queue = Capacity("analyses", WAITING_FOR_ONE)
        self._turn, self._own_turns = asyncio.Lock(), WeakValueDictionary[str, asyncio.Lock]()
        self._tickets, self._places = count(), asyncio.Semaphore(COUNTING)
        self._own_places = WeakValueDictionary[str, asyncio.Semaphore]()
        self._steps_taken = LRUCache[Hashable, bool](_STEPS_REMEMBERED)
        self._running: set[asyncio.Task[Any]] = set()
        self._ready = asyncio.Event()

    def warm_up(self) -> None:
        """Start compiling now, so that the first question need not wait for it."""
        self._start(self._in_turn(int, ()))

    async def is_ready(self) -> bool:
        """False while it is starting or compiling, which this sets going and waits a little for."""
        if not (self._ready.is_set() or self._turn.locked()):
            self.warm_up()
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.STARTING_SECONDS):
                await self._ready.wait()
        return self._ready.is_set()

    async def answer(self, asker: str, work: Work[T]) -> T:
        """Unless it is private it is remembered, and others who ask meanwhile share the count."""
        count = partial(self._count, asker, work.function, work.arguments)
        if work.private:
            return cast(T, await count())
        return cast(T, await self._answers.recall((work.function, work.arguments), count))

    async def recall(self, asker: str, name: str, fetch: Callable[[], Awaitable[Work[T]]]) -> T:
        """An answer that is slow and never changes. Only its first asker fetches the work."""

        async def count() -> T:
            work = await fetch()
            return cast(T, await self._count(asker, work.function, work.arguments))

        return await self._named.recall(name, count)

    async def _count(self, asker: str, question: object, arguments: tuple[object, ...]) -> Any:
        step = partial(self._step, asker, next(self._tickets), question, arguments)
        with self._own_queue.hold(asker), self._queue.hold():
            answered, answer = await step()
            if not answered:
                own = self._own_places.setdefault(asker, asyncio.Semaphore(COUNTING_FOR_ONE))
                async with own, self._places:
                    while not answered:
                        answered, answer = await step()
        return answer

    async def prepare(self, asker: str, steps: Sequence[Step], *, patient: bool) -> float:
        """Take the steps that have not been taken, or a few of them. Returns the part done."""
        until = time.monotonic() + limits.PROGRESS_SECONDS
        for done, step in enumerate(steps):
            if not self._steps_taken.get(step):
                if not patient and time.monotonic() > until:
                    return done / len(steps)
                await self._count(asker, step[0], step[1:])
                self._steps_taken[step] = True
        return 1

    def close(self) -> None:
        self._answers.close()
        self._named.close()
        for task in self._running:
            task.cancel()
        if self._worker:
            worker.stop(self._worker)

    def _start(self, work: Any) -> asyncio.Task[Any]:
        """Whoever asked hears of a failure, and nobody may be left to."""
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.remove(task)
        with suppress(asyncio.CancelledError):
            task.exception()

    async def _step(self, asker: str, *asked: object) -> tuple[bool, Any]:
        async with self._own_turns.setdefault(asker, asyncio.Lock()):
            return await self._in_turn(advance, asked)

    async def _in_turn(self, question: Callable[..., T], arguments: tuple[object, ...]) -> T:
        async with self._turn:
            if self._worker and not self._worker.active:
                await self._dismiss("has died")
            if self._worker is None and await self._hire():
                # The compiler keeps 50 MB that a worker which finds its work cached never needs.
                await self._dismiss()
                await self._hire()
            self._ready.set()
            return await self._within(limits.ANALYSIS_SECONDS, question, arguments)

    async def _hire(self) -> bool:
        self._worker = worker.start()
        return await self._within(limits.COMPILING_SECONDS, worker.load_kernels, ())

    async def _within(
        self, seconds: float, question: Callable[..., T], arguments: tuple[object, ...]
    ) -> T:
        """The pool's own deadline would not do: it starts only once the worker has woken."""
        assert self._worker
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.wrap_future(self._worker.schedule(question, arguments))
        except TimeoutError:
            await self._dismiss(f"gave no answer in {seconds} seconds")
        except (ProcessExpired, BrokenExecutor):
            await self._dismiss("has died")
        raise TooMany("too_many_analyses", "The analyst is restarting.", wait=1)

    async def _dismiss(self, fault: str = "") -> None:
        if fault:
            log.warning("The analyst %s, and is replaced.", fault)
        dismissed, self._worker = self._worker, None
        self._steps_taken.clear()
        self._ready.clear()
        assert dismissed
        await asyncio.to_thread(worker.stop, dismissed)
