"""Each table's last round, which is in every view of it. A settled round never changes."""

import json
from collections.abc import Collection

from sqlalchemy import Connection

from caribbean_stud.casino.storage import history
from caribbean_stud.casino.storage.recent import Recent
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.views import results
from caribbean_stud.casino.views.shapes import LastRound


class LastRounds(Recent[LastRound]):
    """Only what has been committed may be kept."""

    def of(self, db: Connection, tables: Collection[Table]) -> dict[str, LastRound]:
        """By table, for those that have one. Only what this process has not seen is read."""
        wanted = {table.id: table.round - 1 for table in tables if table.round > 1}
        kept = {id: self.get(id) for id in wanted}
        known = {id: last for id, last in kept.items() if last and last["round"] == wanted[id]}
        if unknown := wanted.keys() - known.keys():
            for id, record in history.latest(db, unknown).items():
                if record:
                    known[id] = results.last_round(json.loads(record))
                    self.keep(id, known[id])
        return known
