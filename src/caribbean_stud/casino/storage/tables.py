"""Loading, locking and saving tables."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from caribbean_stud.casino.saved import encode_rules
from caribbean_stud.casino.storage import notifications, state
from caribbean_stud.casino.storage.recent import Recent
from caribbean_stud.casino.storage.schema import bettors, further_tables, tables
from caribbean_stud.casino.storage.statements import Statement, among_ids, inserting
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.tournament.terms import tournament_at
from caribbean_stud.game.rules import STANDARD, Rules

_further = further_tables.c
_LOAD = Statement(select(tables).where(among_ids(tables.c.id)))
_named = tables.alias("named")
_THEIR_FIRSTS = select(tables).where(
    tables.c.id.in_(
        select(func.coalesce(_further.first_table_id, _named.c.id))
        .select_from(_named.outerjoin(further_tables, _further.table_id == _named.c.id))
        .where(among_ids(_named.c.id))
    )
)
_LOAD_FIRSTS = Statement(_THEIR_FIRSTS)
# In order, so that nobody deadlocks.
_LOCK = Statement(_THEIR_FIRSTS.order_by(tables.c.id).with_for_update())
_LOCK_IF_FREE = Statement(_THEIR_FIRSTS.with_for_update(skip_locked=True))
_LOAD_FURTHER = Statement(
    select(tables)
    .join(further_tables, _further.table_id == tables.c.id)
    .where(among_ids(_further.first_table_id))
)
_SAVE = Statement(
    update(tables)
    .where(tables.c.id == bindparam("table"))
    .values({name: bindparam(name) for name in ("version", "deadline", "state")})
)
_OVERDUE = Statement(select(tables.c.id).where(tables.c.deadline <= bindparam("now")))
_ANY_DEADLINE = Statement(select(tables.c.id).where(tables.c.deadline.is_not(None)).limit(1))
_VERSIONS = Statement(select(tables.c.id, tables.c.version).where(among_ids(tables.c.id)))
_ADD_BETTORS = inserting(bettors)
_DROP_BETTORS = Statement(
    delete(bettors).where(
        bettors.c.player_id == bindparam("player_id"), bettors.c.table_id == bindparam("table_id")
    )
)


class Tables:
    """The stored tables, given the rules that those of each house bank follow."""

    def __init__(self, house_rules: Mapping[str, Rules]) -> None:
        self._house_rules = house_rules
        # What was last seen, which need not be decoded again while the row still says the same.
        self._saved = Recent[tuple[str, Table]]()

    def add(self, db: Connection, table: Table) -> None:
        rules = encode_rules(table.house) if table.own_rules else None
        row = {"id": table.id, "bank": table.bank.id, "rules": rules, **self._columns(table)}
        db.execute(insert(tables).values(row))
        if (tournament := tournament_at(table)) and tournament.id != table.id:
            db.execute(insert(further_tables).values((tournament.id, table.id)))

    def load(self, db: Connection, ids: Collection[str]) -> dict[str, Table]:
        return self._fetch(db, _LOAD, ids)

    def lock(self, db: Connection, ids: Collection[str], *, wait: bool) -> dict[str, Table]:
        """Load tables, with the rest of their rooms, which nobody else can now change."""
        return self._with_further(db, self._fetch(db, _LOCK if wait else _LOCK_IF_FREE, ids))

    def room(self, db: Connection, id: str) -> dict[str, Table]:
        return self._with_further(db, self._fetch(db, _LOAD_FIRSTS, [id]))

    def with_chips_of(self, db: Connection, player: str) -> list[Table]:
        theirs = select(bettors.c.table_id).where(bettors.c.player_id == player)
        return [table for _, table in sorted(self.load(db, db.scalars(theirs).all()).items())]

    def save(self, db: Connection, before: Mapping[str, Table], now: Mapping[str, Table]) -> None:
        """Write the tables that have changed, out of those that were locked."""
        changed = [table for id, table in now.items() if table is not before[id]]
        if not changed:
            return
        was = {id: table.bettors for id, table in before.items()}
        came = [(id, table.id) for table in changed for id in table.bettors - was[table.id]]
        went = [(id, table.id) for table in changed for id in was[table.id] - table.bettors]
        for statement, pairs in ((_ADD_BETTORS, came), (_DROP_BETTORS, went)):
            statement.write(db, [{"player_id": id, "table_id": table} for id, table in pairs])
        _SAVE.write(db, [{"table": table.id, **self._columns(table)} for table in changed])
        notifications.announce(db, {table.id: table.version for table in changed})

    def _with_further(self, db: Connection, firsts: dict[str, Table]) -> dict[str, Table]:
        """A second statement, since one that has waited for a lock sees no table added since."""
        tournaments = [id for id, table in firsts.items() if table.bank.is_tournament]
        return firsts | self._fetch(db, _LOAD_FURTHER, tournaments)

    def _columns(self, table: Table) -> dict[str, object]:
        encoded = state.encode(table)
        self._saved.keep(table.id, (encoded, table))
        return {"version": table.version, "deadline": table.deadline, "state": encoded}

    def _fetch(self, db: Connection, query: Statement, ids: Collection[str]) -> dict[str, Table]:
        # PostgreSQL refuses even to look for text with a NUL in it.
        rows = map(state.Row._make, query.rows_for(db, filter(str.isalnum, ids)))
        return {row.id: self._decoded(row) for row in rows}

    def _decoded(self, row: state.Row) -> Table:
        encoded, table = self._saved.get(row.id) or ("", None)
        if table and (encoded, table.version) == (row.state, row.version):
            return table
        table = state.decode(row, self._house_rules.get(row.bank, STANDARD))
        self._saved.keep(row.id, (row.state, table))
        return table


def overdue(db: Connection, now: float) -> list[str]:
    return [id for (id,) in _OVERDUE.rows(db, now=now)]


def any_deadline(db: Connection) -> bool:
    return bool(_ANY_DEADLINE.rows(db))


def versions(db: Connection, ids: Collection[str]) -> dict[str, int]:
    return dict(_VERSIONS.rows_for(db, ids))
