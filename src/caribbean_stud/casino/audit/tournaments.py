"""Each entrant has the same starting chips and what their hands have brought, and nothing else."""

from collections.abc import Iterator

from sqlalchemy import Connection, func, select

from caribbean_stud.casino.audit.findings import Finding
from caribbean_stud.casino.storage import accounts
from caribbean_stud.casino.storage.schema import plays
from caribbean_stud.casino.table.state import Table, purse
from caribbean_stud.casino.tournament.play import tournament_at


def standings(db: Connection, table: Table) -> Iterator[Finding]:
    if (tournament := tournament_at(table)) is None:
        return
    its = plays.c.table_id == table.id, plays.c.round >= table.round - tournament.played
    by_seat = select(plays.c.seat, func.sum(plays.c.net)).where(*its).group_by(plays.c.seat)
    nets, money = {seat: int(net) for seat, net in db.execute(by_seat)}, table.rules.money
    for seat, entrant in tournament.entrants.items():
        wallet, bet = table.bank.wallet(purse(seat, entrant.player)), table.bets.get(seat)
        held = accounts.balances(db, [wallet]).get(wallet, 0)
        held += bet.wager.cost(table.rules) if bet else 0
        due = table.house.starting_chips + nets.get(seat, 0)
        if not due == held == entrant.chips:
            yield Finding(
                "table",
                f"Seat {seat} of tournament {table.id} should have {money(due)}, "
                f"but holds {money(held)} and is ranked with {money(entrant.chips)}.",
            )
