"""What a player can do, over any store. Each call is one transaction, done before it returns.

To change a table it locks, loads, steps and saves. What happens at a table is all in the step.
"""

import secrets
import time
from collections.abc import Callable, Collection, Sequence

from caribbean_stud.casino.bank import transfers
from caribbean_stud.casino.bank.accounts import Bank, house_bank, preset_bank, tournament_bank
from caribbean_stud.casino.batch import Result, World, run_batch, unless_refused
from caribbean_stud.casino.books import Store
from caribbean_stud.casino.clock import PlayClock
from caribbean_stud.casino.ids import RandomBytes, new_id, new_token
from caribbean_stud.casino.names import clean_name
from caribbean_stud.casino.roster import Roster
from caribbean_stud.casino.table.commands import Command, Order
from caribbean_stud.casino.table.playable import require_playable
from caribbean_stud.casino.table.settings import Settings
from caribbean_stud.casino.table.state import Table, found
from caribbean_stud.casino.table.step import DeckFor, Time, honest_deck, is_due
from caribbean_stud.casino.tournament.room import Room
from caribbean_stud.casino.tournament.stages import require_enough_chips
from caribbean_stud.casino.tournament.state import Tournament
from caribbean_stud.casino.views import wallets
from caribbean_stud.casino.views.shapes import History, Me, PastRound
from caribbean_stud.casino.views.snapshot import Player, Snapshot
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.record.writing import Record
from caribbean_stud.game.rules import PRESETS, STANDARD, Rules
from caribbean_stud.game.shuffle import SERVER_SEED_BYTES

RECENT_ROUNDS = 20
_HANDS_TO_CARE = 5


class Casino:
    def __init__(
        self,
        store: Store,
        rules: Rules = STANDARD,
        *,
        now: Callable[[], float] = time.time,
        clock: PlayClock | None = None,
        random_bytes: RandomBytes = secrets.token_bytes,
        deck_for: DeckFor = honest_deck,
    ) -> None:
        self.store, self.rules, self.clock = store, rules, clock or PlayClock()
        self.now = now
        """The date, for the books. No table goes by it."""
        self.random_bytes, self._deck_for = random_bytes, deck_for
        self.bank = house_bank(rules.currency)
        with store.writing() as books:
            books.establish(self.bank, rules, new_id(random_bytes), now())

    def admit(self, name: str) -> tuple[Player, str]:
        """A new guest, and the token that their browser is known by."""
        name, token, id = clean_name(name), new_token(self.random_bytes), new_id(self.random_bytes)
        with self.store.writing() as books:
            books.add_player(id, name, token, self.now())
            with books.ledger([self.bank.issuer], self.now()) as ledger:
                ledger.post(transfers.welcome(self.bank, id, self.rules.starting_chips))
        return Player(id, name, self.rules.starting_chips), token

    def me(self, id: str) -> Me:
        """A player's chips at each bank, wherever they lie."""
        with self.store.reading() as books:
            return wallets.me(
                id,
                books.names([id])[id],
                wallets.wallets(id, books.wallets(id), books.staked_by(id), self.rules),
                has_code=books.has_code(id),
                regular=len(books.past(id, _HANDS_TO_CARE)) == _HANDS_TO_CARE,
            )

    def rename(self, id: str, name: str) -> None:
        with self.store.writing() as books:
            books.rename(id, clean_name(name))

    def open_table(
        self,
        host: str,
        rules: Rules | None = None,
        preset: str | None = None,
        tournament: Tournament | None = None,
        coach: bool = True,
    ) -> str:
        """A tournament or a visitor's rules get a bank, so nothing won there is spent here."""
        id, seed = new_id(self.random_bytes), self.random_bytes(SERVER_SEED_BYTES)
        if rules:
            require_playable(rules, from_visitor=True)
        bank, rules = (Bank(id), rules) if rules else self.bank_and_rules(preset=preset)
        bank = tournament_bank(id) if tournament else bank
        table = Table(
            id, host, rules, seed, bank, bank != self.bank, settings=Settings(coach=coach)
        )
        if tournament:
            require_enough_chips(table)
            [table] = Room.opened_at(table, tournament).tables
        with self.store.writing() as books:
            if table.own_rules:
                books.establish(bank, rules, new_id(self.random_bytes), self.now())
            books.add_table(table)
        return id

    def bank_and_rules(
        self, table_id: str | None = None, preset: str | None = None
    ) -> tuple[Bank, Rules]:
        """A table's, a preset's, or else the house's own."""
        if table_id is not None:
            with self.store.reading() as books:
                table = found(books.tables([table_id]), table_id)
            return table.bank, table.rules
        rules = self.rules if preset is None else Rules.preset(preset)
        if rules == self.rules:
            return self.bank, rules
        return preset_bank(next(name for name in PRESETS if Rules.preset(name) == rules)), rules

    def meter(self, bank: Bank | None = None) -> int | None:
        """None until the bank's first table is opened."""
        jackpot = (bank or self.bank).jackpot
        with self.store.reading() as books:
            return books.balances([jackpot]).get(jackpot)

    def look(self, table_id: str, player: str | None = None) -> Snapshot:
        return self.look_all([table_id], player)[0]

    def look_all(self, table_ids: Sequence[str], player: str | None = None) -> list[Snapshot]:
        viewers = [player] if player else []
        with self.store.reading() as books:
            loaded = books.tables(table_ids)
            tables = [found(loaded, id) for id in table_ids]
            roster = Roster.read(books, [(each.bank, {*each.named, *viewers}) for each in tables])
            last = books.last_rounds(tables)
        return [roster.snapshot(table, viewers, last.get(table.id)) for table in tables]

    def command(self, table_id: str, player: str, command: Command) -> Snapshot:
        return unless_refused(*self.command_all([Order(table_id, player, command)]))

    def command_all(self, orders: Sequence[Order]) -> list[Result]:
        """Obey or refuse each in turn, at any tables, with one commit."""
        with self.store.writing() as books:
            locked = books.lock({order.table for order in orders}, wait=True)
            return run_batch(books, locked, [(each.table, each) for each in orders], self._world())

    def overdue(self) -> list[str]:
        with self.store.reading() as books:
            return books.overdue(self.clock.now())

    def advance(self, table_id: str) -> Snapshot | None:
        """Act on a table's deadline, unless another process holds it or has done so."""
        with self.store.writing() as books:
            locked, world = books.lock([table_id], wait=False), self._world()
            if table_id not in locked or not is_due(locked[table_id], world.now):
                return None
            return unless_refused(*run_batch(books, locked, [(table_id, Time.DEADLINE)], world))

    def record(self, table_id: str, round: int, player: str) -> Record:
        """Of a settled round. It has the folded hands, so it stays at the table."""
        with self.store.reading() as books:
            table = found(books.tables([table_id]), table_id)
            if not (0 < round < table.round and (record := books.record(table_id, round))):
                raise RuleError("no_such_round", "That round has not been settled.")
            if player not in (play.player_id for play in books.plays(table_id, round)):
                raise RuleError("not_your_round", "A record is only for those who played in it.")
        return record

    def past_rounds(
        self, player: str, limit: int, before: int | None = None, table_id: str | None = None
    ) -> History:
        """Those played with the same chips as at that table, or else with the house's."""
        bank, rules = self.bank_and_rules(table_id)
        with self.store.reading() as books:
            rounds = [past for past, _ in books.past(player, limit, bank, before)]
            return {**books.totals(player, bank, rules), "rounds": rounds}

    def missed_rounds(self, player: str) -> list[PastRound]:
        """Those of a player's last rounds that they have not been shown, newest first."""
        with self.store.reading() as books:
            return [past for past, seen in books.past(player, RECENT_ROUNDS) if not seen]

    def note_seen(self, player: str, rounds: Collection[tuple[str, int]]) -> None:
        """The player has been shown the results of these rounds, each a table and a number."""
        with self.store.writing() as books:
            books.note_seen(player, rounds)

    def _world(self) -> World:
        return World(self.now(), self.clock.now(), self.random_bytes, self._deck_for)
