"""Events at some locked tables, stepped one after another and saved together."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence

from caribbean_stud.casino.books import Books, CommandKey
from caribbean_stud.casino.roster import Roster
from caribbean_stud.casino.table.commands import Order, TopUp
from caribbean_stud.casino.table.state import COMPUTER, Table, found
from caribbean_stud.casino.table.step import Event, Given, accounts_needed, step
from caribbean_stud.casino.views import tournament
from caribbean_stud.casino.views.results import Play
from caribbean_stud.casino.views.snapshot import Snapshot
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.record.writing import Record

Result = Snapshot | RuleError
"""The table just after one event, or why that event was refused."""


class Batch:
    def __init__(self, books: Books, ids: Collection[str], *, wait: bool = True) -> None:
        self._books, self._locked = books, books.lock(ids, wait=wait)
        self.tables = dict(self._locked)
        """As the events so far have left them."""

    def run(
        self, events: Sequence[tuple[str, Event]], now: float, given: Callable[..., Given]
    ) -> list[Result]:
        """A step changes nothing by itself, so one that refuses costs the others nothing."""
        books, by_table = self._books, defaultdict[str, list[Event]](list)
        for id, event in events:
            by_table[id].append(event)
        needed = {id: accounts_needed(table, *by_table[id]) for id, table in self.tables.items()}
        everyone = [
            (table.bank, {*table.named, *table.bettors, *_senders(*by_table[id])})
            for id, table in self.tables.items()
        ]
        last_rounds = books.last_rounds(self.tables.values())
        earlier = books.obeyed([_key(event)[0] for _, event in events if isinstance(event, Order)])
        obeyed = dict(earlier)
        with books.ledger(set().union(*needed.values()), now) as ledger:
            roster = Roster.read(books, everyone)

            def apply(table: Table, event: Event) -> None:
                locked = needed[table.id] & ledger.balances.keys()
                balances = {id: ledger.balances[id] for id in locked}
                playing = self._is_playing(table, event)
                after, moves, record = step(table, event, given(balances, playing, roster.names))
                ledger.post(*moves)
                for account in (end for move in moves for end in (move.source, move.target)):
                    roster.balances[account] = ledger.balances[account]
                self.tables[table.id] = after
                if record:
                    plays = _plays(after, record, ledger.balances)
                    last_rounds[table.id] = books.add_round(after, record, plays, now)
                if table.terms.is_open and not after.terms.is_open:
                    self._keep_result(roster.snapshot(after, (), None), now)

            def result(id: str, event: Event) -> Result:
                try:
                    table = found(self.tables, id)
                    if not isinstance(event, Order):
                        apply(table, event)
                    elif _is_new(event, obeyed):
                        apply(table, event)
                        obeyed[_key(event)] = event.command.type
                except RuleError as refusal:
                    return refusal.with_traceback(None)  # which would keep the whole batch alive
                return roster.snapshot(self.tables[id], _senders(event), last_rounds.get(id))

            results = [result(id, event) for id, event in events]
        books.note_obeyed({key: type for key, type in obeyed.items() if key not in earlier})
        books.save(self._locked, self.tables)
        return results

    def _is_playing(self, at: Table, event: Event) -> bool:
        """Whether someone who asks for a top-up has chips on a table. Their wallet is locked."""
        if not (isinstance(event, Order) and isinstance(event.command, TopUp)):
            return False
        tables = {table.id: table for table in self._books.staked_by(event.player)} | self.tables
        return any(
            each.bank == at.bank and event.player in each.bettors for each in tables.values()
        )

    def _keep_result(self, finished: Snapshot, now: float) -> None:
        table, ended = finished.table, finished.public["tournament"]
        assert ended
        assert ended["result"]
        first = table.round - ended["played"]
        hands = [
            {play.seat: play.net for play in self._books.plays(table.id, round)}
            for round in range(first, table.round)
        ]
        result = tournament.result(table, ended, hands, now)
        self._books.add_result(ended["result"], table.id, first, result)


def unless_refused(result: Result) -> Snapshot:
    if isinstance(result, RuleError):
        raise result
    return result


def _is_new(order: Order, obeyed: Mapping[CommandKey, str]) -> bool:
    type = obeyed.get(_key(order))
    if type not in (None, order.command.type):
        raise RuleError("id_reused", f"This id was used for a {type}. Make one for each command.")
    return type is None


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
