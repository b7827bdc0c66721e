"""Events at some locked tables, stepped one after another and saved together."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.books import Books, CommandKey
from caribbean_stud.casino.ids import RandomBytes, new_id
from caribbean_stud.casino.roster import Roster
from caribbean_stud.casino.table.commands import Order, Sit, TopUp
from caribbean_stud.casino.table.state import COMPUTER, Table, found
from caribbean_stud.casino.table.step import (
    DeckFor,
    Event,
    Given,
    Step,
    accounts_needed,
    honest_deck,
    step,
)
from caribbean_stud.casino.tournament.room import Room
from caribbean_stud.casino.tournament.step import step_room
from caribbean_stud.casino.tournament.terms import terms_of, tournament_at
from caribbean_stud.casino.views import shapes
from caribbean_stud.casino.views.results import Play
from caribbean_stud.casino.views.room import result
from caribbean_stud.casino.views.snapshot import Snapshot
from caribbean_stud.casino.views.tournament import result_id
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.record.writing import Record
from caribbean_stud.game.shuffle import SERVER_SEED_BYTES

Result = Snapshot | RuleError
"""The table just after one event, or why that event was refused."""


class World(NamedTuple):
    """What a batch needs besides the books."""

    date: float
    now: float
    """By the play clock."""
    random_bytes: RandomBytes
    deck_for: DeckFor = honest_deck


def run_batch(
    books: Books, locked: Mapping[str, Table], events: Sequence[tuple[str, Event]], world: World
) -> list[Result]:
    """A step changes nothing by itself, so one that refuses costs the others nothing."""
    earlier = books.obeyed([_key(event)[0] for _, event in events if isinstance(event, Order)])
    with ExitStack() as ledgers:
        batch = _Batch(books, locked, events, world, dict(earlier), ledgers)
        results = [batch.result(id, event) for id, event in events]
    books.note_obeyed({key: type for key, type in batch.obeyed.items() if key not in earlier})
    books.save(batch.before, batch.tables)
    return results


class _Batch:
    def __init__(
        self,
        books: Books,
        locked: Mapping[str, Table],
        events: Sequence[tuple[str, Event]],
        world: World,
        obeyed: dict[CommandKey, str],
        ledgers: ExitStack,
    ) -> None:
        self._books, self._world, self._closing, self.obeyed = books, world, ledgers, obeyed
        self.before, self.tables = dict(locked), dict(locked)
        self._events = defaultdict[str, list[Event]](list)
        for id, event in events:
            self._events[id].append(event)
        self._rooms = _rooms(locked.values())
        self._roster, self._last_rounds = Roster({}, {}), dict[str, shapes.LastRound]()
        self._accounts: dict[str, tuple[Ledger, set[str]]] = {}
        self._open([table for id, table in locked.items() if id in self._events])

    def result(self, id: str, event: Event) -> Result:
        try:
            table, changed = found(self.tables, id), []
            if not isinstance(event, Order):
                changed = self._apply(table, event)
            elif _is_new(event, self.obeyed):
                changed = self._apply(table, event)
                self.obeyed[_key(event)] = event.command.type
        except RuleError as refusal:
            return refusal.with_traceback(None)  # which would keep the whole batch alive
        if _is_sit(event) and (room := self._room_of(table)):
            id = (room.home_of(*_senders(event)) or table).id
        own = self._snapshot(self.tables[id], _senders(event))
        others = tuple(self._snapshot(each, ()) for each in changed if each.id != id)
        return replace(own, others=others) if others else own

    def _apply(self, table: Table, event: Event) -> list[Table]:
        """Returns the tables that it has changed."""
        given_for = partial(self._given, playing=self._is_playing(table, event))
        if (room := self._room_of(table)) is None:
            return [self._keep(step(table, event, given_for(table)))]
        if isinstance(event, Order) and room.needs_a_table(event):
            room = self._add_table(room)
        changed = [self._keep(each) for each in step_room(room, event, self._world.now, given_for)]
        after = self._rooms[room.tournament.id] = room.each(lambda each: self.tables[each.id])
        if room.tournament.state == "playing" != after.tournament.state:
            self._keep_result(after)
        return changed

    def _room_of(self, table: Table) -> Room | None:
        return self._rooms[tournament.id] if (tournament := tournament_at(table)) else None

    def _open(self, tables: Collection[Table]) -> None:
        """Lock their accounts, and read what their views need."""
        books = self._books
        events = {table.id: self._events_for(table) for table in tables}
        needed = {table.id: accounts_needed(table, *events[table.id]) for table in tables}
        self._last_rounds |= books.last_rounds(tables)
        ledger = self._closing.enter_context(
            books.ledger(set().union(*needed.values()), self._world.date)
        )
        self._accounts |= {id: (ledger, accounts) for id, accounts in needed.items()}
        people = [(t.bank, {*t.named, *t.bettors, *_senders(*events[t.id])}) for t in tables]
        self._roster.add(Roster.read(books, people))

    def _reach(self, table: Table) -> tuple[Ledger, set[str]]:
        """Most commands touch one table of a room, so the rest are opened only at need.

        That cannot deadlock: their accounts are used only by whoever has locked the room.
        """
        if table.id not in self._accounts and (room := self._room_of(table)):
            self._open([each for each in room.tables if each.id not in self._accounts])
        return self._accounts[table.id]

    def _events_for(self, table: Table) -> list[Event]:
        """Whoever sits down in a room may come to any of its tables."""
        room = self._room_of(table)
        sent = (self._events.get(each.id, ()) for each in (room.tables if room else ()))
        sits = (event for events in sent for event in events if _is_sit(event))
        return [*self._events.get(table.id, ()), *sits]

    def _given(self, table: Table, playing: bool) -> Given:
        (ledger, needed), world = self._reach(table), self._world
        balances = {id: ledger.balances[id] for id in needed & ledger.balances.keys()}
        entropy, names = world.random_bytes(SERVER_SEED_BYTES), self._roster.names
        return Given(world.now, balances, entropy, world.deck_for, playing, names)

    def _keep(self, made: Step) -> Table:
        table, moves, record = made
        ledger, _ = self._reach(table)
        ledger.post(*moves)
        for account in (end for move in moves for end in (move.source, move.target)):
            self._roster.balances[account] = ledger.balances[account]
        self.tables[table.id] = table
        if record:
            plays, date = _plays(table, record, ledger.balances), self._world.date
            self._last_rounds[table.id] = self._books.add_round(table, record, plays, date)
        return table

    def _snapshot(self, table: Table, viewers: Collection[str]) -> Snapshot:
        self._reach(table)
        return self._roster.snapshot(table, viewers, self._last_rounds.get(table.id))

    def _add_table(self, room: Room) -> Room:
        random = self._world.random_bytes
        room = self._rooms[room.tournament.id] = room.with_a_table(
            new_id(random), random(SERVER_SEED_BYTES)
        )
        table = room.tables[-1]
        self._books.establish(table.bank, table.house, new_id(random), self._world.date)
        self._books.add_table(table)
        self.before[table.id] = self.tables[table.id] = table
        return room

    def _is_playing(self, at: Table, event: Event) -> bool:
        """Whether someone who asks for a top-up has chips on a table. Their wallet is locked."""
        if not (isinstance(event, Order) and isinstance(event.command, TopUp)):
            return False
        tables = {table.id: table for table in self._books.staked_by(event.player)} | self.tables
        return any(
            each.bank == at.bank and event.player in each.bettors for each in tables.values()
        )

    def _keep_result(self, room: Room) -> None:
        rounds = {t.id: range(t.round - terms_of(t).rounds, t.round) for t in room.tables}
        nets = {id: self._books.nets(id, its.start) for id, its in rounds.items()}
        ended = result(room, self._roster.names, nets, self._world.date)
        self._books.add_result(result_id(room.tournament), rounds, ended)


def unless_refused(result: Result) -> Snapshot:
    if isinstance(result, RuleError):
        raise result
    return result


def _rooms(tables: Collection[Table]) -> dict[str, Room]:
    by_tournament = defaultdict[str, list[Table]](list)
    for table in tables:
        if tournament := tournament_at(table):
            by_tournament[tournament.id].append(table)
    return {id: Room.of(its) for id, its in by_tournament.items()}


def _is_new(order: Order, obeyed: Mapping[CommandKey, str]) -> bool:
    type = obeyed.get(_key(order))
    if type not in (None, order.command.type):
        raise RuleError("id_reused", f"This id was used for a {type}. Make one for each command.")
    return type is None


def _is_sit(event: Event) -> bool:
    return isinstance(event, Order) and isinstance(event.command, Sit)


def _key(order: Order) -> CommandKey:
    return order.command.id.hex, order.table, order.player


def _plays(table: Table, record: Record, balances: Mapping[str, int]) -> list[Play]:
    """`table` and `balances` are as the round left them."""
    nets = {seat["seat"]: seat["net"] for seat in record["seats"]}
    return [
        Play(seat, None, nets[seat], None)
        if player == COMPUTER
        else Play(seat, player, nets[seat], balances[table.bank.wallet(player)])
        for seat, player in sorted(table.last_players.items())
    ]


def _senders(*events: Event) -> list[str]:
    return [event.player for event in events if isinstance(event, Order)]
