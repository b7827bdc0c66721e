"""The casino's front door. Each call is one transaction, committed before it returns.

To change a table it locks, loads, steps and saves. What happens at a table is all in the step.
"""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from caribbean_stud.casino.bank import transfers
from caribbean_stud.casino.bank.accounts import Bank, house_bank, preset_bank, tournament_bank
from caribbean_stud.casino.batch import Batch, Result, unless_refused
from caribbean_stud.casino.clock import PlayClock
from caribbean_stud.casino.identities import Identities
from caribbean_stud.casino.ids import RandomBytes, new_id, new_token
from caribbean_stud.casino.names import clean_name
from caribbean_stud.casino.progress import Progress, unwatched
from caribbean_stud.casino.redeal import redeal
from caribbean_stud.casino.storage import (
    accounts,
    banks,
    browsers,
    history,
    notifications,
    play_time,
    players,
    results,
    servers,
    tables,
)
from caribbean_stud.casino.storage.database import Database
from caribbean_stud.casino.storage.last_rounds import LastRounds
from caribbean_stud.casino.storage.roster import Roster
from caribbean_stud.casino.storage.wallets import wallets_of
from caribbean_stud.casino.table.commands import Command, Order
from caribbean_stud.casino.table.playable import require_playable
from caribbean_stud.casino.table.settings import Settings
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.table.step import (
    DeckFor,
    Given,
    Time,
    honest_deck,
    is_due,
)
from caribbean_stud.casino.table.tournament import Tournament
from caribbean_stud.casino.table.tournament_play import require_enough_chips
from caribbean_stud.casino.views import shapes
from caribbean_stud.casino.views.shapes import History, Me, PastRound, Standings
from caribbean_stud.casino.views.snapshot import Player, Snapshot
from caribbean_stud.casino.views.wallets import me
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.rules import PRESETS, STANDARD, Rules
from caribbean_stud.game.shuffle import SERVER_SEED_BYTES

_HANDS_TO_CARE = 5


@dataclass(frozen=True, slots=True)
class Pulse:
    """All that can put a view of one bank's tables out of date."""

    versions: dict[str, int]
    meter: int
    players: dict[str, Player]


class HostedCasino:
    def __init__(
        self,
        database: str | Path,
        rules: Rules = STANDARD,
        *,
        now: Callable[[], float] = time.time,
        clock: PlayClock | None = None,
        random_bytes: RandomBytes = secrets.token_bytes,
        deck_for: DeckFor = honest_deck,
        progress: Progress = unwatched,
    ) -> None:
        require_playable(rules)
        self.rules, self.clock = rules, clock or PlayClock()
        self.now = now
        """The date, for the books. No table goes by it."""
        self._random_bytes, self._deck_for = random_bytes, deck_for
        self.bank = house_bank(rules.currency)
        self.database = Database.open(database, progress)
        self.identities = Identities(self.database, now, random_bytes)
        with self.database.closed_if_refused():
            redeal(self.database)
            with self.database.writing() as db:
                self.changed_rules = servers.join(db, rules, self.database.name)
                """Since a server last ran here."""
                banks.establish(db, self.bank, rules, self._new_id(), now())
                self._tables, self._last_rounds = tables.Tables(banks.house_rules(db)), LastRounds()
                self.clock.start(play_time.read(db))
        self.database.hold_to(rules)

    def close(self) -> None:
        self.database.close()

    def admit(self, name: str) -> tuple[Player, str]:
        """A new guest, and the token that they are known by from now on."""
        name, token, id = clean_name(name), new_token(self._random_bytes), self._new_id()
        with self.database.writing() as db:
            players.add(db, id, name, self.now())
            browsers.add(db, id, token)
            with accounts.ledger(db, [self.bank.issuer], self.now()) as ledger:
                ledger.post(transfers.welcome(self.bank, id, self.rules.starting_chips))
        return Player(id, name, self.rules.starting_chips), token

    def player(self, id: str) -> Player:
        return self.pulse([], [id]).players[id]

    def me(self, id: str) -> Me:
        """A player's chips at each bank, wherever they lie."""
        with self.database.reading() as db:
            return me(
                id,
                players.names(db, [id])[id],
                wallets_of(db, self._tables, id, self.rules),
                has_code=players.has_code(db, id),
                regular=history.has_played(db, id, _HANDS_TO_CARE),
            )

    def rename(self, id: str, name: str) -> None:
        with self.database.writing() as db:
            players.rename(db, id, clean_name(name))

    def open_table(
        self,
        host: str,
        rules: Rules | None = None,
        preset: str | None = None,
        tournament: Tournament | None = None,
        coach: bool = True,
    ) -> str:
        """A tournament or a visitor's rules get a bank, so nothing won there is spent here."""
        id, seed = self._new_id(), self._random_bytes(SERVER_SEED_BYTES)
        if rules:
            require_playable(rules, from_visitor=True)
        bank, rules = (Bank(id), rules) if rules else self.bank_and_rules(preset=preset)
        bank = tournament_bank(id) if tournament else bank
        table = Table(
            id,
            host,
            rules,
            seed,
            bank,
            own_rules=bank != self.bank,
            settings=Settings(coach=coach),
            tournament=tournament,
        )
        if tournament:
            require_enough_chips(table)
        with self.database.writing() as db:
            if table.own_rules:
                banks.establish(db, bank, rules, self._new_id(), self.now())
            self._tables.add(db, table)
            accounts.open_accounts(db, [table.escrow])
        return id

    def bank_and_rules(
        self, table_id: str | None = None, preset: str | None = None
    ) -> tuple[Bank, Rules]:
        """A table's, a preset's, or else the server's own."""
        if table_id is not None:
            with self.database.reading() as db:
                [table] = self._tables.load(db, [table_id])
            return table.bank, table.rules
        rules = self.rules if preset is None else Rules.preset(preset)
        if rules == self.rules:
            return self.bank, rules
        return preset_bank(next(name for name in PRESETS if Rules.preset(name) == rules)), rules

    def look(self, table_id: str, player: str | None = None) -> Snapshot:
        return self.look_all([table_id], player)[0]

    def look_all(self, table_ids: Sequence[str], player: str | None = None) -> list[Snapshot]:
        viewers = [player] if player else []
        with self.database.reading() as db:
            found = self._tables.load(db, table_ids)
            roster = Roster.read(db, [(each.bank, {*each.named, *viewers}) for each in found])
            last = self._last_rounds.of(db, found)
        return [roster.snapshot(table, viewers, last.get(table.id)) for table in found]

    def command(self, table_id: str, player: str, command: Command) -> Snapshot:
        return unless_refused(*self.command_all([Order(table_id, player, command)]))

    def command_all(self, orders: Sequence[Order]) -> list[Result]:
        """Obey or refuse each in turn, at any tables, with one commit."""
        with self._changing({order.table for order in orders}) as batch:
            return batch.run([(order.table, order) for order in orders], self.now(), self._given)

    def overdue(self) -> list[str]:
        with self.database.reading() as db:
            return tables.overdue(db, self.clock.now())

    def advance(self, table_id: str) -> Snapshot | None:
        """Act on a table's deadline, unless another process holds it or has done so."""
        with self._changing([table_id], wait=False) as batch:
            table = batch.tables.get(table_id)
            if table is None or not is_due(table, self.clock.now()):
                return None
            return unless_refused(*batch.run([(table_id, Time.DEADLINE)], self.now(), self._given))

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

    def pulse(
        self, table_ids: Collection[str], player_ids: Collection[str], bank: Bank | None = None
    ) -> Pulse:
        bank = bank or self.bank
        with self.database.reading() as db:
            welcome = banks.rules_of(db, bank.id).starting_chips
            roster = Roster.read(db, [(bank, player_ids)])
            versions = tables.versions(db, table_ids)
        return Pulse(versions, roster.balances[bank.jackpot], roster.at(bank, player_ids, welcome))

    def mark(self) -> str:
        """Of a shared database: while it stands still, no server has changed anything."""
        with self.database.reading() as db:
            return notifications.mark(db)

    def meter(self, bank: Bank | None = None) -> int | None:
        """None until the bank's first table is opened."""
        jackpot = (bank or self.bank).jackpot
        with self.database.reading() as db:
            return accounts.balances(db, [jackpot]).get(jackpot)

    def record(self, table_id: str, round: int, player: str) -> str:
        """A settled round's record, as JSON. It has the folded hands, so it stays at the table."""
        with self.database.reading() as db:
            [table] = self._tables.load(db, [table_id])
            if not (0 < round < table.round and (record := history.record(db, table_id, round))):
                raise RuleError("no_such_round", "That round has not been settled.")
            if not history.took_part(db, player, table_id, round):
                raise RuleError("not_your_round", "A record is only for those who played in it.")
        return record

    def past_rounds(
        self, player: str, limit: int, before: int | None = None, table_id: str | None = None
    ) -> History:
        """Those played with the same chips as at that table, or else with the house's."""
        bank, rules = self.bank_and_rules(table_id)
        with self.database.reading() as db:
            return history.of_player(db, player, bank, rules, limit, before)

    def missed_rounds(self, player: str) -> list[PastRound]:
        with self.database.reading() as db:
            return history.missed_by(db, player)

    def note_seen(self, player: str, rounds: Collection[tuple[str, int]]) -> None:
        """The player has been shown the results of these rounds, each a table and a number."""
        with self.database.writing() as db:
            history.note_seen(db, player, rounds)

    def standings(self, table_id: str, viewer: str | None = None) -> Standings:
        with self.database.reading() as db:
            [table] = self._tables.load(db, [table_id])
            return history.standings(db, table, viewer)

    def result(self, id: str) -> shapes.Result:
        with self.database.reading() as db:
            return results.read(db, id)

    def result_records(self, id: str) -> tuple[str, ...]:
        """Of a finished tournament's hands, as JSON."""
        with self.database.reading() as db:
            return results.records(db, id)

    @contextmanager
    def _changing(self, ids: Collection[str], *, wait: bool = True) -> Iterator[Batch]:
        """Lock and load those of these tables that exist, and at the end save and commit."""
        with self.database.writing() as db:
            locked = self._tables.lock(db, ids, wait=wait)
            batch = Batch(db, locked, self._last_rounds.of(db, locked.values()))
            yield batch
            self._tables.save(db, locked, batch.tables)
        for id, last in batch.last_rounds.items():
            self._last_rounds.keep(id, last)

    def _given(self, balances: Mapping[str, int], playing: bool, names: Mapping[str, str]) -> Given:
        entropy = self._random_bytes(SERVER_SEED_BYTES)
        return Given(self.clock.now(), balances, entropy, self._deck_for, playing, names)

    def _new_id(self) -> str:
        return new_id(self._random_bytes)
