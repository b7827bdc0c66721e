"""A second opinion on the books.

Nothing here calls the code that posts money. What was owed is worked out again from the records
and the stakes, and what was paid from the transfers. It all comes from one snapshot, row by row.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import chain

from sqlalchemy import func, select

from caribbean_stud.casino.audit import books, play
from caribbean_stud.casino.audit.findings import Finding
from caribbean_stud.casino.audit.top_ups import top_ups
from caribbean_stud.casino.progress import Progress, unwatched
from caribbean_stud.casino.storage import schema
from caribbean_stud.casino.storage.database import Database

LISTED = 20
"""Of each check's findings. The rest are only counted."""

_CHECKS = (books.balances, books.borders, books.grants, top_ups, books.meter, play.tables)
_COUNTED = (schema.players, schema.accounts, schema.transfers, schema.tables, schema.rounds)


@dataclass(frozen=True, slots=True)
class Audit:
    players: int
    accounts: int
    transfers: int
    tables: int
    rounds: int
    disagreements: int
    findings: tuple[Finding, ...]

    @property
    def ok(self) -> bool:
        return not self.disagreements


def audit(database: Database, progress: Progress = unwatched) -> Audit:
    found, listed = Counter[str](), []
    with database.reading() as db:
        players, accounts, transfers, tables, rounds = (
            db.execute(select(func.count()).select_from(each)).scalar_one() for each in _COUNTED
        )
        replayed = play.rounds(db, lambda done: progress("Auditing", min(1, done / (rounds or 1))))
        for finding in chain(*(check(db) for check in _CHECKS), replayed):
            found[finding.check] += 1
            if found[finding.check] <= LISTED:
                listed.append(finding)
    listed.sort(key=lambda finding: finding.check)
    return Audit(players, accounts, transfers, tables, rounds, found.total(), tuple(listed))
