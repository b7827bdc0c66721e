"""Every way that a table changes, in the order of the rule book.

People sit down, and bet or pass. Once nobody is awaited the cards are dealt, and each hand is
called or folded, perhaps after a swap. The last decision settles the round, which opens the next
for betting. A clock acts for whoever keeps the others waiting. Along the way the table's
`terms` have their say. A tournament takes these same parts through all of its tables.

`step` takes one event through as much of that as it sets off. It is pure: what it needs of the
world is `Given`, and what is to be done there is in its `Step`. A refusal is a `RuleError`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.bank.transfers import Transfer, welcome
from caribbean_stud.casino.table import allowed, commands, computers, payments, seating
from caribbean_stud.casino.table.commands import Order
from caribbean_stud.casino.table.state import COMPUTER, PlacedBet, Table
from caribbean_stud.game.cards import Card
from caribbean_stud.game.record.writing import Record, write_record
from caribbean_stud.game.round import Round
from caribbean_stud.game.settlement import Decision, Wager
from caribbean_stud.game.shuffle import Shuffle, require_seed

DeckFor = Callable[[Shuffle], Iterable[Card]]

_USING_A_WALLET = (commands.Sit, commands.Bet, commands.Leave, commands.TopUp)


class Time(Enum):
    DEADLINE = auto()
    """The table's deadline has come."""
    TURNED_BACK = auto()
    """The table is a backup's, so what its seed deals may have been seen."""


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
    names: Mapping[str, str] = field(default_factory=dict)
    """By player, for a removal that says whom it means."""


class Step(NamedTuple):
    table: Table
    transfers: list[Transfer]
    record: Record | None


def step(table: Table, event: Event, given: Given) -> Step:
    ledger = Ledger(given.balances)
    if event is Time.DEADLINE:
        table = expire(table, given.now, ledger)
    elif event is Time.TURNED_BACK:
        table = call_off(table, given.entropy, ledger)
    else:
        allowed.require(table, event.player, event.command)
        table = obey(table, event.player, event.command, given, ledger)
    table, record = play_on(table, given, ledger)
    return Step(stamped(table, given.now), ledger.posted, record)


def play_on(table: Table, given: Given, ledger: Ledger) -> tuple[Table, Record | None]:
    """Deal and settle, as far as nobody is awaited."""
    if table.ready_to_deal:
        table = _deal(table, given.deck_for, ledger)
    if table.deal and not table.awaited:
        return _settle(table, table.deal, given.entropy, ledger)
    return table, None


def stamped(table: Table, now: float) -> Table:
    """As a step leaves it: with its clock set, and a new version."""
    return table.but(clock=_clock(table, now), version=table.version + 1)


def is_due(table: Table, now: float) -> bool:
    return table.deadline is not None and table.deadline <= now


def accounts_needed(table: Table, *events: Event) -> set[str]:
    """All that these steps could touch, and few enough that most commands leave the house alone."""
    bank, orders = table.bank, [event for event in events if isinstance(event, Order)]
    needed = table.terms.accounts(table)
    for _, player, command in orders:
        if isinstance(command, _USING_A_WALLET):
            needed |= {bank.wallet(player), table.escrow}
        if isinstance(command, commands.TopUp | commands.Sit):
            needed.add(bank.issuer)  # whoever sits may be new to this bank
    others_are_awaited = set(table.awaited) - {table.seat_of(order.player) for order in orders}
    money_down = table.bets or any(isinstance(order.command, commands.Bet) for order in orders)
    # A deadline and a removal act for other seats.
    own = sum(not isinstance(order.command, commands.Removal) for order in orders)
    if own == len(events) and (others_are_awaited or not money_down):
        return needed
    return {*needed, table.escrow, bank.house, bank.jackpot, *map(bank.wallet, table.bettors)}


def obey(
    table: Table, player: str, command: commands.Command, given: Given, ledger: Ledger
) -> Table:
    """A command that has been allowed."""
    if isinstance(command, _USING_A_WALLET) and table.bank.wallet(player) not in ledger.balances:
        ledger.post(welcome(table.bank, player, table.house.starting_chips))
    number, now = table.seat_of(player), given.now
    if number:
        table = seating.changed(table, number, seen=now, misses=0, gone=False)
    if table.unattended and (player in table.hosts or command.type in ("resume", "start")):
        table = table.but(unattended=False)

    match command:
        case commands.Sit():
            return seating.sit(table, player, command.seat, now)
        case commands.TopUp():
            return _top_up(table, player, given.playing, ledger)
        case commands.Bet() if number:
            return _bet(table, number, command, ledger)
        case commands.Pass() if number:
            return seating.changed(table, number, passed=True)
        case commands.Swap() if number and table.deal:
            return table.but(deal=table.deal.swap(number, Card.parse(command.card)))
        case commands.Decide() if number and table.deal:
            return table.but(deal=table.deal.decide(number, Decision(command.type)))
        case commands.Leave() if number:
            return _leave(table, number, command, ledger)
        case commands.Configure():
            return _configure(table, command)
        case commands.AddBot():
            return seating.add_computer(table, command.seat, now)
        case commands.RemoveBot():
            return seating.remove_computer(table, command, ledger)
        case commands.RemovePlayer():
            return seating.remove(table, player, command, given.names, ledger)
        case commands.FreeSeat():
            return seating.free_seat(table, command, given.names, ledger)
        case commands.Readmit():
            return seating.readmit(table, command.ticket, now)
        case commands.Pause():
            return seating.all_seen(table, now).but(paused=command.type == "pause")
    return table  # the rest are a tournament's to obey


def _leave(table: Table, number: int, command: commands.Leave, ledger: Ledger) -> Table:
    if table.deal and number in table.deal.waiting:
        if command.decision:
            table = table.but(deal=table.deal.decide(number, Decision(command.decision)))
        elif command.once_decided:
            raise allowed.refusal("undecided")
    if table.terms.binds_players:  # their chips play on, and they may come back to them
        return seating.time_out(seating.changed(table, number, gone=True), number)
    return seating.leave(table, number, ledger)


def _configure(table: Table, command: commands.Configure) -> Table:
    """A running clock gains what it is lengthened by."""
    after = table.but(settings=table.settings.changed(command, table.house))
    if table.terms.binds_players and not table.settings.plays_like(after.settings, table.house):
        raise allowed.refusal("tournament_running")
    gained = max(0, after.clock_seconds - table.clock_seconds)
    return after if table.clock is None else after.but(clock=table.clock + gained)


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


def _deal(table: Table, deck_for: DeckFor, ledger: Ledger) -> Table:
    """Computer players join only here, so they never play by themselves."""
    deck = deck_for(table.shuffle)
    ledger.post(*payments.for_deal(table, ledger.balances[table.bank.jackpot]))
    table = table.terms.before_deal(table, ledger)
    if not table.terms.stakes_computers:
        theirs = table.seats.keys() - table.people.keys()
        table = table.but(bets={**table.bets, **dict.fromkeys(theirs, computers.bet(table.rules))})
    dealt = Round.deal({seat: bet.wager for seat, bet in table.bets.items()}, deck, table.rules)
    for number, bet in table.bets.items():
        if bet.player == COMPUTER:
            dealt = computers.play(dealt, number)
        elif table.terms.binds_players and table.seats[number].away:
            dealt = dealt.time_out(number)
    return table.but(deal=dealt, clock=None)


def _settle(table: Table, deal: Round, next_seed: bytes, ledger: Ledger) -> tuple[Table, Record]:
    meter = ledger.balances[table.bank.jackpot]
    if table.house.seed < deal.rules.seed:  # the meter is everyone's, and has been lowered since
        deal = replace(deal, rules=replace(deal.rules, seed=table.house.seed))
    showdown = deal.finish(meter)
    ledger.post(*payments.for_showdown(table, showdown))
    next_round = _cleared(table, next_seed).but(
        round=table.round + 1,
        last_players={number: bet.player for number, bet in table.bets.items()},
    )
    next_round = table.terms.after_hand(next_round, ledger)
    record = write_record(deal, table.shuffle, meter, showdown)
    return next_round, {"table": table.id, "round": table.round, **record}


def call_off(table: Table, next_seed: bytes, ledger: Ledger) -> Table:
    ledger.post(*payments.for_calling_off(table, ledger.balances[table.bank.jackpot]))
    return _cleared(table, next_seed)


def _cleared(table: Table, next_seed: bytes) -> Table:
    return table.but(
        server_seed=next_seed,
        seats={number: replace(seat, passed=False) for number, seat in table.seats.items()},
        bets={},
        round_rules=None,
        deal=None,
        clock=None,
    )


def expire(table: Table, now: float, ledger: Ledger) -> Table:
    """Free the abandoned seats, and act for whoever has let the clock run out."""
    if table.unattended_at is not None and table.unattended_at <= now:
        table = table.but(unattended=True)
    table = seating.free_abandoned(table, now, ledger)
    if table.clock is None or now < table.clock or not (table.bets or table.terms.binds_players):
        return table
    for number in table.awaited:
        table = seating.changed(table, number, misses=table.seats[number].misses + 1, passed=True)
        table = seating.time_out(table, number)
    return table.terms.after_clock(table, ledger)


def _clock(table: Table, now: float) -> float | None:
    if not table.is_timed:
        return None
    whole = now + table.clock_seconds
    return whole if table.clock is None else min(table.clock, whole)
