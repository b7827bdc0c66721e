"""The ids of the commands that have been obeyed, so that none is obeyed twice."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import Connection, select

from caribbean_stud.casino.storage.schema import commands
from caribbean_stud.casino.storage.statements import Statement, among_ids, inserting
from caribbean_stud.casino.table.commands import Order
from caribbean_stud.game.errors import RuleError

_READ = Statement(select(commands).where(among_ids(commands.c.id)))
_ADD = inserting(commands)

Key = tuple[str, str, str]


class Obeyed:
    def __init__(self, types: dict[Key, str]) -> None:
        self.types = types

    def __contains__(self, order: Order) -> bool:
        type = self.types.get(_key(order))
        if type not in (None, order.command.type):
            raise RuleError(
                "id_reused", f"This id was used for a {type}. Make one for each command."
            )
        return type is not None

    def add(self, order: Order) -> None:
        self.types[_key(order)] = order.command.type


@contextmanager
def among(db: Connection, orders: Sequence[Order]) -> Iterator[Obeyed]:
    """Those of these orders that have been. Their tables must be locked. Additions are written."""
    rows = _READ.rows_for(db, (order.command.id.hex for order in orders))
    before = {(id, table, player): type for id, table, player, type in rows}
    obeyed = Obeyed(dict(before))
    yield obeyed
    added = [
        {"id": id, "table_id": table, "player_id": player, "type": type}
        for (id, table, player), type in obeyed.types.items()
        if (id, table, player) not in before
    ]
    _ADD.write(db, added)


def _key(order: Order) -> Key:
    return order.command.id.hex, order.table, order.player
