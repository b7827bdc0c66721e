"""A casino on a database, with what only a server needs: other people, and keeping time."""

from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

from caribbean_stud.app.casino import Casino
from caribbean_stud.app.questions.asking import Work
from caribbean_stud.casino.bank.accounts import Bank, house_bank
from caribbean_stud.casino.identities import Identities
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
from caribbean_stud.casino.storage.books import SqlStore
from caribbean_stud.casino.storage.database import Database
from caribbean_stud.casino.table.playable import require_playable
from caribbean_stud.casino.table.state import found
from caribbean_stud.casino.views.shapes import Result, Standings
from caribbean_stud.casino.views.snapshot import Player
from caribbean_stud.game.rules import STANDARD, Rules
from caribbean_stud.study.honours import Honours, honours


class Pulse(NamedTuple):
    """All that can put a view of one bank's tables out of date."""

    versions: dict[str, int]
    meter: int
    players: dict[str, Player]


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

    def result(self, id: str) -> Result:
        with self.database.reading() as db:
            return results.read(db, id)

    def honours(self, id: str) -> Work[Honours]:
        with self.database.reading() as db:
            people = {each["seat"] for each in results.read(db, id)["standings"] if not each["bot"]}
            return Work(honours, (results.records(db, id), people), name=id)
