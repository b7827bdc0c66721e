"""Finishing what commands and deadlines begin: the deal, the settlement and the money.

Turns at several tables are taken together, so that they share each statement and the commit.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from caribbean_stud.casino.storage import accounts, history
from caribbean_stud.casino.storage.accounts import Books
from caribbean_stud.casino.storage.players import STARTING_CHIPS
from caribbean_stud.casino.table import allowed, payments, step
from caribbean_stud.casino.table.payments import ISSUER, JACKPOT, Transfer, wallet
from caribbean_stud.casino.table.state import PlacedBet, Table
from caribbean_stud.game.cards import Card
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.record.verification import write_record
from caribbean_stud.game.settlement import Wager
from caribbean_stud.game.shuffle import SERVER_SEED_BYTES, Shuffle


@dataclass(frozen=True, slots=True)
class Turn:
    table: Table
    moves: list[Transfer]
    topping_up: str | None = None
    """The player who asks for more chips. How many depends on their wallet, once it is locked."""
    betting: PlacedBet | None = None

    @property
    def accounts(self) -> set[str]:
        """Every account that it could touch."""
        touched = {account for move in self.moves for account in (move.source, move.target)}
        if self.topping_up:
            touched |= {ISSUER, wallet(self.topping_up)}
        if self.table.ready_to_settle:
            touched |= payments.accounts_at_stake(self.table)
        return touched


@dataclass(frozen=True, slots=True)
class Croupier:
    random_bytes: Callable[[int], bytes]
    deck_for: Callable[[Shuffle], Iterable[Card]]

    def finish(self, db: Connection, begun: Sequence[Turn], now: float) -> list[Table]:
        """One turn for each table, which must be locked."""
        turns, finished = [self._dealt(turn) for turn in begun], []
        with accounts.books(db, {id for turn in turns for id in turn.accounts}, now) as books:
            for turn in turns:
                table = turn.table
                if bet := turn.betting:
                    allowed.require_funds(table, bet.wager, books.balances[wallet(bet.player)])
                books.post(turn.moves)
                if turn.topping_up:
                    books.post([_top_up(table, turn.topping_up, books)])
                if table.ready_to_settle:
                    table = self._settle(db, table, books, now)
                finished.append(replace(step.wind_clock(table, now), version=table.version + 1))
        return finished

    def _dealt(self, turn: Turn) -> Turn:
        if not turn.table.ready_to_deal:
            return turn
        table, coins = step.deal(turn.table, self.deck_for(turn.table.shuffle))
        return replace(turn, table=table, moves=turn.moves + coins)

    def _settle(self, db: Connection, table: Table, books: Books, now: float) -> Table:
        assert table.deal
        meter, next_seed = books.balances[JACKPOT], self.random_bytes(SERVER_SEED_BYTES)
        next_round, payments = step.settle(table, table.deal.finish(meter), next_seed)
        books.post(payments)
        history.add(db, table, write_record(table.deal, table.shuffle, meter), books.balances, now)
        return next_round


def _top_up(table: Table, player: str, books: Books) -> Transfer:
    balance = books.balances[wallet(player)]
    if not allowed.is_broke(table, balance):
        raise RuleError("not_broke", "You can still afford a bet here.")
    enough = max(STARTING_CHIPS, Wager(table.rules.min_ante, jackpot=True).cost(table.rules))
    cause = f"{table.id}@{table.version}"
    return Transfer(cause, "top_up", ISSUER, wallet(player), enough - balance)
