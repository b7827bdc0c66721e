"""Running the mathematics where it cannot hold up a table: in a process of its own.

A thread would not do. Compiling and exact fractions both hold the interpreter's lock.
"""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from cachetools import LRUCache
from pebble import ProcessExpired, ProcessPool

from caribbean_stud.web.guards.limits import Capacity, TooMany

T = TypeVar("T")

CACHED_ANSWERS = 256
WAITING = 32


class Analyst:
    def __init__(self) -> None:
        self._worker: ProcessPool | None = None
        self._answers = LRUCache[Hashable, asyncio.Future[Any]](CACHED_ANSWERS)
        self._queue = Capacity("analyses", WAITING)

    def warm_up(self) -> None:
        """Start compiling now, so that the first question need not wait for it."""
        self._started().schedule(_compile)

    async def ask(self, question: Callable[..., T], *arguments: Hashable) -> T:
        """`work`, remembered, for a question that others will ask too."""
        key = (question, arguments)
        if key not in self._answers:
            self._answers[key] = asyncio.ensure_future(self.work(question, *arguments))
        try:
            return cast(T, await asyncio.shield(self._answers[key]))
        except Exception:
            self._answers.pop(key, None)
            raise

    async def work(self, question: Callable[..., T], *arguments: object) -> T:
        """`question(*arguments)`. It must be pure, and a function of some module."""
        try:
            with self._queue.hold():
                asked = self._started().schedule(question, arguments)
                return await asyncio.wrap_future(asked)
        except ProcessExpired:  # the pool starts another
            raise TooMany("too_many_analyses", "The analyst is restarting.", wait=1) from None

    def close(self) -> None:
        if self._worker:
            self._worker.stop()  # type: ignore[no-untyped-call]
            self._worker.join()

    def _started(self) -> ProcessPool:
        if self._worker is None:
            spawn: Any = multiprocessing.get_context("spawn")
            self._worker = ProcessPool(1, initializer=_settle_in, context=spawn)
        return self._worker


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to handle
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # even while compiling: it has nothing to save
    if hasattr(os, "nice"):
        os.nice(19)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _compile() -> None:
    from caribbean_stud.odds import advise, analyze

    advise("As Kd Jh 8c 3s", "3d")
    analyze()
