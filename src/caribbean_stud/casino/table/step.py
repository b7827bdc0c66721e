"""Every way that a table changes. Pure: a table goes in, and a table and transfers come out.

A table is betting until everyone present has bet or passed. Then it is dealt, and is deciding
until every hand is called or folded. Then it is settled, which opens the next round for betting.
A command (`apply`) or a deadline (`expire`) may leave it `ready_to_deal` or `ready_to_settle`;
the caller then brings the deck or the meter, and last of all calls `wind_clock`.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from caribbean_stud.casino.table import allowed, commands, payments
from caribbean_stud.casino.table.payments import Transfer
from caribbean_stud.casino.table.state import COMPUTER, PlacedBet, Seat, Table
from caribbean_stud.game.cards import Card
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.round import Round
from caribbean_stud.game.rules import SEATS
from caribbean_stud.game.settlement import Decision, Showdown, Wager
from caribbean_stud.game.shuffle import require_seat, require_seed

Step = tuple[Table, list[Transfer]]
T = TypeVar("T")


def apply(table: Table, player: str, command: commands.Command, now: float) -> Step:
    if isinstance(command, commands.Bet | commands.Pass | commands.Decide) and (
        command.round != table.round
    ):
        raise RuleError("wrong_round", f"This is round {table.round}, not {command.round}.")
    allowed.require(table, player, command.type)
    number = table.seat_of(player)
    if number:
        table = _with_seat(table, number, replace(table.seats[number], seen=now, misses=0))

    match command:
        case commands.Sit():
            table = _sit(table, player, command.seat, now)
        case commands.Bet() if number:
            return _bet(table, number, command)
        case commands.Pass() if number:
            table = _with_seat(table, number, replace(table.seats[number], passed=True))
        case commands.Decide() if number and table.deal:
            table = replace(table, deal=table.deal.decide(number, Decision(command.type)))
        case commands.Leave() if number:
            if command.once_decided and table.deal and number in table.deal.waiting:
                raise allowed.refusal("undecided")
            return _leave(table, number)
        case commands.Configure():
            table = replace(table, settings=table.settings.changed(command, table.house))
        case commands.AddBot():
            number = _choose_seat(table, COMPUTER, command.seat, taken=table.seats)
            table = _with_seat(table, number, Seat(COMPUTER, now))
        case commands.RemoveBot():
            if command.seat not in table.seats or command.seat in table.people:
                raise allowed.refusal("no_bot")
            table = replace(table, seats=_without(table.seats, command.seat))
    return table, []


def expire(table: Table, now: float) -> Step | None:
    """Free the abandoned seats, and act for whoever has let the clock run out, if it is time."""
    if table.deadline is None or table.deadline > now:
        return None
    moved = []
    for number, seat in table.people.items():
        if seat.abandoned_at <= now:
            table, refund = _leave(table, number)
            table = replace(table, unseated=(*table.unseated, seat.player)[-len(SEATS) :])
            moved += refund
    if table.clock is not None and table.clock <= now and table.bets:
        for number in table.awaited:
            seat = table.seats[number]
            table = _with_seat(table, number, replace(seat, misses=seat.misses + 1, passed=True))
            if table.deal:
                table = replace(table, deal=table.deal.time_out(number))
    return table, moved


def rewind(table: Table, now: float) -> Step | None:
    """Give a running clock its whole time again."""
    return None if table.clock is None else (wind_clock(replace(table, clock=None), now), [])


def deal(table: Table, deck: Iterable[Card]) -> Step:
    """Computer players join only here, so they never play by themselves."""
    computers = table.seats.keys() - table.people.keys()
    stakes = {**table.bets, **dict.fromkeys(computers, computers.stake(table.rules))}
    dealt = Round.deal({seat: stake.wager for seat, stake in stakes.items()}, deck, table.rules)
    for number in computers:
        dealt = dealt.decide(number, computers.decide(dealt.view(number)))
    return replace(table, bets=stakes, deal=dealt, clock=None), payments.for_deal(table)


def settle(table: Table, showdown: Showdown, next_seed: bytes) -> Step:
    next_round = replace(
        table,
        round=table.round + 1,
        server_seed=next_seed,
        seats={number: replace(seat, passed=False) for number, seat in table.seats.items()},
        bets={},
        round_rules=None,
        deal=None,
        clock=None,
        last_players={number: stake.player for number, stake in table.bets.items()},
    )
    return next_round, payments.for_showdown(table, showdown)


def wind_clock(table: Table, now: float) -> Table:
    """A clock runs only while there is money down and somebody to keep waiting."""
    present = sum(not seat.away for seat in table.people.values())
    if not table.bets or present < 2:
        return replace(table, clock=None)
    return table if table.clock is not None else replace(table, clock=now + table.clock_seconds)


def _sit(table: Table, player: str, wanted: int | None, now: float) -> Table:
    if number := table.seat_of(player):
        if wanted not in (None, number):
            raise RuleError("already_seated", f"You already have seat {number}.")
        return table
    number = _choose_seat(table, player, wanted, taken=table.people)
    if len(table.people) == 1:
        # Waiting alone for a friend was not abandoning the seat.
        [(first, seat)] = table.people.items()
        table = _with_seat(table, first, replace(seat, seen=now))
    table = replace(table, unseated=tuple(each for each in table.unseated if each != player))
    return _with_seat(table, number, Seat(player, now, since=table.version))


def _choose_seat(table: Table, player: str, wanted: int | None, taken: Mapping[int, Seat]) -> int:
    if wanted is not None:
        require_seat(wanted)
        if wanted in taken:
            raise RuleError("seat_taken", f"Seat {wanted} is taken.")
        return wanted

    def preference(number: int) -> tuple[bool, bool, bool]:
        """Where their own hand lies; else an empty seat, best without cards; else a computer's."""
        stake = table.bets.get(number)
        return not (stake and stake.player == player), number in table.seats, stake is not None

    return min((number for number in SEATS if number not in taken), key=preference)


def _bet(table: Table, number: int, bet: commands.Bet) -> Step:
    table.rules.check_ante(bet.ante)
    stake = PlacedBet(table.seats[number].player, Wager(bet.ante, bet.jackpot), bet.seed or "")
    require_seed(stake.seed)
    table = replace(table, bets={**table.bets, number: stake}, round_rules=table.rules)
    return table, [payments.for_bet(table, number, stake)]


def _leave(table: Table, number: int) -> Step:
    stake, left = table.bet_at(number), replace(table, seats=_without(table.seats, number))
    if stake and not table.deal:
        stakes = _without(table.bets, number)
        left = replace(left, bets=stakes, round_rules=table.rules if stakes else None)
        return left, [payments.for_refund(table, number, stake)]
    if stake and table.deal and number in table.deal.waiting:
        left = replace(left, deal=table.deal.time_out(number))
    return left, []


def _with_seat(table: Table, number: int, seat: Seat) -> Table:
    return replace(table, seats={**table.seats, number: seat})


def _without(by_seat: Mapping[int, T], number: int) -> dict[int, T]:
    return {other: value for other, value in by_seat.items() if other != number}
