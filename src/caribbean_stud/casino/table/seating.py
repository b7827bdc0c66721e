"""Taking a seat, and giving it up."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.names import clean_name, computer_name
from caribbean_stud.casino.table import allowed, payments
from caribbean_stud.casino.table.commands import AboutSeat, FreeSeat, RemoveBot, RemovePlayer
from caribbean_stud.casino.table.state import COMPUTER, Seat, Table, Vacated
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.rules import SEATS
from caribbean_stud.game.shuffle import require_seat

T = TypeVar("T")

_REMOVED_REMEMBERED = 50


def sit(table: Table, player: str, wanted: int | None, now: float) -> Table:
    if number := table.seat_of(player):
        if wanted not in (None, number):
            raise RuleError("already_seated", f"You already have seat {number}.")
        return table
    number = _choose_seat(table, player, wanted, taken=table.people)
    if len(table.people) == 1:
        table = all_seen(table, now)  # waiting alone for a friend was not abandoning the seat
    return table.but(
        seats={**table.seats, number: Seat(player, now, since=table.version)},
        unseated=tuple(each for each in table.unseated if each != player),
    )


def add_computer(table: Table, wanted: int | None, now: float) -> Table:
    number = _choose_seat(table, COMPUTER, wanted, taken=table.seats)
    return table.but(seats={**table.seats, number: Seat(COMPUTER, now)})


def remove_computer(table: Table, asked: RemoveBot, ledger: Ledger) -> Table:
    if (number := asked.seat) not in table.seats or number in table.people:
        raise allowed.refusal("no_bot")
    _require_name(asked.name, computer_name(number))
    return table.terms.after_removal(leave(table, number, ledger), number)


def leave(table: Table, number: int, ledger: Ledger) -> Table:
    bet, left = table.bet_at(number), table.but(seats=_without(table.seats, number))
    if bet and not table.deal:
        ledger.post(payments.for_refund(table, number, bet))
        bets = _without(table.bets, number)
        return left.but(bets=bets, round_rules=table.rules if bets else None)
    return time_out(left, number) if bet else left


def remove(
    table: Table, host: str, asked: RemovePlayer, names: Mapping[str, str], ledger: Ledger
) -> Table:
    number, seat = asked.seat, person_meant(table, asked, names)
    if seat.player in (host, table.host):
        raise allowed.refusal("cannot_remove")
    removed = [*table.removed.items(), (seat.player, Vacated(number, seat))]
    table = leave(table, number, ledger).but(removed=dict(removed[-_REMOVED_REMEMBERED:]))
    return table.terms.after_removal(table, number)


def free_seat(table: Table, asked: FreeSeat, names: Mapping[str, str], ledger: Ledger) -> Table:
    if not person_meant(table, asked, names).away:
        raise allowed.refusal("not_away")
    return _unseat(table, asked.seat, ledger)


def readmit(table: Table, ticket: str, now: float) -> Table:
    """They are put back in their seat, unless it is taken or would have been freed by now."""
    if ticket not in table.tickets:
        raise allowed.refusal("not_removed")
    number, player = table.tickets[ticket]
    was = table.removed.get(player)
    table = table.but(
        removed={other: each for other, each in table.removed.items() if other != player},
        unseated=tuple(other for other in table.unseated if other != player),
    )
    seat = replace(was.seat, passed=False) if was else Seat(player, now, since=table.version)
    if table.terms.binds_players:
        if player not in table.terms.entered:
            return table
    elif not was or seat.gone or seat.abandoned_at <= now or was.number in table.people:
        return table
    else:
        number = was.number
    return table.terms.after_readmission(table.but(seats={**table.seats, number: seat}), number)


def free_abandoned(table: Table, now: float, ledger: Ledger) -> Table:
    for number, moment in table.abandoned_at.items():
        if moment <= now:
            table = _unseat(table, number, ledger)
    return table


def time_out(table: Table, number: int) -> Table:
    """Play that seat's hand by the time-out rule, if it is still undecided."""
    if table.deal and number in table.deal.waiting:
        return table.but(deal=table.deal.time_out(number))
    return table


def changed(table: Table, number: int, **changes: Any) -> Table:
    return table.but(seats={**table.seats, number: replace(table.seats[number], **changes)})


def all_seen(table: Table, now: float) -> Table:
    """After a wait that was nobody's fault."""
    return table.but(seats={n: replace(seat, seen=now) for n, seat in table.seats.items()})


def _unseat(table: Table, number: int, ledger: Ledger) -> Table:
    unseated = (*table.unseated, table.seats[number].player)[-len(SEATS) :]
    return leave(table, number, ledger).but(unseated=unseated)


def person_meant(table: Table, asked: AboutSeat, names: Mapping[str, str]) -> Seat:
    require_seat(number := asked.seat)
    if number not in table.people:
        raise allowed.refusal("no_person" if number in table.seats else "seat_empty")
    player = table.seats[number].player
    _require_name(asked.name, table.terms.aliases.get(player) or names.get(player))
    return table.seats[number]


def _require_name(meant: str | None, sitting: str | None) -> None:
    """A seat can change hands between the host's look and their tap."""
    if meant is not None and clean_name(meant) != sitting:
        raise allowed.refusal("wrong_person")


def _choose_seat(table: Table, player: str, wanted: int | None, taken: Mapping[int, Seat]) -> int:
    if wanted is not None:
        require_seat(wanted)
        if wanted in taken:
            raise RuleError("seat_taken", f"Seat {wanted} is taken.")
        return wanted

    def preference(number: int) -> tuple[bool, bool, bool]:
        """Where their own hand lies; else an empty seat, best without cards; else a computer's."""
        bet = table.bets.get(number)
        return not (bet and bet.player == player), number in table.seats, bet is not None

    return min((number for number in SEATS if number not in taken), key=preference)


def _without(by_seat: Mapping[int, T], number: int) -> dict[int, T]:
    return {other: value for other, value in by_seat.items() if other != number}
