"""The casino's front door. Each call is one transaction, committed before it returns."""

from __future__ import annotations

import base64
import secrets
import time
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection

from caribbean_stud.casino.names import clean_name
from caribbean_stud.casino.storage import accounts, history, notifications, players, tables
from caribbean_stud.casino.storage.database import Database
from caribbean_stud.casino.storage.players import Player
from caribbean_stud.casino.table import step
from caribbean_stud.casino.table.commands import Bet, Command, Order, TopUp
from caribbean_stud.casino.table.payments import HOUSE, JACKPOT, Transfer, escrow
from caribbean_stud.casino.table.state import PlacedBet, Table
from caribbean_stud.casino.turns import Croupier, Turn
from caribbean_stud.casino.views.shapes import History, Me, PastRound, Standings
from caribbean_stud.casino.views.snapshot import Snapshot, me
from caribbean_stud.game.cards import Card
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.hands import Category
from caribbean_stud.game.money import dollars, format_money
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
        self._random_bytes, self._croupier = random_bytes, Croupier(random_bytes, deck_for)
        self.database = Database.open(database)
        with self.database.writing() as db, accounts.books(db, [HOUSE, JACKPOT], now()) as books:
            short = max(0, rules.seed - books.balances[JACKPOT])
            books.post([Transfer(self._new_id(), "seed", HOUSE, JACKPOT, short)])

    def close(self) -> None:
        self.database.close()

    def admit(self, name: str) -> tuple[Player, str]:
        """A new guest, and the token that they are known by from now on."""
        name, token = clean_name(name), self._random_bytes(32).hex()
        with self.database.writing() as db:
            return players.admit(db, self._new_id(), name, token, self.now()), token

    def identify(self, token: str) -> str | None:
        with self.database.reading() as db:
            return players.identify(db, token)

    def player(self, id: str) -> Player:
        with self.database.reading() as db:
            return players.load(db, [id])[id]

    def me(self, id: str) -> Me:
        """A player's chips, wherever they lie."""
        with self.database.reading() as db:
            return me(players.load(db, [id])[id], tables.with_chips_of(db, id, self.rules))

    def rename(self, id: str, name: str) -> Player:
        with self.database.writing() as db:
            players.rename(db, id, clean_name(name))
            return players.load(db, [id])[id]

    def open_table(self, host: str) -> str:
        table = Table(self._new_id(), host, self.rules, self._random_bytes(SERVER_SEED_BYTES))
        with self.database.writing() as db:
            tables.add(db, table)
            accounts.open_account(db, escrow(table.id))
        return table.id

    def look(self, table_id: str, player: str | None = None) -> Snapshot:
        return self.look_all([table_id], player)[0]

    def look_all(self, table_ids: Sequence[str], player: str | None = None) -> list[Snapshot]:
        with self.database.reading() as db:
            found = tables.load(db, table_ids, self.rules)
            return _snapshots(db, [(table, player) for table in found])

    def command(self, table_id: str, player: str, command: Command) -> Snapshot:
        return self.command_all([Order(table_id, player, command)])[0]

    def command_all(self, orders: Sequence[Order]) -> list[Snapshot]:
        """Obey one command at each of several tables: all of them, or if one is refused, none."""
        with self.database.writing() as db:
            locked = tables.lock(db, [order.table for order in orders], self.rules)
            current, now = {table.id: table for table in locked}, self.now()
            turns = [
                Turn(
                    *step.apply(current[table], player, command, now),
                    topping_up=player if isinstance(command, TopUp) else None,
                    betting=PlacedBet(player, Wager(command.ante, command.jackpot))
                    if isinstance(command, Bet)
                    else None,
                )
                for table, player, command in tables.note(db, orders)
            ]
            changed = self._croupier.finish(db, turns, now)
            tables.save(db, locked, changed)
            current |= {table.id: table for table in changed}
            return _snapshots(db, [(current[order.table], order.player) for order in orders])

    def overdue(self, within: float = 0) -> list[str]:
        with self.database.reading() as db:
            return tables.overdue(db, self.now() + within)

    def advance(self, table_id: str) -> Snapshot | None:
        """Act on a table's deadline, unless another process has done so."""
        return self._unasked(table_id, step.expire)

    def rewind(self, table_id: str) -> Snapshot | None:
        """Start a table's clock again, because it has run while nobody could answer."""
        return self._unasked(table_id, step.rewind)

    def pulse(self, table_ids: Collection[str], player_ids: Collection[str]) -> Pulse:
        with self.database.reading() as db:
            return Pulse(
                tables.versions(db, table_ids), accounts.meter(db), players.load(db, player_ids)
            )

    def mark(self) -> str:
        """Of a shared database: while it stands still, no server has changed anything."""
        with self.database.reading() as db:
            return notifications.mark(db)

    def meter(self) -> int:
        with self.database.reading() as db:
            return accounts.meter(db)

    def record(self, table_id: str, round: int) -> str:
        """A settled round's record, as JSON."""
        with self.database.reading() as db:
            [table] = tables.load(db, [table_id], self.rules)
            if 0 < round < table.round and (record := history.record(db, table_id, round)):
                return record
        raise RuleError("no_such_round", "That round has not been settled.")

    def past_rounds(self, player: str, limit: int, before: int | None = None) -> History:
        with self.database.reading() as db:
            return history.of_player(db, player, limit, before)

    def missed_rounds(self, player: str) -> list[PastRound]:
        with self.database.reading() as db:
            return history.missed_by(db, player)

    def note_seen(self, player: str, rounds: Collection[tuple[str, int]]) -> None:
        """The player has been shown the results of these rounds, each a table and a number."""
        with self.database.writing() as db:
            history.note_seen(db, player, rounds)

    def standings(self, table_id: str, viewer: str | None = None) -> Standings:
        with self.database.reading() as db:
            [table] = tables.load(db, [table_id], self.rules)
            return history.standings(db, table, viewer)

    def _unasked(
        self, table_id: str, change: Callable[[Table, float], step.Step | None]
    ) -> Snapshot | None:
        """Make a change that nobody commanded, unless another process holds the table."""
        with self.database.writing() as db:
            table, now = tables.lock_if_free(db, table_id, self.rules), self.now()
            step = change(table, now) if table else None
            if table is None or step is None:
                return None
            [changed] = self._croupier.finish(db, [Turn(*step)], now)
            tables.save(db, [table], [changed])
            return _snapshots(db, [(changed, None)])[0]

    def _new_id(self) -> str:
        """Unguessable, and in letters that no chat program takes for the end of a link."""
        return base64.b32encode(self._random_bytes(15)).decode().lower()


def _snapshots(db: Connection, seen: Sequence[tuple[Table, str | None]]) -> list[Snapshot]:
    """Each table, ready for the views of those that it names and of one more viewer."""
    rosters = [{*table.named, viewer} if viewer else {*table.named} for table, viewer in seen]
    everyone, meter = players.load(db, set().union(*rosters)), accounts.meter(db)
    records = history.latest(db, [table.id for table, _ in seen])
    return [
        Snapshot(table, meter, {id: everyone[id] for id in roster}, records[table.id])
        for (table, _), roster in zip(seen, rosters, strict=True)
    ]


def require_playable(rules: Rules) -> None:
    wins = (rules.call_winnings(category, rules.max_ante) for category in Category)
    fixed = (prize for prize in rules.prizes.values() if isinstance(prize, int))
    if max(rules.max_ante, rules.stake, rules.seed, *wins, *fixed) > LARGEST_AMOUNT:
        raise RuleError(
            "bad_rules",
            f"At a table no bet, win or seed may pass {format_money(LARGEST_AMOUNT)}. "
            "Lower max_ante or the pays, or set max_payout.",
        )
