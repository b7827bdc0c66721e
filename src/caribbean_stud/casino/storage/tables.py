"""Loading, locking and saving tables, and remembering the commands that they have obeyed."""

from collections.abc import Collection, Sequence
from threading import Lock
from typing import Any

from cachetools import LRUCache
from sqlalchemy import Connection, Executable, bindparam, delete, insert, select, update

from caribbean_stud.casino.bank.accounts import Bank
from caribbean_stud.casino.storage import notifications, state
from caribbean_stud.casino.storage.schema import bettors, commands, tables
from caribbean_stud.casino.table.commands import Order
from caribbean_stud.casino.table.state import Table
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.rules import Rules

_TABLES_KEPT = 512
_CHOSEN = tables.c.id.in_(bindparam("ids", expanding=True))
_LOAD = select(tables).where(_CHOSEN)
_LOCK = _LOAD.order_by(tables.c.id).with_for_update()  # in order, so that nobody deadlocks
_LOCK_IF_FREE = _LOAD.with_for_update(skip_locked=True)
_SAVE = update(tables).where(tables.c.id == bindparam("table"))
_OVERDUE = select(tables.c.id).where(tables.c.deadline <= bindparam("now"))
_VERSIONS = select(tables.c.id, tables.c.version).where(_CHOSEN)
_NOTED = select(commands).where(commands.c.id.in_(bindparam("ids", expanding=True)))
_NOTE = insert(commands)
_ADD_BETTORS = insert(bettors)
_DROP_BETTORS = delete(bettors).where(
    bettors.c.player_id == bindparam("player_id"), bettors.c.table_id == bindparam("table_id")
)


class Tables:
    """The stored tables, as a server with these rules sees them."""

    def __init__(self, servers_rules: Rules) -> None:
        self._servers_rules = servers_rules
        # What was last saved, which need not be decoded again while the row still says the same.
        self._saved = LRUCache[str, tuple[str, Table]](_TABLES_KEPT)
        self._lock = Lock()

    def add(self, db: Connection, table: Table) -> None:
        rules = state.encode_rules(table.house) if table.own_rules else None
        row = {"id": table.id, "bank": table.bank.id, "rules": rules, **self._columns(table)}
        db.execute(insert(tables).values(row))

    def load(self, db: Connection, ids: Sequence[str]) -> list[Table]:
        return _all_of(ids, self._fetch(db, _LOAD, ids))

    def lock(self, db: Connection, ids: Sequence[str]) -> list[Table]:
        """Load tables that nobody else can change until this transaction ends."""
        return _all_of(ids, self._fetch(db, _LOCK, ids))

    def lock_if_free(self, db: Connection, id: str) -> Table | None:
        return self._fetch(db, _LOCK_IF_FREE, [id]).get(id)

    def with_chips_of(self, db: Connection, player: str, bank: Bank) -> list[Table]:
        ids = select(bettors.c.table_id).where(bettors.c.player_id == player)
        return [table for table in self.load(db, db.scalars(ids).all()) if table.bank == bank]

    def save(self, db: Connection, before: Sequence[Table], changed: Sequence[Table]) -> None:
        """Write the tables that have changed, out of those that were locked."""
        if not changed:
            return
        was = {table.id: table.bettors for table in before}
        came = [(id, table.id) for table in changed for id in table.bettors - was[table.id]]
        went = [(id, table.id) for table in changed for id in was[table.id] - table.bettors]
        for statement, pairs in ((_ADD_BETTORS, came), (_DROP_BETTORS, went)):
            if pairs:
                db.execute(statement, [{"player_id": id, "table_id": table} for id, table in pairs])
        db.execute(_SAVE, [{"table": table.id, **self._columns(table)} for table in changed])
        notifications.announce(db, {table.id: table.version for table in changed})

    def _columns(self, table: Table) -> dict[str, object]:
        encoded = state.encode(table)
        with self._lock:
            self._saved[table.id] = encoded, table
        return {"version": table.version, "deadline": table.deadline, "state": encoded}

    def _fetch(self, db: Connection, query: Executable, ids: Sequence[str]) -> dict[str, Table]:
        # PostgreSQL refuses even to look for text with a NUL in it.
        rows = db.execute(query, {"ids": [id for id in ids if id.isalnum()]}).all()
        return {row.id: self._decoded(row) for row in rows}

    def _decoded(self, row: Any) -> Table:
        with self._lock:
            encoded, table = self._saved.get(row.id, ("", None))
        if table and (encoded, table.version) == (row.state, row.version):
            return table
        return state.decode(row, self._servers_rules)


def overdue(db: Connection, now: float) -> list[str]:
    return list(db.scalars(_OVERDUE, {"now": now}))


def versions(db: Connection, ids: Collection[str]) -> dict[str, int]:
    return dict(db.execute(_VERSIONS, {"ids": list(ids)}).all())


def note(db: Connection, orders: Sequence[Order]) -> list[Order]:
    """Remember the commands' ids, and return those that are new. Their tables must be locked."""
    earlier = db.execute(_NOTED, {"ids": [order.command.id.hex for order in orders]}).all()
    noted = {(row.id, row.table_id, row.player_id): row.type for row in earlier}
    new, rows = [], []
    for order in orders:
        key, type = (order.command.id.hex, order.table, order.player), order.command.type
        if key not in noted:
            new.append(order)
            rows.append({"id": key[0], "table_id": key[1], "player_id": key[2], "type": type})
        elif noted[key] != type:
            message = f"This id was used for a {noted[key]}. Make one for each command."
            raise RuleError("id_reused", message)
    if rows:
        db.execute(_NOTE, rows)
    return new


def _all_of(ids: Sequence[str], found: dict[str, Table]) -> list[Table]:
    if found.keys() != set(ids):
        raise RuleError("no_such_table", "There is no table at this address.")
    return [found[id] for id in ids]
