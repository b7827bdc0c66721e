"""Every way that a table changes, in the order of the rule book.

People sit down, and bet or pass. Once nobody is awaited the cards are dealt, and each hand is
called or folded, perhaps after a swap. The last decision settles the round, which opens the next
for betting. A clock acts for whoever keeps the others waiting.

`step` takes one event through as much of that as it sets off. It is pure: what it needs of the
world is `Given`, and what is to be done there is in its `Step`. A refusal is a `RuleError`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.bank.transfers import Transfer, welcome
from caribbean_stud.casino.table import allowed, commands, computers, payments
from caribbean_stud.casino.table.commands import Order
from caribbean_stud.casino.table.state import COMPUTER, PlacedBet, Seat, Table
from caribbean_stud.game.cards import Card
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.record.writing import Record, write_record
from caribbean_stud.game.round import Round
from caribbean_stud.game.rules import SEATS
from caribbean_stud.game.settlement import Decision, Wager
from caribbean_stud.game.shuffle import Shuffle, require_seat, require_seed

T = TypeVar("T")
DeckFor = Callable[[Shuffle], Iterable[Card]]

_USING_A_WALLET = (commands.Sit, commands.Bet, commands.Leave, commands.TopUp)


class Time(Enum):
    DEADLINE = auto()
    """The table's deadline has come."""


Event = Order | Time


def honest_deck(shuffle: Shuffle) -> Iterable[Card]:
    return shuffle.deck


@dataclass(frozen=True, slots=True)
class Given:
    now: float
    """By the play clock."""
    balances: Mapping[str, int]
    """Of `accounts_needed`, the meter's among them."""
    entropy: bytes
    """The next round's server seed, should this one end."""
    deck_for: DeckFor = honest_deck
    playing: bool = False
    """For a top-up: whether its player has chips on any table of this bank."""


class Step(NamedTuple):
    table: Table
    transfers: list[Transfer]
    record: Record | None


def step(table: Table, event: Event, given: Given) -> Step:
    ledger, record = Ledger(given.balances), None
    if event is Time.DEADLINE:
        table = _expire(table, given.now, ledger)
    else:
        table = _obey(table, event.player, event.command, given, ledger)
    if table.ready_to_deal:
        table = _deal(table, given.deck_for(table.shuffle), ledger)
    if table.deal and not table.awaited:
        table, record = _settle(table, table.deal, given.entropy, ledger)
    table = table.but(clock=_clock(table, given.now), version=table.version + 1)
    return Step(table, ledger.posted, record)


def is_due(table: Table, now: float) -> bool:
    return table.deadline is not None and table.deadline <= now


def accounts_needed(table: Table, *events: Event) -> set[str]:
    """All that these steps could touch, and few enough that most commands leave the house alone."""
    bank, orders = table.bank, [event for event in events if isinstance(event, Order)]
    needed = set()
    for _, player, command in orders:
        if isinstance(command, _USING_A_WALLET):
            needed |= {bank.wallet(player), table.escrow}
        if isinstance(command, commands.TopUp | commands.Sit):
            needed.add(bank.issuer)  # whoever sits may be new to this bank
    others_are_awaited = set(table.awaited) - {table.seat_of(order.player) for order in orders}
    money_down = table.bets or any(isinstance(order.command, commands.Bet) for order in orders)
    if len(orders) == len(events) and (others_are_awaited or not money_down):
        return needed
    return {*needed, table.escrow, bank.house, bank.jackpot, *map(bank.wallet, table.bettors)}


def _obey(
    table: Table, player: str, command: commands.Command, given: Given, ledger: Ledger
) -> Table:
    allowed.require(table, player, command)
    if isinstance(command, _USING_A_WALLET) and table.bank.wallet(player) not in ledger.balances:
        ledger.post(welcome(table.bank, player, table.house.starting_chips))
    number = table.seat_of(player)
    if number:
        table = _with_seat(table, number, replace(table.seats[number], seen=given.now, misses=0))

    match command:
        case commands.Sit():
            return _sit(table, player, command.seat, given.now)
        case commands.TopUp():
            return _top_up(table, player, given.playing, ledger)
        case commands.Bet() if number:
            return _bet(table, number, command, ledger)
        case commands.Pass() if number:
            return _with_seat(table, number, replace(table.seats[number], passed=True))
        case commands.Swap() if number and table.deal:
            return table.but(deal=table.deal.swap(number, Card.parse(command.card)))
        case commands.Decide() if number and table.deal:
            return table.but(deal=table.deal.decide(number, Decision(command.type)))
        case commands.Leave() if number:
            if command.once_decided and table.deal and number in table.deal.waiting:
                raise allowed.refusal("undecided")
            return _leave(table, number, ledger)
        case commands.Configure():
            return table.but(settings=table.settings.changed(command, table.house))
        case commands.AddBot():
            number = _choose_seat(table, COMPUTER, command.seat, taken=table.seats)
            return _with_seat(table, number, Seat(COMPUTER, given.now))
        case commands.RemoveBot():
            if command.seat not in table.seats or command.seat in table.people:
                raise allowed.refusal("no_bot")
            return table.but(seats=_without(table.seats, command.seat))
    raise AssertionError(f"A {command.type} was allowed, and cannot be obeyed.")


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
    table = table.but(unseated=tuple(each for each in table.unseated if each != player))
    return _with_seat(table, number, Seat(player, now, since=table.version))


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


def _top_up(table: Table, player: str, playing: bool, ledger: Ledger) -> Table:
    if playing:
        raise allowed.refusal("still_playing")
    balance = ledger.balances[table.bank.wallet(player)]
    if not allowed.is_broke(table, balance):
        raise allowed.refusal("not_broke")
    ledger.post(payments.for_top_up(table, player, balance))
    return table


def _bet(table: Table, number: int, command: commands.Bet, ledger: Ledger) -> Table:
    table.rules.check_ante(command.ante)
    table.rules.check_bonus(command.bonus)
    player = table.seats[number].player
    wager = Wager(command.ante, command.jackpot and table.rules.has_jackpot, command.bonus)
    bet = PlacedBet(player, wager, command.seed or "")
    require_seed(bet.seed)
    allowed.require_funds(table, wager, ledger.balances[table.bank.wallet(player)])
    ledger.post(payments.for_bet(table, number, bet))
    return table.but(bets={**table.bets, number: bet}, round_rules=table.rules)


def _deal(table: Table, deck: Iterable[Card], ledger: Ledger) -> Table:
    """Computer players join only here, so they never play by themselves."""
    ledger.post(*payments.for_deal(table))
    theirs = table.seats.keys() - table.people.keys()
    bets = {**table.bets, **dict.fromkeys(theirs, computers.bet(table.rules))}
    dealt = Round.deal({seat: bet.wager for seat, bet in bets.items()}, deck, table.rules)
    for number in theirs:
        dealt = computers.play(dealt, number)
    return table.but(bets=bets, deal=dealt, clock=None)


def _settle(table: Table, deal: Round, next_seed: bytes, ledger: Ledger) -> tuple[Table, Record]:
    meter = ledger.balances[table.bank.jackpot]
    if table.house.seed < deal.rules.seed:  # the meter is everyone's, and has been lowered since
        deal = replace(deal, rules=replace(deal.rules, seed=table.house.seed))
    showdown = deal.finish(meter)
    ledger.post(*payments.for_showdown(table, showdown))
    next_round = table.but(
        round=table.round + 1,
        server_seed=next_seed,
        seats={number: replace(seat, passed=False) for number, seat in table.seats.items()},
        bets={},
        round_rules=None,
        deal=None,
        clock=None,
        last_players={number: bet.player for number, bet in table.bets.items()},
    )
    record = write_record(deal, table.shuffle, meter, showdown)
    return next_round, {"table": table.id, "round": table.round, **record}


def _leave(table: Table, number: int, ledger: Ledger) -> Table:
    bet, left = table.bet_at(number), table.but(seats=_without(table.seats, number))
    if bet and not table.deal:
        ledger.post(payments.for_refund(table, number, bet))
        bets = _without(table.bets, number)
        return left.but(bets=bets, round_rules=table.rules if bets else None)
    if bet and table.deal and number in table.deal.waiting:
        return left.but(deal=table.deal.time_out(number))
    return left


def _expire(table: Table, now: float, ledger: Ledger) -> Table:
    """Free the abandoned seats, and act for whoever has let the clock run out."""
    for number, seat in table.people.items():
        if seat.abandoned_at <= now:
            unseated = (*table.unseated, seat.player)[-len(SEATS) :]
            table = _leave(table, number, ledger).but(unseated=unseated)
    if table.clock is not None and table.clock <= now and table.bets:
        for number in table.awaited:
            seat = table.seats[number]
            table = _with_seat(table, number, replace(seat, misses=seat.misses + 1, passed=True))
            if table.deal:
                table = table.but(deal=table.deal.time_out(number))
    return table


def _clock(table: Table, now: float) -> float | None:
    """It runs only while there is money down and somebody to keep waiting."""
    if not table.bets or sum(not seat.away for seat in table.people.values()) < 2:
        return None
    whole = now + table.clock_seconds
    return whole if table.clock is None else min(table.clock, whole)


def _with_seat(table: Table, number: int, seat: Seat) -> Table:
    return table.but(seats={**table.seats, number: seat})


def _without(by_seat: Mapping[int, T], number: int) -> dict[int, T]:
    return {other: value for other, value in by_seat.items() if other != number}
