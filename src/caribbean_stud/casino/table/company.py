"""The people whom a table goes by: its own, or in a tournament those of the whole room."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from caribbean_stud.casino.table.state import Table


@dataclass(frozen=True)
class Company:
    """It says no more than a table needs, since every table of a room must hear of a change."""

    hosts: tuple[str, ...] = ()
    seated: bool = False
    present: int = 0
    """Counted up to two."""
    kept_waiting: bool = False
    """Somebody who is present has no bet left to make."""
    heard_at: float | None = None
    """The last command, while play waits for a host's word that others may have to give."""


def company_at(tables: Sequence[Table], *, host_attends: bool = False) -> Company:
    """`host_attends` if whoever opened them is known to be there without a seat."""
    first, people = tables[0], sum([len(table.people) for table in tables])
    hosts = (first.host,) if host_attends else _hosts(tables)
    heard_at = None
    if first.on_hold and not first.unattended and people > (not host_attends):
        heard_at = max(seat.seen for table in tables for seat in table.people.values())
    return Company(
        hosts,
        seated=people > 0,
        present=min(2, sum([len(table.present) for table in tables])),
        kept_waiting=any(table.keeps_waiting for table in tables),
        heard_at=heard_at,
    )


def _hosts(tables: Sequence[Table]) -> tuple[str, ...]:
    """While whoever opened them is gone or away, the longest seated hosts too."""
    host = tables[0].host
    seniors = [table.senior for table in tables if table.senior]
    first = min(seniors, key=lambda seat: (seat.away, seat.player != host), default=None)
    return (host, first.player) if first and first.player != host else (host,)
