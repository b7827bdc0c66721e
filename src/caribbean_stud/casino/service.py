"""The casino's front door. Each call is one transaction, committed before it returns."""

from __future__ import annotations

import base64
import secrets
import time
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from sqlalchemy import Connection

from caribbean_stud.casino import allowed, commands, dealer, history, ledger, players, transfers
from caribbean_stud.casino.players import STARTING_CHIPS, Player
from caribbean_stud.casino.snapshot import Snapshot
from caribbean_stud.casino.storage import tables
from caribbean_stud.casino.storage.database import Database
from caribbean_stud.casino.table import Table
from caribbean_stud.casino.transfers import HOUSE, ISSUER, JACKPOT, Transfer, escrow, wallet
from caribbean_stud.game.cards import Card
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.hands import Category
from caribbean_stud.game.money import dollars, format_money
from caribbean_stud.game.record import write_record
from caribbean_stud.game.rules import STANDARD, Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.game.shuffle import SERVER_SEED_BYTES, Shuffle

LARGEST_AMOUNT = dollars(10**10)
"""Of any one bet or win, so that balances stay exact in a browser."""


@dataclass(frozen=True, slots=True)
class Pulse:
    """All that can put a view out of date."""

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
        deck_for: Callable[[Shuffle], Iterable[Card]] = lambda shuffle: shuffle.deck,
    ) -> None:
        require_playable(rules)
        self.rules, self.now = rules, now
        self._random_bytes, self._deck_for = random_bytes, deck_for
        self.database = Database.open(database)
        with self.database.writing() as db:
            short = max(0, rules.seed - ledger.lock(db, [HOUSE, JACKPOT])[JACKPOT])
            ledger.post(db, [Transfer(self._new_id(), "seed", HOUSE, JACKPOT, short)], now())

    def close(self) -> None:
        self.database.close()

    def admit(self, name: str) -> tuple[Player, str]:
        """A new guest, and the token that they are known by from now on."""
        name, token = players.clean_name(name), self._random_bytes(32).hex()
        with self.database.writing() as db:
            return players.admit(db, self._new_id(), name, token, self.now()), token

    def identify(self, token: str) -> str | None:
        with self.database.reading() as db:
            return players.identify(db, token)

    def player(self, id: str) -> Player:
        with self.database.reading() as db:
            return players.load(db, [id])[id]

    def rename(self, id: str, name: str) -> Player:
        with self.database.writing() as db:
            players.rename(db, id, players.clean_name(name))
            return players.load(db, [id])[id]

    def open_table(self, host: str) -> str:
        table = Table(self._new_id(), host, self.rules, self._random_bytes(SERVER_SEED_BYTES))
        with self.database.writing() as db:
            tables.add(db, table)
            ledger.open_account(db, escrow(table.id))
        return table.id

    def look(self, table_id: str, player: str | None = None) -> Snapshot:
        with self.database.reading() as db:
            return _snapshot(db, tables.load(db, table_id, self.rules), player)

    def command(self, table_id: str, player: str, command: commands.Command) -> Snapshot:
        with self.database.writing() as db:
            table = tables.lock(db, table_id, self.rules)
            if tables.note_command(db, table_id, player, command):
                now = self.now()
                table, moves = dealer.apply(table, player, command, now)
                if isinstance(command, commands.TopUp):
                    moves.append(_top_up(db, table, player))
                table = self._carry_on(db, table, moves, now)
            return _snapshot(db, table, player)

    def overdue(self) -> list[str]:
        with self.database.reading() as db:
            return tables.overdue(db, self.now())

    def advance(self, table_id: str) -> Snapshot:
        """Act on a table's deadline, unless another process has just done so."""
        with self.database.writing() as db:
            table, now = tables.lock(db, table_id, self.rules), self.now()
            if table.deadline is not None and table.deadline <= now:
                table = self._carry_on(db, *dealer.expire(table, now), now)
            return _snapshot(db, table, None)

    def pulse(self, table_ids: Collection[str], player_ids: Collection[str]) -> Pulse:
        with self.database.reading() as db:
            return Pulse(
                tables.versions(db, table_ids), ledger.meter(db), players.load(db, player_ids)
            )

    def meter(self) -> int:
        with self.database.reading() as db:
            return ledger.meter(db)

    def record(self, table_id: str, round: int) -> str:
        """A settled round's record, as JSON."""
        with self.database.reading() as db:
            if 0 < round < tables.load(db, table_id, self.rules).round and (
                record := history.record(db, table_id, round)
            ):
                return record
        raise RuleError("no_such_round", "That round has not been settled.")

    def past_rounds(self, player: str, limit: int, before: int | None = None) -> history.History:
        with self.database.reading() as db:
            return history.of_player(db, player, limit, before)

    def standings(self, table_id: str, viewer: str | None = None) -> history.Standings:
        with self.database.reading() as db:
            return history.standings(db, tables.load(db, table_id, self.rules).id, viewer)

    def _carry_on(self, db: Connection, table: Table, moves: list[Transfer], now: float) -> Table:
        """Deal or settle if it is time to, then post the money and save the table."""
        if table.ready_to_deal:
            table, coins = dealer.deal(table, self._deck_for(table.shuffle))
            moves = moves + coins
        if table.ready_to_settle:
            table = self._settle(db, table, now)
        ledger.post(db, moves, now)
        table = replace(dealer.wind_clock(table, now), version=table.version + 1)
        tables.save(db, table)
        return table

    def _settle(self, db: Connection, table: Table, now: float) -> Table:
        assert table.deal
        meter = ledger.lock(db, transfers.accounts_at_stake(table))[JACKPOT]
        next_seed = self._random_bytes(SERVER_SEED_BYTES)
        next_round, payments = dealer.settle(table, table.deal.finish(meter), next_seed)
        ledger.post(db, payments, now)
        paid = players.load(db, next_round.last_players.values())
        history.add(db, table, write_record(table.deal, table.shuffle, meter), paid, now)
        return next_round

    def _new_id(self) -> str:
        """Unguessable, and in letters that no chat program takes for the end of a link."""
        return base64.b32encode(self._random_bytes(15)).decode().lower()


def _snapshot(db: Connection, table: Table, viewer: str | None) -> Snapshot:
    ids = {seat.player for seat in table.people.values()} | ({viewer} if viewer else set())
    last = history.record(db, table.id, table.round - 1)
    return Snapshot(table, ledger.meter(db), players.load(db, ids), last)


def _top_up(db: Connection, table: Table, player: str) -> Transfer:
    balance = ledger.lock(db, [ISSUER, wallet(player)])[wallet(player)]
    if not allowed.is_broke(table, balance):
        raise RuleError("not_broke", "You can still afford a bet here.")
    enough = max(STARTING_CHIPS, Wager(table.rules.min_ante, jackpot=True).cost(table.rules))
    cause = f"{table.id}@{table.version}"
    return Transfer(cause, "top_up", ISSUER, wallet(player), enough - balance)


def require_playable(rules: Rules) -> None:
    wins = (rules.call_winnings(category, rules.max_ante) for category in Category)
    fixed = (prize for prize in rules.prizes.values() if isinstance(prize, int))
    if max(rules.max_ante, rules.stake, rules.seed, *wins, *fixed) > LARGEST_AMOUNT:
        raise RuleError(
            "bad_rules",
            f"At a table no bet, win or seed may pass {format_money(LARGEST_AMOUNT)}. "
            "Lower max_ante or the pays, or set max_payout.",
        )
