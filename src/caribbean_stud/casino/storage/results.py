"""Finished tournaments. A result has an id of its own, which gives no way to its table."""

import json
from itertools import accumulate
from typing import Any, cast

from sqlalchemy import Connection, insert, select

from caribbean_stud.casino.storage.schema import plays, results, rounds
from caribbean_stud.casino.views.shapes import Finisher, Result
from caribbean_stud.casino.views.snapshot import Snapshot
from caribbean_stud.game.errors import RuleError


def add(db: Connection, finished: Snapshot, now: float) -> None:
    table, tournament = finished.table, finished.public["tournament"]
    assert tournament
    first, chips = table.round - tournament["played"], table.house.starting_chips
    nets = db.execute(
        select(plays.c.seat, plays.c.net)
        .where(plays.c.table_id == table.id, plays.c.round >= first)
        .order_by(plays.c.round)
    ).all()
    standings: list[Finisher] = [
        {
            **each,
            "course": list(accumulate((n for s, n in nets if s == each["seat"]), initial=chips)),
        }
        for each in tournament["standings"]
    ]
    result: Result = {
        "at": now,
        "currency": table.rules.currency,
        "hands": tournament["hands"],
        "played": tournament["played"],
        "standings": standings,
    }
    row = {"id": tournament["result"], "table_id": table.id, "first_round": first}
    db.execute(insert(results).values(**row, result=json.dumps(result)))


def read(db: Connection, id: str) -> Result:
    return cast(Result, json.loads(_row(db, id).result))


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
