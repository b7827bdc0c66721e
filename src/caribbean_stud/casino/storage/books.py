"""The books, kept in a database."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager

from sqlalchemy import Connection

from caribbean_stud.casino.bank.accounts import Bank
from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.books import CommandKey
from caribbean_stud.casino.storage import (
    accounts,
    banks,
    browsers,
    commands,
    history,
    players,
    results,
    tables,
)
from caribbean_stud.casino.storage.database import Database
from caribbean_stud.casino.storage.recent import Recent
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.views import shapes
from caribbean_stud.casino.views.results import Play, last_round
from caribbean_stud.casino.views.room_shapes import Result
from caribbean_stud.game.record.writing import Record
from caribbean_stud.game.rules import Rules


class SqlStore:
    def __init__(self, database: Database, house_rules: Mapping[str, Rules]) -> None:
        """`house_rules` are those that the tables of each house bank follow."""
        self._database, self.tables = database, tables.Tables(house_rules)
        self.last_rounds = Recent[shapes.LastRound]()
        """Each is in every view of its table, and never changes once it is committed."""

    @contextmanager
    def reading(self) -> Iterator[SqlBooks]:
        with self._database.reading() as db:
            yield SqlBooks(db, self)

    @contextmanager
    def writing(self) -> Iterator[SqlBooks]:
        with self._database.writing() as db:
            yield (books := SqlBooks(db, self))
        for table, last in books.settled.items():
            self.last_rounds.keep(table, last)


class SqlBooks:
    def __init__(self, db: Connection, store: SqlStore) -> None:
        self.db, self._tables, self._last_rounds = db, store.tables, store.last_rounds
        self.settled: dict[str, shapes.LastRound] = {}

    def add_player(self, id: str, name: str, token: str, now: float) -> None:
        players.add(self.db, id, name, now)
        browsers.add(self.db, id, token)

    def rename(self, id: str, name: str) -> None:
        players.rename(self.db, id, name)

    def names(self, ids: Collection[str]) -> dict[str, str]:
        return players.names(self.db, ids)

    def has_code(self, player: str) -> bool:
        return players.has_code(self.db, player)

    def establish(self, bank: Bank, rules: Rules, cause: str, now: float) -> None:
        banks.establish(self.db, bank, rules, cause, now)

    def ledger(self, ids: Collection[str], now: float) -> AbstractContextManager[Ledger]:
        return accounts.ledger(self.db, ids, now)

    def balances(self, ids: Collection[str]) -> dict[str, int]:
        return accounts.balances(self.db, ids)

    def wallets(self, player: str) -> dict[Bank, tuple[int, str]]:
        return banks.wallets_of(self.db, player)

    def add_table(self, table: Table) -> None:
        self._tables.add(self.db, table)
        accounts.open_accounts(self.db, [table.escrow])

    def tables(self, ids: Collection[str]) -> dict[str, Table]:
        return self._tables.load(self.db, ids)

    def lock(self, ids: Collection[str], *, wait: bool) -> dict[str, Table]:
        return self._tables.lock(self.db, ids, wait=wait)

    def save(self, before: Mapping[str, Table], after: Mapping[str, Table]) -> None:
        self._tables.save(self.db, before, after)

    def staked_by(self, player: str) -> list[Table]:
        return self._tables.with_chips_of(self.db, player)

    def overdue(self, now: float) -> list[str]:
        return tables.overdue(self.db, now)

    def obeyed(self, ids: Collection[str]) -> dict[CommandKey, str]:
        return commands.obeyed(self.db, ids)

    def note_obeyed(self, types: Mapping[CommandKey, str]) -> None:
        commands.add(self.db, types)

    def add_round(
        self, table: Table, record: Record, plays: Sequence[Play], now: float
    ) -> shapes.LastRound:
        history.add(self.db, table, record, plays, now)
        self.settled[table.id] = last_round(record)
        return self.settled[table.id]

    def last_rounds(self, tables: Collection[Table]) -> dict[str, shapes.LastRound]:
        """Only what this process has not seen is read."""
        found = {}
        for table in tables:
            last = self._last_rounds.get(table.id)
            if last and last["round"] == table.round - 1:
                found[table.id] = last
            elif table.round > 1 and (record := self.record(table.id, table.round - 1)):
                found[table.id] = last_round(record)
                self._last_rounds.keep(table.id, found[table.id])
        return found

    def record(self, table: str, round: int) -> Record | None:
        stored = history.record(self.db, table, round)
        return json.loads(stored) if stored else None

    def plays(self, table: str, round: int) -> list[Play]:
        return history.plays_at(self.db, table, round)

    def nets(self, table: str, first_round: int) -> list[dict[int, int]]:
        return history.nets(self.db, table, first_round)

    def past(
        self, player: str, limit: int, bank: Bank | None = None, before: int | None = None
    ) -> list[tuple[shapes.PastRound, bool]]:
        return history.of_player(self.db, player, limit, bank, before)

    def totals(self, player: str, bank: Bank, rules: Rules) -> shapes.Totals:
        return history.totals(self.db, player, bank, rules)

    def note_seen(self, player: str, rounds: Collection[tuple[str, int]]) -> None:
        history.note_seen(self.db, player, rounds)

    def add_result(self, id: str, rounds: Mapping[str, range], result: Result) -> None:
        results.add(self.db, id, rounds, result)
