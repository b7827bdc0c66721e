"""Finished tournaments. A result has an id of its own, which gives no way to its table."""

import json
from typing import Any, cast

from sqlalchemy import Connection, insert, select

from caribbean_stud.casino.names import shown_name
from caribbean_stud.casino.storage.schema import results, rounds
from caribbean_stud.casino.views.shapes import Result
from caribbean_stud.game.errors import RuleError


def add(db: Connection, id: str, table: str, first_round: int, result: Result) -> None:
    row = {"id": id, "table_id": table, "first_round": first_round}
    db.execute(insert(results).values(**row, result=json.dumps(result)))


def read(db: Connection, id: str) -> Result:
    """Release 1.1 did not note who was removed, and took names that cannot be drawn."""
    result = json.loads(_row(db, id).result)
    for each in result["standings"]:
        each.update(name=shown_name(each["name"]), removed=each.get("removed", False))
    return cast(Result, result)


def records(db: Connection, id: str) -> tuple[str, ...]:
    row = _row(db, id)
    its = select(rounds.c.record).where(
        rounds.c.table_id == row.table_id, rounds.c.round >= row.first_round
    )
    return tuple(db.scalars(its.order_by(rounds.c.round).limit(json.loads(row.result)["played"])))


def _row(db: Connection, id: str) -> Any:
    # PostgreSQL refuses even to look for text with a NUL in it.
    row = id.isalnum() and db.execute(select(results).where(results.c.id == id)).first()
    if not row:
        raise RuleError("no_such_result", "There is no result at this address.")
    return row
