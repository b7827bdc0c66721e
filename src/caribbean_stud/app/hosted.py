"""A casino on a database, with what only a server needs: other people, and keeping time."""

from collections.abc import Collection
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from caribbean_stud.app.casino import Casino
from caribbean_stud.app.questions.asking import Work
from caribbean_stud.casino.bank.accounts import Bank, house_bank
from caribbean_stud.casino.identities import Identities
from caribbean_stud.casino.join_codes import JoinCodes
from caribbean_stud.casino.progress import Progress, unwatched
from caribbean_stud.casino.redeal import redeal
from caribbean_stud.casino.roster import Roster
from caribbean_stud.casino.storage import (
    banks,
    history,
    notifications,
    play_time,
    results,
    servers,
    tables,
)
from caribbean_stud.casino.storage.books import SqlBooks, SqlStore
from caribbean_stud.casino.storage.database import Database
from caribbean_stud.casino.storage.recent import Recent
from caribbean_stud.casino.table.playable import require_playable
from caribbean_stud.casino.table.state import found
from caribbean_stud.casino.tournament.room import Room
from caribbean_stud.casino.views.results import last_round
from caribbean_stud.casino.views.room import best_moment, last_hand, room_view
from caribbean_stud.casino.views.room_shapes import Moment, Result, RoomView
from caribbean_stud.casino.views.shapes import Standings
from caribbean_stud.casino.views.snapshot import Player
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.rules import STANDARD, Rules
from caribbean_stud.study.honours import Honours, honours


class Pulse(NamedTuple):
    """All that can put a view of one bank's tables out of date."""

    versions: dict[str, int]
    meter: int
    players: dict[str, Player]


Seen = tuple[str, Collection[tuple[str, int]]]
"""A player, and rounds whose results they have been shown."""


class HostedCasino(Casino):
    store: SqlStore

    def __init__(
        self,
        database: str | Path,
        rules: Rules = STANDARD,
        *,
        progress: Progress = unwatched,
        **options: Any,
    ) -> None:
        require_playable(rules)
        self.database = Database.open(database, progress)
        with self.database.closed_if_refused():
            redeal(self.database)
            with self.database.writing() as db:
                self.changed_rules = servers.join(db, rules, self.database.name)
                """Since a server last ran here."""
                house_rules = banks.house_rules(db) | {house_bank(rules.currency).id: rules}
                noted = play_time.read(db)
            super().__init__(SqlStore(self.database, house_rules), rules, **options)
        self.database.hold_to(rules)
        self.clock.start(noted)
        self.identities = Identities(self.database, self.now, self.random_bytes)
        self.join_codes = JoinCodes(self.store, self.now, self.random_bytes)
        self._moments = Recent[tuple[dict[str, int], Moment | None]]()

    def close(self) -> None:
        self.database.close()

    def is_timed(self) -> bool:
        """Whether any table has a deadline."""
        with self.database.reading() as db:
            return tables.any_deadline(db)

    def note_time(self, *, prove_room: bool = False) -> None:
        """Keep the play clock going. Once a write has failed, that takes room for a round."""

        def store(now: float) -> float:
            with self.database.writing() as db:
                return play_time.note(db, now, prove_room=prove_room or self.database.failing)

        self.clock.note(store)
        self.database.failing = False

    def note_all_seen(self, seen: Collection[Seen]) -> None:
        """With one commit, and in order, so that two servers cannot deadlock."""
        with self.store.writing() as books:
            for player, rounds in sorted(seen, key=itemgetter(0)):
                books.note_seen(player, sorted(rounds))

    def pulse(self, table_ids: Collection[str], player_ids: Collection[str], bank: Bank) -> Pulse:
        with self.store.reading() as books:
            welcome = banks.rules_of(books.db, bank.id).starting_chips
            roster = Roster.read(books, [(bank, player_ids)])
            versions = tables.versions(books.db, table_ids)
        return Pulse(versions, roster.balances[bank.jackpot], roster.at(bank, player_ids, welcome))

    def mark(self) -> str:
        """Of a shared database: while it stands still, no server has changed anything."""
        with self.database.reading() as db:
            return notifications.mark(db)

    def standings(self, table_id: str, viewer: str | None = None) -> Standings:
        with self.store.reading() as books:
            return history.standings(books.db, found(books.tables([table_id]), table_id), viewer)

    def room(self, id: str, viewer: str | None = None) -> RoomView:
        """The whole of the tournament that this table belongs to."""
        with self.store.reading() as books:
            its_tables = self.store.tables.room(books.db, id)
            if not found(its_tables, id).bank.is_tournament:
                raise RuleError("no_such_tournament", "There is no tournament at this address.")
            room = Room.of(its_tables.values())
            names = books.names({player for table in room.tables for player in table.named})
            return room_view(room, names, self._moment(books, room), viewer, self.clock.now())

    def table_to_join(self, code: str, viewer: str | None = None) -> str:
        """Someone who already has a seat in a tournament goes back to it."""
        id = self.join_codes.table_of(code)
        with self.store.reading() as books:
            tables = self.store.tables.room(books.db, id).values()
        return next((table.id for table in tables if viewer and table.seat_of(viewer)), id)

    def result(self, id: str) -> Result:
        with self.database.reading() as db:
            return results.read(db, id)

    def honours(self, id: str) -> Work[Honours]:
        with self.database.reading() as db:
            standings = results.read(db, id)["standings"]
            people = {each["number"] for each in standings if not each["bot"]}
            return Work(honours, (results.records(db, id), people))

    def _moment(self, books: SqlBooks, room: Room) -> Moment | None:
        """Kept, since a room is asked about far more often than it plays a hand."""
        rounds, kept = last_hand(room), self._moments.get(room.tournament.id)
        if kept is None or kept[0] != rounds:
            records = {id: books.record(id, round) for id, round in rounds.items()}
            shown = {id: last_round(record) for id, record in records.items() if record}
            self._moments.keep(room.tournament.id, kept := (rounds, best_moment(room, shown)))
        return kept[1]
