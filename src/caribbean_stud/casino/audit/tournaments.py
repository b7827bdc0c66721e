"""Each entrant has the same starting chips and what their hands have brought, and nothing else.

The tables of a room agree on their tournament, keep in step, and rank everyone as the rules say.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, func, select

from caribbean_stud.casino.audit.findings import Finding
from caribbean_stud.casino.storage import accounts
from caribbean_stud.casino.storage.schema import plays
from caribbean_stud.casino.table.state import Table, purse
from caribbean_stud.casino.tournament.terms import terms_of


def room(db: Connection, tables: Sequence[Table]) -> Iterator[Finding]:
    first, terms = tables[0], [terms_of(table) for table in tables]
    faults = [fault for table in tables for fault in _chips(db, table)]
    if len(tables) < (in_use := terms[0].tournament.tables):
        faults.append(f"It should have {in_use} tables, but has {len(tables)}.")
    if sorted(each.number for each in terms) != list(range(1, len(tables) + 1)):
        faults.append("Its tables are not numbered in turn.")
    faults += [
        f"Table {table.id} disagrees with the others."
        for table in tables
        if _common(table) != _common(first)
    ]
    seated = Counter(seat.player for table in tables for seat in table.people.values())
    faults += [f"Player {id} has {seats} seats." for id, seats in seated.items() if seats > 1]
    everyone = [entrant for each in terms for entrant in each.entrants.values()]
    merits = [(each.out_after is None, each.out_after or 0, each.chips) for each in everyone]
    for entrant, merit in zip(everyone, merits, strict=True):
        if entrant.place != (place := 1 + sum(other > merit for other in merits)):
            faults.append(f"Player {entrant.player} is in place {entrant.place}, not {place}.")
    for fault in faults:
        yield Finding("table", f"Tournament {terms[0].tournament.id}: {fault}")


def _common(table: Table) -> object:
    return terms_of(table).tournament, table.host, table.house, table.settings, table.paused


def _chips(db: Connection, table: Table) -> Iterator[str]:
    terms, money = terms_of(table), table.rules.money
    its = plays.c.table_id == table.id, plays.c.round >= table.round - terms.rounds
    by_seat = select(plays.c.seat, func.sum(plays.c.net)).where(*its).group_by(plays.c.seat)
    nets = {seat: int(net) for seat, net in db.execute(by_seat)}
    for seat, entrant in terms.entrants.items():
        wallet, bet = table.bank.wallet(purse(seat, entrant.player)), table.bets.get(seat)
        held = accounts.balances(db, [wallet]).get(wallet, 0)
        held += bet.wager.cost(table.rules) if bet else 0
        due = table.house.starting_chips + nets.get(seat, 0)
        ranked = terms.settled.get(seat, entrant.chips)
        if not due == held == ranked:
            yield (
                f"Seat {seat} of table {terms.number} should have {money(due)}, "
                f"but holds {money(held)} and is ranked with {money(ranked)}."
            )
