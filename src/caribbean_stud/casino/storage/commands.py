"""The ids of the commands that have been obeyed, so that none is obeyed twice."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection, select

from caribbean_stud.casino.books import CommandKey
from caribbean_stud.casino.storage.schema import commands
from caribbean_stud.casino.storage.statements import Statement, among_ids, inserting

_READ = Statement(select(commands).where(among_ids(commands.c.id)))
_ADD = inserting(commands)


def obeyed(db: Connection, ids: Collection[str]) -> dict[CommandKey, str]:
    return {(id, table, player): type for id, table, player, type in _READ.rows_for(db, ids)}


def add(db: Connection, types: Mapping[CommandKey, str]) -> None:
    rows = [
        {"id": id, "table_id": table, "player_id": player, "type": type}
        for (id, table, player), type in types.items()
    ]
    _ADD.write(db, rows)
