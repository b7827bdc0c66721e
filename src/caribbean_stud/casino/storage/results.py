"""Finished tournaments. A result has an id of its own, which gives no way to its tables."""

import json
from collections.abc import Mapping
from typing import Any, cast

from sqlalchemy import Connection, insert, select

from caribbean_stud.casino.names import shown_name
from caribbean_stud.casino.storage.schema import result_tables, results, rounds
from caribbean_stud.casino.views.room_shapes import Result
from caribbean_stud.game.errors import RuleError


def add(db: Connection, id: str, played: Mapping[str, range], result: Result) -> None:
    db.execute(insert(results).values(id=id, result=json.dumps(result)))
    rows = [
        (id, number, table, its.start, len(its))
        for number, (table, its) in enumerate(played.items(), start=1)
    ]
    db.execute(insert(result_tables).values(rows))


def read(db: Connection, id: str) -> Result:
    """Release 1.1 had one table and no name, noted no removal, and took undrawable names."""
    # PostgreSQL refuses even to look for text with a NUL in it.
    stored = id.isalnum() and db.scalar(select(results.c.result).where(results.c.id == id))
    if not stored:
        raise RuleError("no_such_result", "There is no result at this address.")
    result: dict[str, Any] = {"name": None, **json.loads(stored)}
    result["standings"] = [
        {"removed": False, "table": 1, "number": each["seat"]}
        | each
        | {"name": shown_name(each["name"])}
        for each in result["standings"]
    ]
    return cast(Result, result)


def records(db: Connection, id: str) -> tuple[tuple[int, str], ...]:
    """Each with the number of its table."""
    at = result_tables.c
    its = (rounds.c.table_id == at.table_id) & rounds.c.round.between(
        at.first_round, at.first_round + at.rounds - 1
    )
    played = select(at.number, rounds.c.record).join_from(result_tables, rounds, its)
    rows = db.execute(played.where(at.result_id == id).order_by(at.number, rounds.c.round))
    return tuple((number, record) for number, record in rows)
