"""Loading, locking and saving tables, and remembering the commands that they have obeyed."""

from collections.abc import Collection

from sqlalchemy import Connection, Select, bindparam, insert, select, update

from caribbean_stud.casino.commands import Command
from caribbean_stud.casino.storage import news, state
from caribbean_stud.casino.storage.schema import commands, tables
from caribbean_stud.casino.table import Table
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.rules import Rules

_LOAD = select(tables.c.version, tables.c.state).where(tables.c.id == bindparam("table"))
_LOCK = _LOAD.with_for_update()
_SAVE = update(tables).where(tables.c.id == bindparam("table"))
_OVERDUE = select(tables.c.id).where(tables.c.deadline <= bindparam("now"))
_VERSIONS = select(tables.c.id, tables.c.version).where(
    tables.c.id.in_(bindparam("ids", expanding=True))
)
_NOTED = select(commands.c.type).where(
    *(key == bindparam(key.name) for key in commands.primary_key)
)
_NOTE = insert(commands)


def add(db: Connection, table: Table) -> None:
    db.execute(insert(tables).values(id=table.id, **_columns(table)))


def load(db: Connection, id: str, house: Rules) -> Table:
    return _fetch(db, _LOAD, id, house)


def lock(db: Connection, id: str, house: Rules) -> Table:
    """Load a table that nobody else can change until this transaction ends."""
    return _fetch(db, _LOCK, id, house)


def save(db: Connection, table: Table) -> None:
    db.execute(_SAVE, {"table": table.id, **_columns(table)})
    news.announce(db, table.id, table.version)


def overdue(db: Connection, now: float) -> list[str]:
    return list(db.scalars(_OVERDUE, {"now": now}))


def versions(db: Connection, ids: Collection[str]) -> dict[str, int]:
    return dict(db.execute(_VERSIONS, {"ids": list(ids)}).all())


def note_command(db: Connection, table: str, player: str, command: Command) -> bool:
    """Remember a command's id, and say whether it is new. The table must be locked."""
    key = {"table_id": table, "player_id": player, "id": command.id.hex}
    noted = db.scalar(_NOTED, key)
    if noted is None:
        db.execute(_NOTE, {**key, "type": command.type})
    elif noted != command.type:
        raise RuleError("id_reused", f"This id was used for a {noted}. Make one for each command.")
    return noted is None


def _fetch(db: Connection, query: Select[int, str], id: str, house: Rules) -> Table:
    # PostgreSQL refuses even to look for text with a NUL in it.
    row = db.execute(query, {"table": id}).first() if id.isalnum() else None
    if row is None:
        raise RuleError("no_such_table", "There is no table at this address.")
    return state.decode(id, row.version, row.state, house)


def _columns(table: Table) -> dict[str, object]:
    return {"version": table.version, "deadline": table.deadline, "state": state.encode(table)}
