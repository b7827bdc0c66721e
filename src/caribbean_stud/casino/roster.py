"""The names, wallets and meters that some views need, read together."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from caribbean_stud.casino.bank.accounts import Bank
from caribbean_stud.casino.books import Books
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.views.shapes import LastRound
from caribbean_stud.casino.views.snapshot import Player, Snapshot


@dataclass
class Roster:
    names: dict[str, str]
    balances: dict[str, int]

    @staticmethod
    def read(books: Books, groups: Collection[tuple[Bank, Collection[str]]]) -> Roster:
        """Each group is a bank and some players at it."""
        wallets = {bank.wallet(id) for bank, ids in groups for id in ids}
        return Roster(
            books.names({id for _, ids in groups for id in ids}),
            books.balances(wallets | {bank.jackpot for bank, _ in groups}),
        )

    def add(self, more: Roster) -> None:
        self.names |= more.names
        self.balances |= more.balances

    def at(self, bank: Bank, ids: Iterable[str], welcome: int) -> dict[str, Player]:
        """Someone new to a bank is shown the chips that they will be welcomed with."""
        names, balances = self.names, self.balances
        return {id: Player(id, names[id], balances.get(bank.wallet(id), welcome)) for id in ids}

    def snapshot(self, table: Table, viewers: Iterable[str], last: LastRound | None) -> Snapshot:
        people = self.at(table.bank, {*table.named, *viewers}, table.house.starting_chips)
        return Snapshot(table, self.balances[table.bank.jackpot], people, last)
