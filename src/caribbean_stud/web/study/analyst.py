"""Running the mathematics where it cannot hold up a table: in a process of its own.

A thread would not do. Compiling and exact fractions both hold the interpreter's lock.
"""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar, cast

from caribbean_stud.web.guards.limits import Capacity, TooMany

T = TypeVar("T")

CACHED_ANSWERS = 256
WAITING = 32


class Analyst:
    def __init__(self) -> None:
        self._worker: ProcessPoolExecutor | None = None
        self._answers = OrderedDict[Hashable, asyncio.Future[Any]]()
        self._queue = Capacity("analyses", WAITING)

    def warm_up(self) -> None:
        """Start compiling now, so that the first question need not wait for it."""
        self._started().submit(_compile)

    async def ask(self, question: Callable[..., T], *arguments: Hashable) -> T:
        """`work`, remembered, for a question that others will ask too."""
        key = (question, arguments)
        if key in self._answers:
            self._answers.move_to_end(key)
        else:
            self._answers[key] = asyncio.ensure_future(self.work(question, *arguments))
            if len(self._answers) > CACHED_ANSWERS:
                self._answers.popitem(last=False)
        try:
            return cast(T, await asyncio.shield(self._answers[key]))
        except Exception:
            self._answers.pop(key, None)
            raise

    async def work(self, question: Callable[..., T], *arguments: object) -> T:
        """`question(*arguments)`. It must be pure, and a function of some module."""
        worker = self._started()
        try:
            with self._queue.hold():
                return await asyncio.wrap_future(worker.submit(question, *arguments))
        except BrokenExecutor:
            if self._worker is worker:
                self.close()
            raise TooMany("too_many_analyses", "The analyst is restarting.", wait=1) from None

    def close(self) -> None:
        if self._worker:
            # It may be in the middle of compiling, and has nothing to save.
            for process in self._worker._processes.values():
                process.kill()
            self._worker.shutdown(cancel_futures=True)
            self._worker = None

    def _started(self) -> ProcessPoolExecutor:
        if self._worker is None:
            self._worker = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
        return self._worker


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to handle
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
