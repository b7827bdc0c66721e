"""The short codes that lead to tables, for as long as people play there."""

from collections.abc import Callable
from dataclasses import dataclass

from caribbean_stud.casino import codes
from caribbean_stud.casino.ids import RandomBytes
from caribbean_stud.casino.storage import history, short_codes
from caribbean_stud.casino.storage.books import SqlBooks, SqlStore
from caribbean_stud.casino.storage.short_codes import ShortCode
from caribbean_stud.casino.table.state import Table, found
from caribbean_stud.casino.tournament.terms import tournament_at
from caribbean_stud.game.errors import RuleError

UNPLAYED_SECONDS = 7 * 24 * 60 * 60
"""A host may print a code some days before the evening."""


@dataclass(frozen=True)
class JoinCodes:
    store: SqlStore
    now: Callable[[], float]
    random_bytes: RandomBytes

    def invite(self, table_id: str) -> tuple[str, str | None]:
        """The table to invite people to, and its code. A finished tournament has none."""
        with self.store.reading() as books:
            table = found(books.tables([table_id]), table_id)
            door = tournament.id if (tournament := tournament_at(table)) else table.id
            code = self._live_code(books, door)
        if code or _is_finished(table):
            return door, code
        with self.store.writing() as books:
            books.lock([door], wait=True)  # or two screens could each be given their own
            return door, self._live_code(books, door) or self._new_code(books, door)

    def table_of(self, typed: str) -> str:
        with self.store.reading() as books:
            code = short_codes.find(books.db, codes.bare(typed))
            if code is None or self._has_lapsed(books, code):
                raise RuleError("bad_code", "No table has this code. Check it, or ask the host.")
        return code.table

    def _live_code(self, books: SqlBooks, table_id: str) -> str | None:
        code = short_codes.of_table(books.db, table_id)
        return code.code if code and not self._has_lapsed(books, code) else None

    def _new_code(self, books: SqlBooks, table_id: str) -> str:
        while short_codes.find(books.db, code := codes.new_short_code(self.random_bytes(16))):
            pass
        short_codes.put(books.db, ShortCode(code, table_id, self.now()))
        return code

    def _has_lapsed(self, books: SqlBooks, code: ShortCode) -> bool:
        table = books.tables([code.table])[code.table]
        played_at = history.settled_at(books.db, table.id, table.round - 1)
        if _is_finished(table):
            return True
        if played_at is None or played_at < code.made_at:
            return self.now() > code.made_at + UNPLAYED_SECONDS
        return not table.company.seated or self.now() > played_at + history.BREAK_SECONDS


def _is_finished(table: Table) -> bool:
    return (tournament := tournament_at(table)) is not None and tournament.state == "finished"
