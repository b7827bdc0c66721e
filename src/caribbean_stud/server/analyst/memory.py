"""Answers that are worked out once, however many people ask."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar, cast

from cachetools import LRUCache

T = TypeVar("T")


class Memory:
    def __init__(self, size: int) -> None:
        self._answers = LRUCache[Hashable, Any](size)
        self._under_way: dict[Hashable, asyncio.Task[Any]] = {}

    async def recall(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """The work goes on if its asker leaves. A failure is not remembered."""
        if key in self._answers:
            return cast(T, self._answers[key])
        if key not in self._under_way:
            self._under_way[key] = asyncio.create_task(work())
            self._under_way[key].add_done_callback(lambda _: self._finished(key))
        return cast(T, await asyncio.shield(self._under_way[key]))

    def close(self) -> None:
        for task in self._under_way.values():
            task.cancel()

    def _finished(self, key: Hashable) -> None:
        task = self._under_way.pop(key)
        if not (task.cancelled() or task.exception()):
            self._answers[key] = task.result()
