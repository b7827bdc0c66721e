"""Events at some locked tables, stepped one after another and saved together."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from sqlalchemy import Connection

from caribbean_stud.casino.storage import accounts, history, obeyed, results, tables
from caribbean_stud.casino.storage.roster import Roster
from caribbean_stud.casino.table.commands import Order, TopUp
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.table.step import Event, Given, accounts_needed, step
from caribbean_stud.casino.views.results import last_round
from caribbean_stud.casino.views.shapes import LastRound
from caribbean_stud.casino.views.snapshot import Snapshot
from caribbean_stud.game.errors import RuleError

Result = Snapshot | RuleError
"""The table just after one event, or why that event was refused."""


class Batch:
    def __init__(
        self, db: Connection, locked: Mapping[str, Table], last_rounds: Mapping[str, LastRound]
    ) -> None:
        self._db = db
        self.tables, self.last_rounds = dict(locked), dict(last_rounds)
        """As the events so far have left them."""

    def run(
        self,
        events: Sequence[tuple[str, Event]],
        now: float,
        given: Callable[..., Given],
    ) -> list[Result]:
        """A step changes nothing by itself, so one that refuses costs the others nothing."""
        db, by_table = self._db, defaultdict[str, list[Event]](list)
        for id, event in events:
            by_table[id].append(event)
        needed = {id: accounts_needed(table, *by_table[id]) for id, table in self.tables.items()}
        everyone = [
            (table.bank, {*table.named, *table.bettors, *_senders(*by_table[id])})
            for id, table in self.tables.items()
        ]
        with (
            obeyed.among(db, [event for _, event in events if isinstance(event, Order)]) as done,
            accounts.ledger(db, set().union(*needed.values()), now) as ledger,
        ):
            roster = Roster.read(db, everyone)

            def apply(table: Table, event: Event) -> None:
                locked = needed[table.id] & ledger.balances.keys()
                balances = {id: ledger.balances[id] for id in locked}
                playing = self._is_playing(table, event)
                after = step(table, event, given(balances, playing, roster.names))
                ledger.post(*after.transfers)
                for move in after.transfers:
                    for account in (move.source, move.target):
                        roster.balances[account] = ledger.balances[account]
                self.tables[table.id] = after.table
                if after.record:
                    history.add(db, after.table, after.record, ledger.balances, now)
                    self.last_rounds[table.id] = last_round(after.record)
                if table.contest and not after.table.contest:
                    results.add(db, roster.snapshot(after.table, (), None), now)

            def result(id: str, event: Event) -> Result:
                try:
                    table = tables.found(self.tables, id)
                    if not isinstance(event, Order):
                        apply(table, event)
                    elif event not in done:
                        apply(table, event)
                        done.add(event)
                except RuleError as refusal:
                    return refusal.with_traceback(None)  # which would keep the whole batch alive
                return roster.snapshot(self.tables[id], _senders(event), self.last_rounds.get(id))

            return [result(id, event) for id, event in events]

    def _is_playing(self, at: Table, event: Event) -> bool:
        """Whether someone who asks for a top-up has chips on a table. Their wallet is locked."""
        if not (isinstance(event, Order) and isinstance(event.command, TopUp)):
            return False
        outside = tables.staked_by(self._db, event.player, at.bank) - self.tables.keys()
        inside = (table for table in self.tables.values() if table.bank == at.bank)
        return bool(outside) or any(event.player in table.bettors for table in inside)


def unless_refused(result: Result) -> Snapshot:
    if isinstance(result, RuleError):
        raise result
    return result


def _senders(*events: Event) -> list[str]:
    return [event.player for event in events if isinstance(event, Order)]
