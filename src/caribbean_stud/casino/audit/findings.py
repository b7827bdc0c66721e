"""What the checks share: reading without holding, and saying what was found."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, Executable

from caribbean_stud.casino.storage import banks, history


@dataclass(frozen=True, slots=True)
class Finding:
    check: Literal["balance", "escrow", "meter", "payment", "record", "table", "transfer"]
    message: str


def stream(db: Connection, query: Executable) -> Iterator[Any]:
    with db.execute(query, execution_options={"yield_per": 500}) as rows:
        yield from rows


def round_of(cause: str) -> str:
    """A round's transfers have causes like `table/round/seat`. This is `table/round`."""
    return "/".join(cause.split("/")[:2])


def title(round: str) -> str:
    table, _, number = round.partition("/")
    return f"Table {table}, round {number}"


def place(round: str) -> tuple[str, int]:
    """A round's table and number. One that is written wrongly is round 0, which no table has."""
    table, _, number = round.partition("/")
    return table, int(number) if re.fullmatch("[1-9][0-9]{0,17}", number) else 0


def recorded(db: Connection, round: str) -> str | None:
    return history.record(db, *place(round))


def money(db: Connection, bank: str, amount: int, *, signed: bool = False) -> str:
    """In the bank's currency."""
    return banks.rules_of(db, bank).money(int(amount), signed=signed)
