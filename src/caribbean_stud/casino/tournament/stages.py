"""What becomes of one table as its tournament starts, counts a hand, ends and begins again."""

from dataclasses import replace

from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.bank.transfers import Transfer, unseed, welcome
from caribbean_stud.casino.table import payments, seating
from caribbean_stud.casino.table.state import COMPUTER, Table, purse
from caribbean_stud.casino.tournament.standings import Entrant
from caribbean_stud.casino.tournament.terms import entrants_at, terms_of, with_terms
from caribbean_stud.game.errors import RuleError


def require_enough_chips(table: Table) -> None:
    if table.house.starting_chips < table.smallest_bet:
        chips, bet = map(table.rules.money, (table.house.starting_chips, table.smallest_bet))
        raise RuleError(
            "too_few_chips", f"Everyone would start with {chips}, and the smallest bet needs {bet}."
        )


def start(table: Table, now: float, ledger: Ledger) -> Table:
    require_enough_chips(table)
    for number in table.seats.keys() - table.people.keys():
        if table.wallet_at(number, COMPUTER) not in ledger.balances:
            ledger.post(welcome(table.bank, purse(number, COMPUTER), table.house.starting_chips))
    return with_terms(seating.all_seen(table, now), entrants=entrants_at(table))


def count_hand(table: Table) -> Table:
    """Its result joins the standings, now that the whole room has played it."""
    terms = terms_of(table)
    hand, entrants = terms.tournament.played + 1, dict(terms.entrants)
    for number, chips in terms.settled.items():
        removed = number not in table.seats
        out = removed or chips < table.smallest_bet
        entrants[number] = Entrant(entrants[number].player, chips, hand if out else None, removed)
    skipped = terms.skipped if terms.settled else (*terms.skipped, hand)
    return with_terms(table, entrants=entrants, settled={}, skipped=skipped)


def finish(table: Table, now: float, ledger: Ledger) -> Table:
    """A removal can bring the end while bets are down."""
    ledger.post(*(payments.for_refund(table, seat, bet) for seat, bet in table.bets.items()))
    staying = {number: seat for number, seat in table.seats.items() if not seat.gone}
    return table.but(
        seats={n: replace(seat, seen=now, passed=False) for n, seat in staying.items()},
        bets={},
        round_rules=None,
        paused=False,
    )


def level(table: Table, ledger: Ledger) -> Table:
    """For a rematch, every wallet and the meter go back to how they began."""
    terms, bank, chips = terms_of(table), table.bank, table.house.starting_chips
    cause = f"{table.id}#{terms.tournament.number}"
    ledger.post(unseed(bank, cause, ledger.balances[bank.jackpot], table.house.seed))
    for seat, entrant in terms.entrants.items():
        theirs = bank.wallet(purse(seat, entrant.player))
        ledger.post(
            Transfer(f"{cause}#{seat}", "cash_out", theirs, bank.issuer, ledger.balances[theirs]),
            Transfer(f"{cause}#{seat}", "buy_in", bank.issuer, theirs, chips),
        )
    return with_terms(table, entrants={}, skipped=())
