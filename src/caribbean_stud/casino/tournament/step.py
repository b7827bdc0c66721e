"""Every way that a tournament changes.

People fill its tables in order, and a host starts it. Each table then deals and settles the hand
by itself, and waits. When the last has settled, the hand is counted: the standings change, and
the next hand opens everywhere. The room ends together, and begins a rematch together.

Like a table's step, `step_room` is pure. It asks `given_for` only about the tables that it touches.
"""

from collections.abc import Callable
from dataclasses import replace

from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.names import clean_name
from caribbean_stud.casino.table import allowed, commands, seating
from caribbean_stud.casino.table import step as dealer
from caribbean_stud.casino.table.commands import Order
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.table.step import Event, Given, Step, Time
from caribbean_stud.casino.tournament import stages
from caribbean_stud.casino.tournament.room import Room
from caribbean_stud.casino.tournament.state import MOST_PEOPLE
from caribbean_stud.casino.tournament.terms import terms_of
from caribbean_stud.game.record.writing import Record

WATCHING_SECONDS = 60

_FOR_ALL_TABLES = commands.Configure | commands.Pause | commands.Start | commands.Rematch


def step_room(
    room: Room, event: Event, now: float, given_for: Callable[[Table], Given]
) -> list[Step]:
    """One for each table that has changed. Each call of `given_for` must bring new entropy."""
    pit = _Pit(now, given_for)
    if event is Time.DEADLINE:
        after = pit.expire(room)
    elif event is Time.TURNED_BACK:
        after = room.each(pit.call_off)
    else:
        after = pit.obey(room, event)
    after = pit.conclude(after)
    after = pit.conclude(pit.play(_mind_the_host(room, after, event).counted()))
    after = _mind_the_host(room, after, event).counted()
    sent_to = room.table_for(event) if isinstance(event, Order) else None
    return [
        pit.step_to(table)
        for was, table in zip(room.tables, after.tables, strict=True)
        if table is not was or was is sent_to
    ]


class _Pit:
    """One step's work, and the transfers and records that it has made so far."""

    def __init__(self, now: float, given_for: Callable[[Table], Given]) -> None:
        self._now, self._given_for = now, given_for
        self._ledgers: dict[str, Ledger] = {}
        self._records: dict[str, Record] = {}

    def obey(self, room: Room, order: Order) -> Room:
        at, (_, player, command) = room.table_for(order), order
        allowed.require(at, player, command)
        if isinstance(command, commands.Sit) and at.id != order.table:
            command = replace(command, seat=None)  # it was a seat of the other table

        def obey(table: Table) -> Table:
            return dealer.obey(table, player, command, self._given_for(table), self._ledger(table))

        everywhere = isinstance(command, _FOR_ALL_TABLES)
        room = room.each(obey) if everywhere else room.with_changed(obey(at))
        if at.unattended and not all(table.unattended for table in room.tables):
            room = room.each(lambda table: table.but(unattended=False))
        if player == at.host and at.on_hold:  # nobody's wait is in vain while the host is there
            room = room.each(lambda table: seating.all_seen(table, self._now))

        match command:
            case commands.Start():
                room = room.each(lambda table: stages.start(table, self._now, self._ledger(table)))
                return room.told(state="playing").ranked()
            case commands.Rematch():
                room = room.each(lambda table: stages.level(table, self._ledger(table)))
                return room.told(state="waiting", number=room.tournament.number + 1, played=0)
            case commands.Door():
                return room.told(door_closed=command.type == "close_door")
            case commands.Rename():
                meant = seating.person_meant(at, command, self._given_for(at).names).player
                aliases = [*room.tournament.aliases.items(), (meant, clean_name(command.to))]
                return room.told(aliases=dict(aliases[-2 * MOST_PEOPLE :]))
            case commands.Readmit() if room.people > MOST_PEOPLE:
                raise allowed.refusal("table_full")
            case commands.RemoveBot() | commands.RemovePlayer() | commands.Readmit():
                return room.ranked()
        return room

    def expire(self, room: Room) -> Room:
        now = self._now
        timed_out = any(table.clock is not None and table.clock <= now for table in room.tables)
        for table in room.tables:
            if dealer.is_due(table, now):
                room = room.with_changed(dealer.expire(table, now, self._ledger(table)))
        return _doubt_the_watchers(room, now) if timed_out else room

    def call_off(self, table: Table) -> Table:
        return dealer.call_off(table, self._given_for(table).entropy, self._ledger(table))

    def play(self, room: Room) -> Room:
        """Once any table has been dealt, one where nobody is awaited is played for its people."""
        for table in room.tables:
            if table.needs_dealer:
                room = room.with_changed(self._play(table))
        if room.tables[0].on_hold or not room.tournament.company.present:
            return room
        idle = [t for t in room.tables if not (t.deal or t.awaited) and t.terms.takes_bets]
        if idle and any(table.deal or terms_of(table).settled for table in room.tables):
            for table in idle:
                forced = table.terms.before_deal(table, self._ledger(table))
                room = room.with_changed(self._play(forced))
        return room

    def conclude(self, room: Room) -> Room:
        """Count the hand and end the tournament, if it is time. A dealt hand is played first."""
        if room.tournament.state != "playing" or any(table.deal for table in room.tables):
            return room
        if any(terms_of(table).settled for table in room.tables) and (
            _is_over(room) or not any(table.terms.takes_bets for table in room.tables)
        ):
            room = room.each(stages.count_hand).told(played=room.tournament.played + 1).ranked()
        if not _is_over(room):
            return room
        room = room.each(lambda table: stages.finish(table, self._now, self._ledger(table)))
        return room.told(state="finished")

    def step_to(self, table: Table) -> Step:
        posted = self._ledgers[table.id].posted if table.id in self._ledgers else []
        return Step(dealer.stamped(table, self._now), posted, self._records.get(table.id))

    def _play(self, table: Table) -> Table:
        table, record = dealer.play_on(table, self._given_for(table), self._ledger(table))
        if record:
            self._records[table.id] = record
        return table

    def _ledger(self, table: Table) -> Ledger:
        if table.id not in self._ledgers:
            self._ledgers[table.id] = Ledger(self._given_for(table).balances)
        return self._ledgers[table.id]


def _is_over(room: Room) -> bool:
    """Someone who entered alone plays on."""
    tournament, terms = room.tournament, [terms_of(table) for table in room.tables]
    still_in = sum([len(each.still_in) for each in terms])
    entered = sum([len(each.entrants) for each in terms])
    return tournament.played == tournament.hands or still_in < min(2, entered) or not room.people


def _mind_the_host(before: Room, after: Room, event: Event) -> Room:
    """One with no seat is taken to be there until the room has waited for them in vain."""
    first = after.tables[0]
    if before.host_is_seated and not after.host_is_seated:
        return after.told(host_gone=True)
    if isinstance(event, Order) and event.player == first.host:
        return after.told(host_gone=False)
    return after.told(host_gone=True) if first.unattended else after


def _doubt_the_watchers(room: Room, now: float) -> Room:
    """Whoever is out is never awaited, so would seem present and play down the absent."""
    playing = [
        seat
        for table in room.tables
        for number, seat in table.people.items()
        if not table.terms.is_out(number)
    ]

    def doubt(table: Table) -> Table:
        for number, seat in table.people.items():
            if table.terms.is_out(number) and seat.seen + WATCHING_SECONDS <= now:
                table = seating.changed(table, number, misses=seat.misses + 1)
        return table

    absent = playing and all(seat.misses or seat.gone for seat in playing)
    return room.each(doubt) if absent else room
