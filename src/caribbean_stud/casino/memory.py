"""Books that live in one process, and end with it. A refusal comes before any write."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, NamedTuple

from caribbean_stud.casino.bank.accounts import Bank
from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.bank.transfers import Transfer, seed
from caribbean_stud.casino.books import TOP_UPS_LISTED, CommandKey
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.table.step import is_due
from caribbean_stud.casino.tournament.terms import tournament_at
from caribbean_stud.casino.views import shapes
from caribbean_stud.casino.views.results import Play, last_round, past_round
from caribbean_stud.casino.views.room_shapes import Result
from caribbean_stud.game.record.writing import Record
from caribbean_stud.game.rules import Rules


class Settled(NamedTuple):
    record: Record
    plays: Sequence[Play]
    bank: Bank
    at: float


class Memory:
    """A `Store`, and its own `Books`."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        self._banks: dict[Bank, Rules] = {}
        self._balances: dict[str, int] = {}
        self._transfers: list[tuple[float, Transfer]] = []
        self._tables: dict[str, Table] = {}
        self._obeyed: dict[str, dict[CommandKey, str]] = {}
        self._rounds: dict[tuple[str, int], Settled] = {}
        self._last_rounds: dict[str, shapes.LastRound] = {}
        self._seen: set[tuple[str, str, int]] = set()
        self.results: dict[str, Result] = {}

    def reading(self) -> AbstractContextManager[Memory]:
        return nullcontext(self)

    writing = reading

    def add_player(self, id: str, name: str, token: str, now: float) -> None:
        self._names[id] = name

    def rename(self, id: str, name: str) -> None:
        self._names[id] = name

    def names(self, ids: Collection[str]) -> dict[str, str]:
        return _among(self._names, ids)

    def has_code(self, player: str) -> bool:
        return False

    def establish(self, bank: Bank, rules: Rules, cause: str, now: float) -> None:
        self._banks[bank] = rules
        for account in (bank.issuer, bank.house, bank.jackpot):
            self._balances.setdefault(account, 0)
        with self.ledger([bank.house, bank.jackpot], now) as ledger:
            ledger.post(seed(bank, cause, ledger.balances[bank.jackpot], rules.seed))

    @contextmanager
    def ledger(self, ids: Collection[str], now: float) -> Iterator[Ledger]:
        yield (ledger := Ledger(self.balances(ids)))
        self._balances |= ledger.balances
        self._transfers += [(now, move) for move in ledger.posted]

    def balances(self, ids: Collection[str]) -> dict[str, int]:
        return _among(self._balances, ids)

    def wallets(self, player: str) -> dict[Bank, tuple[int, str]]:
        return {
            bank: (self._balances[bank.wallet(player)], rules.currency)
            for bank, rules in reversed(self._banks.items())
            if bank.wallet(player) in self._balances
        }

    def add_table(self, table: Table) -> None:
        self._tables[table.id], self._balances[table.escrow] = table, 0

    def tables(self, ids: Collection[str]) -> dict[str, Table]:
        return _among(self._tables, ids)

    def lock(self, ids: Collection[str], *, wait: bool) -> dict[str, Table]:
        named = self.tables(ids)
        rooms = {each.id for each in map(tournament_at, named.values()) if each}
        return named | {
            id: table
            for id, table in self._tables.items()
            if (tournament := tournament_at(table)) and tournament.id in rooms
        }

    def save(self, before: Mapping[str, Table], after: Mapping[str, Table]) -> None:
        self._tables |= after

    def staked_by(self, player: str) -> list[Table]:
        return [table for _, table in sorted(self._tables.items()) if player in table.bettors]

    def overdue(self, now: float) -> list[str]:
        return [id for id, table in self._tables.items() if is_due(table, now)]

    def obeyed(self, ids: Collection[str]) -> dict[CommandKey, str]:
        return {key: type for id in ids for key, type in self._obeyed.get(id, {}).items()}

    def note_obeyed(self, types: Mapping[CommandKey, str]) -> None:
        for key, type in types.items():
            self._obeyed.setdefault(key[0], {})[key] = type

    def add_round(
        self, table: Table, record: Record, plays: Sequence[Play], now: float
    ) -> shapes.LastRound:
        self._rounds[table.id, record["round"]] = Settled(record, plays, table.bank, now)
        self._last_rounds[table.id] = last_round(record)
        return self._last_rounds[table.id]

    def last_rounds(self, tables: Collection[Table]) -> dict[str, shapes.LastRound]:
        return _among(self._last_rounds, [table.id for table in tables])

    def record(self, table: str, round: int) -> Record | None:
        return settled.record if (settled := self._rounds.get((table, round))) else None

    def plays(self, table: str, round: int) -> list[Play]:
        return list(self._rounds[table, round].plays)

    def nets(self, table: str, first_round: int) -> list[dict[int, int]]:
        rounds = sorted(n for id, n in self._rounds if id == table and n >= first_round)
        return [{play.seat: play.net for play in self.plays(table, n)} for n in rounds]

    def past(
        self, player: str, limit: int, bank: Bank | None = None, before: int | None = None
    ) -> list[tuple[shapes.PastRound, bool]]:
        theirs = [each for each in self._played_by(player, bank) if not before or each[0] < before]
        rounds = [past_round(id, of.record, play, of.at) for id, of, play in theirs[::-1][:limit]]
        return [(past, (player, past["table"], past["round"]) in self._seen) for past in rounds]

    def totals(self, player: str, bank: Bank, rules: Rules) -> shapes.Totals:
        nets = [play.net for _, _, play in self._played_by(player, bank)]
        theirs = (each for each in self._transfers[::-1] if each[1].target == bank.wallet(player))
        top_ups = [(at, move.amount) for at, move in theirs if move.kind == "top_up"]
        return {
            "currency": rules.currency,
            "played": len(nets),
            "net": sum(nets),
            "starting_chips": rules.starting_chips,
            "top_ups": [{"at": at, "amount": amount} for at, amount in top_ups[:TOP_UPS_LISTED]],
        }

    def note_seen(self, player: str, rounds: Collection[tuple[str, int]]) -> None:
        self._seen |= {(player, *each) for each in rounds if each in self._rounds}

    def add_result(self, id: str, rounds: Mapping[str, range], result: Result) -> None:
        self.results[id] = result

    def _played_by(self, player: str, bank: Bank | None) -> Iterator[tuple[int, Settled, Play]]:
        for id, round in enumerate(self._rounds.values(), start=1):
            if bank in (None, round.bank):
                yield from ((id, round, play) for play in round.plays if play.player_id == player)


def _among(kept: Mapping[str, Any], ids: Collection[str]) -> dict[str, Any]:
    return {id: kept[id] for id in ids if id in kept}
