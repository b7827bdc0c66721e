"""The books of one player, with one table at each bank, as a browser keeps them.

All but the past rounds is one short text, so starting takes no longer as they pile up. Each round
is a text of its own, handed over when it is settled and asked for again when it is needed.

The fields of `_Saved` are the format. Any change needs a new `FORMAT`, since a tab of the last
version may still be open, and would drop a field that it does not know.
"""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from typing import Any

from caribbean_stud.app.casino import RECENT_ROUNDS
from caribbean_stud.casino.bank.accounts import Bank, bank_of, house_bank
from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.books import TOP_UPS_LISTED
from caribbean_stud.casino.memory import Memory, Settled
from caribbean_stud.casino.saved import State, decode_rules, encode_rules, state_of, table_in
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.views import shapes
from caribbean_stud.casino.views.results import Play, past_round
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.record.writing import Record
from caribbean_stud.game.rules import Rules
from caribbean_stud.pocket.reading import read

FORMAT = 1


class Unread(Exception):
    """Its arguments are the keys of rounds to be given to `recall`, before asking again."""


@dataclass
class _Tally:
    """Of the player's rounds at one bank."""

    welcome: int = 0
    played: int = 0
    net: int = 0
    top_ups: list[Any] = field(default_factory=list)
    unseen: list[int] = field(default_factory=list)


@dataclass
class _Table:
    bank: str
    version: int
    rules: str | None
    state: State
    last_round: Any


@dataclass
class _Saved:
    format: int
    names: dict[str, str]
    banks: dict[str, str]
    balances: dict[str, int]
    tallies: dict[str, _Tally]
    tables: dict[str, _Table]


class Pocketbook(Memory):
    def __init__(self, house: Rules, saved: str | None = None) -> None:
        super().__init__()
        self._tallies: dict[str, _Tally] = {}
        self._unsaved: dict[str, str] = {}
        if saved is not None:
            try:
                self._open(house, json.loads(saved))
            except (ValueError, TypeError, LookupError, AttributeError) as error:
                if isinstance(error, RuleError) and error.code == "newer_pocket":
                    raise
                raise _damaged() from None

    @property
    def player(self) -> str | None:
        return next(iter(self._names), None)

    def all_tables(self) -> list[Table]:
        return list(self._tables.values())

    def saved(self) -> str:
        tables = {
            id: _Table(
                table.bank.id,
                table.version,
                encode_rules(table.house) if table.own_rules else None,
                state_of(table),
                self._last_rounds.get(id),
            )
            for id, table in self._tables.items()
        }
        banks = {bank.id: encode_rules(rules) for bank, rules in self._banks.items()}
        saved = _Saved(FORMAT, self._names, banks, self._balances, self._tallies, tables)
        return json.dumps(saved, default=_fields, separators=(",", ":"))

    def take_rounds(self) -> dict[str, str]:
        """Those settled since this was last asked, by key."""
        rounds, self._unsaved = self._unsaved, {}
        return rounds

    def recall(self, key: str, saved: str | None) -> None:
        table, _, round = key.partition("/")
        try:
            stored = json.loads(saved or "")
            plays = [Play(*play) for play in stored["plays"]]
            settled = Settled(stored["record"], plays, self._tables[table].bank, stored["at"])
        except (ValueError, TypeError, LookupError):
            raise _damaged() from None
        self._rounds[table, int(round)] = settled

    @contextmanager
    def ledger(self, ids: Collection[str], now: float) -> Iterator[Ledger]:
        with super().ledger(ids, now) as ledger:
            yield ledger
        for move in ledger.posted:
            if move.kind == "welcome":
                self._tally(bank_of(move.target)).welcome = move.amount
            elif move.kind == "top_up":
                top_ups = self._tally(bank_of(move.target)).top_ups
                top_ups[:] = [{"at": now, "amount": move.amount}, *top_ups][:TOP_UPS_LISTED]

    def add_round(
        self, table: Table, record: Record, plays: Sequence[Play], now: float
    ) -> shapes.LastRound:
        tally, stored = self._tally(table.bank.id), {"record": record, "plays": plays, "at": now}
        tally.played += 1
        tally.net += _own(plays).net
        tally.unseen = [*tally.unseen, record["round"]][-RECENT_ROUNDS:]
        self._unsaved[f"{table.id}/{record['round']}"] = json.dumps(stored, separators=(",", ":"))
        return super().add_round(table, record, plays, now)

    def record(self, table: str, round: int) -> Record | None:
        self._require([(table, round)])
        return super().record(table, round)

    def past(
        self, player: str, limit: int, bank: Bank | None = None, before: int | None = None
    ) -> list[tuple[shapes.PastRound, bool]]:
        """A round's number is its id, since a bank has one table."""
        keys = [
            (table.id, round)
            for table in self._tables.values()
            if bank in (None, table.bank)
            for round in range(min(table.round, before or table.round) - 1, 0, -1)[:limit]
        ]
        self._require(keys)
        if bank is None:
            keys.sort(key=lambda key: self._rounds[key].at, reverse=True)
        return [
            (
                past_round(n, of.record, _own(of.plays), of.at),
                n not in self._tally(of.bank.id).unseen,
            )
            for n, of in ((key[1], self._rounds[key]) for key in keys[:limit])
        ]

    def totals(self, player: str, bank: Bank, rules: Rules) -> shapes.Totals:
        tally = self._tally(bank.id)
        return {
            "currency": rules.currency,
            "played": tally.played,
            "net": tally.net,
            "starting_chips": tally.welcome or rules.starting_chips,
            "top_ups": tally.top_ups,
        }

    def note_seen(self, player: str, rounds: Collection[tuple[str, int]]) -> None:
        for id, table in self._tables.items():
            tally = self._tally(table.bank.id)
            tally.unseen = [round for round in tally.unseen if (id, round) not in rounds]

    def _tally(self, bank: str) -> _Tally:
        return self._tallies.setdefault(bank, _Tally())

    def _require(self, rounds: Sequence[tuple[str, int]]) -> None:
        if lacking := [f"{id}/{round}" for id, round in rounds if (id, round) not in self._rounds]:
            raise Unread(*lacking)

    def _open(self, house: Rules, stored: Any) -> None:
        if stored["format"] > FORMAT:
            raise RuleError("newer_pocket", "A later version saved this.")
        saved: _Saved = read(_Saved, stored)
        if sum(saved.balances.values()):  # every chip came from some account
            raise _damaged()
        self._names, self._balances, self._tallies = saved.names, saved.balances, saved.tallies
        self._banks = {Bank(id): decode_rules(rules) for id, rules in saved.banks.items()}
        self._banks[house_bank(house.currency)] = house
        for id, each in saved.tables.items():
            rules = self._banks[Bank(each.bank)]
            self._tables[id] = table_in(each.state, id, each.version, each.bank, each.rules, rules)
            if each.last_round:
                self._last_rounds[id] = each.last_round


def _own(plays: Sequence[Play]) -> Play:
    return next(play for play in plays if play.player_id)


def _fields(part: Any) -> dict[str, Any]:
    return {each.name: getattr(part, each.name) for each in fields(part)}


def _damaged() -> RuleError:
    return RuleError("damaged_pocket", "What was saved is damaged.")
