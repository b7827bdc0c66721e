"""All the tables of one tournament: where a command belongs, and what they must be told."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from caribbean_stud.casino.bank.accounts import tournament_bank
from caribbean_stud.casino.table import allowed
from caribbean_stud.casino.table.commands import Order, Readmit, Sit
from caribbean_stud.casino.table.company import company_at
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.tournament.standings import ranked
from caribbean_stud.casino.tournament.state import MOST_PEOPLE, Tournament
from caribbean_stud.casino.tournament.terms import TournamentTerms, terms_of, with_terms
from caribbean_stud.game.rules import SEATS

SHARED_LETTERS = 4
"""Its tables' ids all begin alike, so that a proxy can keep them on one server."""


@dataclass(frozen=True)
class Room:
    tables: tuple[Table, ...]
    """In order, so that a table's number is one more than its place here."""

    @staticmethod
    def of(tables: Iterable[Table]) -> Room:
        return Room(tuple(sorted(tables, key=lambda table: terms_of(table).number)))

    @staticmethod
    def opened_at(first: Table, tournament: Tournament) -> Room:
        return Room((first.but(terms=TournamentTerms(replace(tournament, id=first.id))),)).counted()

    @property
    def tournament(self) -> Tournament:
        return terms_of(self.tables[0]).tournament

    @property
    def people(self) -> int:
        return sum([len(table.people) for table in self.tables])

    @property
    def host_is_seated(self) -> bool:
        return any(table.seat_of(table.host) for table in self.tables)

    def home_of(self, player: str) -> Table | None:
        """Where they sit, or else the table that has removed them."""
        seated = (table for table in self.tables if table.seat_of(player))
        removed = (table for table in self.tables if player in table.removed)
        return next(seated, None) or next(removed, None)

    def table_for(self, order: Order) -> Table:
        """Tables fill in order, and a ticket finds its own. All else goes where it was sent."""
        meant = None
        if isinstance(order.command, Sit):
            meant = self.home_of(order.player) or self._first_with_a_seat()
        elif isinstance(order.command, Readmit):
            ticket = order.command.ticket
            meant = next((table for table in self.tables if ticket in table.tickets), None)
        return meant or next(table for table in self.tables if table.id == order.table)

    def needs_a_table(self, order: Order) -> bool:
        """For a newcomer whom nothing else keeps out."""
        if not isinstance(order.command, Sit) or self._first_with_a_seat():
            return False
        allowed.require(self.table_for(order), order.player, order.command)
        return self.home_of(order.player) is None

    def with_a_table(self, new_id: str, server_seed: bytes) -> Room:
        """It has a bank to itself, and so its own meter."""
        first = self.tables[0]
        id = first.id[:SHARED_LETTERS] + new_id[SHARED_LETTERS:]
        further = Table(
            id,
            first.host,
            first.house,
            server_seed,
            tournament_bank(id),
            own_rules=True,
            settings=first.settings,
            unattended=first.unattended,
            terms=TournamentTerms(self.tournament, len(self.tables) + 1),
        )
        return Room((*self.tables, further))

    def with_changed(self, table: Table) -> Room:
        number = terms_of(table).number
        return Room((*self.tables[: number - 1], table, *self.tables[number:]))

    def each(self, change: Callable[[Table], Table]) -> Room:
        return Room(tuple(map(change, self.tables)))

    def told(self, **news: Any) -> Room:
        """Every table hears of a change to the tournament, and none is touched without one."""
        if news.items() <= vars(self.tournament).items():
            return self
        tournament = replace(self.tournament, **news)
        return self.each(lambda table: with_terms(table, tournament=tournament))

    def counted(self) -> Room:
        tournament = self.tournament
        started = tournament.state != "waiting"
        heads = [len(terms_of(each).entrants if started else each.seats) for each in self.tables]
        in_use = [n for n, table in enumerate(self.tables) if heads[n] or table.seats]
        attends = not (tournament.host_gone or self.host_is_seated)
        return self.told(
            players=sum(heads),
            tables=max(in_use, default=0) + 1,
            full=self.people >= MOST_PEOPLE,
            company=company_at(self.tables, host_attends=attends),
        )

    def ranked(self) -> Room:
        entered = ((table.id, terms_of(table).entrants) for table in self.tables)
        placed = ranked({(id, seat): its[seat] for id, its in entered for seat in its})

        def with_places(table: Table) -> Table:
            before = terms_of(table).entrants
            after = {seat: placed[table.id, seat] for seat in before}
            return table if after == before else with_terms(table, entrants=after)

        return self.each(with_places)

    def _first_with_a_seat(self) -> Table | None:
        """A computer gives up its own."""
        return next((table for table in self.tables if len(table.people) < len(SEATS)), None)
