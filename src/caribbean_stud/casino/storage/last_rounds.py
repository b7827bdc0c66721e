"""Each table's last round, which is in every view of it. A settled round never changes."""

import json
from collections.abc import Mapping, Sequence
from threading import Lock
from typing import Any

from cachetools import LRUCache
from sqlalchemy import Connection

from caribbean_stud.casino.storage import history
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.views import results
from caribbean_stud.casino.views.shapes import LastRound
from caribbean_stud.game.record.reading import upgraded

_TABLES_KEPT = 512


class LastRounds:
    def __init__(self) -> None:
        self._kept = LRUCache[str, LastRound](_TABLES_KEPT)
        self._lock = Lock()

    @staticmethod
    def shown(record: Mapping[str, Any]) -> LastRound:
        return results.last_round(upgraded(record))

    def keep(self, committed: Mapping[str, LastRound]) -> None:
        with self._lock:
            self._kept.update(committed)

    def of(self, db: Connection, tables: Sequence[Table]) -> dict[str, LastRound]:
        """By table, for those that have one. Only what this process has not seen is read."""
        wanted = {table.id: table.round - 1 for table in tables if table.round > 1}
        with self._lock:
            kept = {id: self._kept.get(id) for id in wanted}
        known = {id: last for id, last in kept.items() if last and last["round"] == wanted[id]}
        if unknown := wanted.keys() - known.keys():
            stored = history.latest(db, unknown).items()
            read = {id: self.shown(json.loads(record)) for id, record in stored if record}
            self.keep(read)
            known |= read
        return known
