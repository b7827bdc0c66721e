"""The casino's front door. Each call is one transaction, committed before it returns.

To change a table it locks, loads, steps and saves. What happens at a table is all in the step.
"""

from __future__ import annotations

import base64
import secrets
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection

from caribbean_stud.casino.bank import transfers
from caribbean_stud.casino.bank.accounts import MAIN, STARTING_CHIPS, Bank
from caribbean_stud.casino.names import clean_name
from caribbean_stud.casino.storage import accounts, history, notifications, players, tables
from caribbean_stud.casino.storage.database import Database
from caribbean_stud.casino.storage.last_rounds import LastRounds
from caribbean_stud.casino.table.commands import Command, Order
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.table.step import (
    DeckFor,
    Event,
    Given,
    Time,
    accounts_needed,
    honest_deck,
    is_due,
    step,
)
from caribbean_stud.casino.views.shapes import History, LastRound, Me, PastRound, Standings
from caribbean_stud.casino.views.snapshot import Player, Snapshot, me
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.hands import Category
from caribbean_stud.game.money import dollars, format_money
from caribbean_stud.game.rules import STANDARD, Rules
from caribbean_stud.game.shuffle import SERVER_SEED_BYTES

LARGEST_AMOUNT = dollars(10**10)
"""Of any one bet or win, so that balances stay exact in a browser."""


@dataclass(frozen=True, slots=True)
class Pulse:
    """All that can put a view of one bank's tables out of date."""

    versions: dict[str, int]
    meter: int
    players: dict[str, Player]


class Casino:
    def __init__(
        self,
        database: str | Path,
        rules: Rules = STANDARD,
        *,
        now: Callable[[], float] = time.time,
        random_bytes: Callable[[int], bytes] = secrets.token_bytes,
        deck_for: DeckFor = honest_deck,
    ) -> None:
        require_playable(rules)
        self.rules, self.now = rules, now
        self._random_bytes, self._deck_for = random_bytes, deck_for
        self._tables, self._last_rounds = tables.Tables(rules), LastRounds()
        self.database = Database.open(database)
        with self.database.writing() as db:
            self._seed(db, MAIN, rules)

    def close(self) -> None:
        self.database.close()

    def admit(self, name: str) -> tuple[Player, str]:
        """A new guest, and the token that they are known by from now on."""
        name, token, id = clean_name(name), self._random_bytes(32).hex(), self._new_id()
        with self.database.writing() as db:
            players.add(db, id, name, token, self.now())
            with accounts.ledger(db, [MAIN.issuer], self.now()) as ledger:
                ledger.post(transfers.welcome(MAIN, id))
        return Player(id, name, STARTING_CHIPS), token

    def identify(self, token: str) -> str | None:
        with self.database.reading() as db:
            return players.identify(db, token)

    def player(self, id: str) -> Player:
        return self.pulse([], [id]).players[id]

    def me(self, id: str) -> Me:
        """A player's chips at the main bank, wherever they lie."""
        with self.database.reading() as db:
            [(_, found)] = _at_banks(db, [(MAIN, {id})])
            return me(found[id], self._tables.with_chips_of(db, id, MAIN))

    def rename(self, id: str, name: str) -> None:
        with self.database.writing() as db:
            players.rename(db, id, clean_name(name))

    def open_table(self, host: str, rules: Rules | None = None) -> str:
        """With rules of its own it has a bank of its own, so nothing won there is spent here."""
        id, seed = self._new_id(), self._random_bytes(SERVER_SEED_BYTES)
        bank = Bank(id) if rules else MAIN
        table = Table(id, host, rules or self.rules, seed, bank, own_rules=rules is not None)
        require_playable(table.house)
        with self.database.writing() as db:
            if rules:
                accounts.open_bank(db, bank)
                self._seed(db, bank, rules)
            self._tables.add(db, table)
            accounts.open_accounts(db, [table.escrow])
        return id

    def look(self, table_id: str, player: str | None = None) -> Snapshot:
        return self.look_all([table_id], player)[0]

    def look_all(self, table_ids: Sequence[str], player: str | None = None) -> list[Snapshot]:
        with self.database.reading() as db:
            found = self._tables.load(db, table_ids)
            return self._snapshots(db, [(table, player) for table in found], {})

    def command(self, table_id: str, player: str, command: Command) -> Snapshot:
        return self.command_all([Order(table_id, player, command)])[0]

    def command_all(self, orders: Sequence[Order]) -> list[Snapshot]:
        """Obey one command at each of several tables: all of them, or if one is refused, none."""
        with self.database.writing() as db:
            locked = self._tables.lock(db, [order.table for order in orders])
            current = {table.id: table for table in locked}
            events = [(current[order.table], order) for order in tables.note(db, orders)]
            changed, settled = self._step(db, events)
            current |= changed
            seen = [(current[order.table], order.player) for order in orders]
            snapshots = self._snapshots(db, seen, settled)
        self._last_rounds.keep(settled)
        return snapshots

    def overdue(self, within: float = 0) -> list[str]:
        with self.database.reading() as db:
            return tables.overdue(db, self.now() + within)

    def advance(self, table_id: str, event: Time = Time.DEADLINE) -> Snapshot | None:
        """Let time act at a table, unless another process holds it or has done so."""
        with self.database.writing() as db:
            table = self._tables.lock_if_free(db, table_id)
            if table is None or not is_due(table, event, self.now()):
                return None
            changed, settled = self._step(db, [(table, event)])
            [snapshot] = self._snapshots(db, [(changed[table_id], None)], settled)
        self._last_rounds.keep(settled)
        return snapshot

    def pulse(
        self, table_ids: Collection[str], player_ids: Collection[str], bank: Bank = MAIN
    ) -> Pulse:
        with self.database.reading() as db:
            [(meter, found)] = _at_banks(db, [(bank, player_ids)])
            return Pulse(tables.versions(db, table_ids), meter, found)

    def mark(self) -> str:
        """Of a shared database: while it stands still, no server has changed anything."""
        with self.database.reading() as db:
            return notifications.mark(db)

    def meter(self) -> int:
        with self.database.reading() as db:
            return accounts.balances(db, [MAIN.jackpot])[MAIN.jackpot]

    def record(self, table_id: str, round: int) -> str:
        """A settled round's record, as JSON."""
        with self.database.reading() as db:
            [table] = self._tables.load(db, [table_id])
            if 0 < round < table.round and (record := history.record(db, table_id, round)):
                return record
        raise RuleError("no_such_round", "That round has not been settled.")

    def past_rounds(self, player: str, limit: int, before: int | None = None) -> History:
        with self.database.reading() as db:
            return history.of_player(db, player, MAIN, limit, before)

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

    def _step(
        self, db: Connection, events: Sequence[tuple[Table, Event]]
    ) -> tuple[dict[str, Table], dict[str, LastRound]]:
        """One event at each of some locked tables, which share the statements that save them.

        Returns, by id, each table afterwards and any round that was settled.
        """
        changed, settled, now = {}, {}, self.now()
        needed = [accounts_needed(table, event) for table, event in events]
        with accounts.ledger(db, set().union(*needed), now) as ledger:
            for (table, event), ids in zip(events, needed, strict=True):
                balances = {id: ledger.balances[id] for id in ids if id in ledger.balances}
                entropy = self._random_bytes(SERVER_SEED_BYTES)
                after = step(table, event, Given(now, balances, entropy, self._deck_for))
                ledger.post(*after.transfers)
                changed[table.id] = after.table
                if after.record:
                    history.add(db, after.table, after.record, ledger.balances, now)
                    settled[table.id] = LastRounds.shown(after.record)
        self._tables.save(db, [table for table, _ in events], list(changed.values()))
        return changed, settled

    def _snapshots(
        self,
        db: Connection,
        seen: Sequence[tuple[Table, str | None]],
        settled: Mapping[str, LastRound],
    ) -> list[Snapshot]:
        """Each table, ready for the views of those that it names and of one more viewer."""
        rosters = [(table.bank, {*table.named, *filter(None, [viewer])}) for table, viewer in seen]
        earlier = self._last_rounds.of(db, [table for table, _ in seen if table.id not in settled])
        last = {**earlier, **settled}
        return [
            Snapshot(table, meter, people, last.get(table.id))
            for (table, _), (meter, people) in zip(seen, _at_banks(db, rosters), strict=True)
        ]

    def _seed(self, db: Connection, bank: Bank, rules: Rules) -> None:
        with accounts.ledger(db, [bank.house, bank.jackpot], self.now()) as ledger:
            meter = ledger.balances[bank.jackpot]
            ledger.post(transfers.seed(bank, self._new_id(), meter, rules.seed))

    def _new_id(self) -> str:
        """Unguessable, and in letters that no chat program takes for the end of a link."""
        return base64.b32encode(self._random_bytes(15)).decode().lower()


def _at_banks(
    db: Connection, rosters: Sequence[tuple[Bank, Collection[str]]]
) -> list[tuple[int, dict[str, Player]]]:
    """For each bank and some players: its meter, and them with the chips that they have there."""
    names = players.names(db, {id for _, ids in rosters for id in ids})
    wallets = {bank.wallet(id) for bank, ids in rosters for id in ids}
    balances = accounts.balances(db, wallets | {bank.jackpot for bank, _ in rosters})

    def player(bank: Bank, id: str) -> Player:
        # Someone new to a bank is welcomed as they sit down.
        return Player(id, names[id], balances.get(bank.wallet(id), STARTING_CHIPS))

    return [(balances[bank.jackpot], {id: player(bank, id) for id in ids}) for bank, ids in rosters]


def require_playable(rules: Rules) -> None:
    wins = (rules.call_winnings(category, rules.max_ante) for category in Category)
    fixed = (prize for prize in rules.prizes.values() if isinstance(prize, int))
    if max(rules.max_ante, rules.stake, rules.seed, *wins, *fixed) > LARGEST_AMOUNT:
        raise RuleError(
            "bad_rules",
            f"At a table no bet, win or seed may pass {format_money(LARGEST_AMOUNT)}. "
            "Lower max_ante or the pays, or set max_payout.",
        )
