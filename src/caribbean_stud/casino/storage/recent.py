"""What a process keeps of the tables that it has lately served, to save working it out again."""

from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

T = TypeVar("T")

_TABLES_KEPT = 1024


class Recent(Generic[T]):
    """By table, for any thread."""

    def __init__(self) -> None:
        self._kept, self._lock = LRUCache[str, T](_TABLES_KEPT), Lock()

    def get(self, table: str) -> T | None:
        with self._lock:
            return self._kept.get(table)

    def keep(self, table: str, value: T) -> None:
        with self._lock:
            self._kept[table] = value
