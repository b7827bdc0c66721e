"""What a tournament adds to the step: its start, the bets that must be made, and its end."""

from dataclasses import replace

from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.bank.transfers import welcome
from caribbean_stud.casino.table import payments, seating
from caribbean_stud.casino.table.state import COMPUTER, PlacedBet, Table, purse
from caribbean_stud.casino.table.tournament import Entrant, Tournament
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.settlement import Wager

WATCHING_SECONDS = 60


def accounts(table: Table, tournament: Tournament) -> set[str]:
    """Nearly any step can touch them all, and no other table waits for them."""
    bank, seated = table.bank, [(number, seat.player) for number, seat in table.seats.items()]
    entered = [(number, entrant.player) for number, entrant in tournament.entrants.items()]
    wallets = (bank.wallet(purse(*each)) for each in seated + entered)
    return {bank.issuer, bank.house, bank.jackpot, table.escrow, *wallets}


def require_enough_chips(table: Table) -> None:
    if table.house.starting_chips < table.smallest_bet:
        chips, bet = map(table.rules.money, (table.house.starting_chips, table.smallest_bet))
        raise RuleError(
            "too_few_chips", f"Everyone would start with {chips}, and the smallest bet needs {bet}."
        )


def start(table: Table, tournament: Tournament, now: float, ledger: Ledger) -> Table:
    require_enough_chips(table)
    chips = table.house.starting_chips
    for number in table.seats.keys() - table.people.keys():
        if table.wallet_at(number, COMPUTER) not in ledger.balances:
            ledger.post(welcome(table.bank, purse(number, COMPUTER), chips))
    entrants = {number: Entrant(seat.player, chips) for number, seat in sorted(table.seats.items())}
    started = replace(tournament, state="playing", entrants=entrants)
    return seating.all_seen(table, now).but(tournament=started)


def ante_for_the_rest(table: Table, tournament: Tournament, ledger: Ledger) -> Table:
    """Nobody sits a hand out, since that would be the best strategy."""
    bets = dict(table.bets)
    for number in tournament.still_in:
        if number not in bets:
            bets[number] = PlacedBet(table.seats[number].player, Wager(table.rules.min_ante))
            ledger.post(payments.for_bet(table, number, bets[number]))
    return table.but(bets=bets, round_rules=table.rules)


def doubt_watchers(table: Table, now: float) -> Table:
    """Whoever is out is never awaited, so would seem present for ever, and play down the absent."""
    playing = [seat for number, seat in table.people.items() if not table.is_out(number)]
    if playing and all(seat.misses or seat.gone for seat in playing):
        for number, seat in table.people.items():
            if table.is_out(number) and seat.seen + WATCHING_SECONDS <= now:
                table = seating.changed(table, number, misses=seat.misses + 1)
    return table


def count_hand(table: Table, tournament: Tournament, ledger: Ledger) -> Table:
    """`table` is as the hand has left it."""
    played, entrants = tournament.played + 1, dict(tournament.entrants)
    for number, player in table.last_players.items():
        chips = ledger.balances[table.bank.wallet(purse(number, player))]
        out = chips < table.smallest_bet or number not in table.seats
        entrants[number] = Entrant(player, chips, played if out else None)
    return table.but(tournament=replace(tournament, played=played, entrants=entrants))


def put_out(table: Table, tournament: Tournament, number: int) -> Table:
    if number not in tournament.still_in:
        return table
    out = replace(tournament.entrants[number], out_after=tournament.played)
    return table.but(tournament=replace(tournament, entrants={**tournament.entrants, number: out}))


def finish(table: Table, tournament: Tournament, now: float, ledger: Ledger) -> Table:
    """A removal can end it while bets are down. Those who have gone now give up their seats."""
    ledger.post(*(payments.for_refund(table, number, bet) for number, bet in table.bets.items()))
    return table.but(
        tournament=replace(tournament, state="finished"),
        seats={
            n: replace(seat, seen=now, passed=False)
            for n, seat in table.seats.items()
            if not seat.gone
        },
        bets={},
        round_rules=None,
        paused=False,
    )


def rematch(table: Table, tournament: Tournament, ledger: Ledger) -> Table:
    """Every wallet and the meter go back to where they began."""
    ledger.post(*payments.for_rematch(table, tournament, dict(ledger.balances)))
    return table.but(tournament=Tournament(tournament.hands, number=tournament.number + 1))
