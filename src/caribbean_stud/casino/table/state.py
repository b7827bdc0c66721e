"""A table at one moment: who sits where, what they have bet, and what it is waiting for."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from operator import itemgetter
from typing import Any

from caribbean_stud.casino.bank.accounts import MAIN, Bank
from caribbean_stud.casino.table.company import Company, company_at
from caribbean_stud.casino.table.settings import Settings, posted_rules
from caribbean_stud.casino.table.terms import Terms
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.round import Round
from caribbean_stud.game.rules import SEATS, Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.game.shuffle import Shuffle

COMPUTER = "computer"
"""Stands for a computer player wherever a person would have their id."""

MISSES_TO_BE_AWAY = 2
AWAY_SECONDS = 10 * 60
IDLE_SECONDS = 30 * 60
UNATTENDED_SECONDS = 5 * 60
PACE_SECONDS = 12
"""Between the hands of a tournament in which nobody is awaited, so that each can be watched."""


def purse(seat: int, player: str) -> str:
    """Whose wallet a seat plays from in a tournament, where each computer has its own."""
    return f"{COMPUTER}{seat}" if player == COMPUTER else player


@dataclass(frozen=True)
class Seat:
    player: str
    seen: float
    """When they last sent a command."""
    misses: int = 0
    """Clocks that have run out on them since."""
    passed: bool = False
    since: int = 0
    """The table's version when they sat down."""
    gone: bool = False
    """They have left a tournament, which keeps their seat until it ends."""

    @property
    def away(self) -> bool:
        return self.gone or self.misses >= MISSES_TO_BE_AWAY

    @property
    def abandoned_at(self) -> float:
        return self.seen + (AWAY_SECONDS if self.away else IDLE_SECONDS)


@dataclass(frozen=True)
class Vacated:
    """A seat as it was when its player was removed, so that this can be undone."""

    number: int
    seat: Seat


@dataclass(frozen=True)
class PlacedBet:
    """A bet in this round. It names its player, because a dealt hand outlasts their leaving."""

    player: str
    wager: Wager
    seed: str = field(default="", repr=False)


@dataclass(frozen=True)
class Table:
    id: str
    host: str
    """Whoever opened it."""
    house: Rules
    """Its own rules, or else the server's as they last were in its currency."""
    server_seed: bytes = field(repr=False)
    bank: Bank = MAIN
    own_rules: bool = False
    version: int = 0
    round: int = 1
    settings: Settings = field(default_factory=Settings)
    seats: Mapping[int, Seat] = field(default_factory=dict)
    bets: Mapping[int, PlacedBet] = field(default_factory=dict)
    round_rules: Rules | None = None
    """The rules at this round's first bet, which hold until it is settled."""
    deal: Round | None = None
    clock: float | None = None
    """When betting or deciding ends."""
    last_players: Mapping[int, str] = field(default_factory=dict)
    unseated: tuple[str, ...] = ()
    """The last few whose abandoned seats were freed, so that they can be told why."""
    removed: Mapping[str, Vacated | None] = field(default_factory=dict)
    """Those whom a host has sent away, in order. Release 1.1 kept no note of their seats."""
    paused: bool = False
    unattended: bool = False
    """It has long waited for its host's word, so anyone seated may give it."""
    terms: Terms = field(default_factory=Terms)

    def but(self, **changes: Any) -> Table:
        """`dataclasses.replace`, at a quarter of its cost: a step makes several."""
        after = object.__new__(Table)
        vars(after).update(zip(_FIELDS, _values(vars(self)), strict=True), **changes)
        return after

    @cached_property
    def rules(self) -> Rules:
        return self.round_rules or posted_rules(self.house, self.settings)

    @cached_property
    def smallest_bet(self) -> int:
        return Wager(self.rules.min_ante).cost(self.rules)

    @cached_property
    def escrow(self) -> str:
        return self.bank.escrow(self.id)

    @property
    def shuffle(self) -> Shuffle:
        return Shuffle(self.server_seed, {seat: bet.seed for seat, bet in self.bets.items()})

    @cached_property
    def people(self) -> dict[int, Seat]:
        return {number: seat for number, seat in self.seats.items() if seat.player != COMPUTER}

    @cached_property
    def present(self) -> list[int]:
        return [number for number, seat in self.people.items() if not seat.away]

    @property
    def on_hold(self) -> bool:
        """Play waits for a host to resume it, to start it or to call a rematch."""
        return self.paused or not self.terms.is_open

    @cached_property
    def senior(self) -> Seat | None:
        """Who has the best claim to host: not away, then the opener, then the longest seated."""
        return min(
            self.people.values(),
            key=lambda seat: (seat.away, seat.player != self.host, seat.since),
            default=None,
        )

    @cached_property
    def company(self) -> Company:
        return self.terms.company or company_at([self])

    @property
    def hosts(self) -> tuple[str, ...]:
        return self.company.hosts

    @cached_property
    def named(self) -> dict[str, int]:
        """The people that a view names, with their seats: those here, then any who have left."""
        here = {seat.player: number for number, seat in self.people.items()}
        last = {player: was.number if was else SEATS[0] for player, was in self.removed.items()}
        last |= self.terms.entered
        last |= {player: number for number, player in self.last_players.items()}
        return here | {
            player: last[player] for player in last if player not in here and player != COMPUTER
        }

    @cached_property
    def tickets(self) -> dict[str, tuple[int, str]]:
        """The seat and player of each removal that can be undone. A ticket hides the id."""
        sent_away = [
            (was.number if was else self.named[player], player)
            for player, was in self.removed.items()
        ]
        return {
            hashlib.sha256(f"{self.id}#{purse(*each)}".encode()).hexdigest()[:12]: each
            for each in (*sent_away, *self.terms.removed.items())
        }

    @cached_property
    def bettors(self) -> set[str]:
        """The people who have chips on this table."""
        return {bet.player for bet in self.bets.values()} - {COMPUTER}

    def seat_of(self, player: str) -> int | None:
        return self._seat_numbers.get(player)

    def wallet_at(self, number: int, player: str) -> str | None:
        """None for a computer that plays with the house's own chips."""
        if player == COMPUTER and not self.terms.stakes_computers:
            return None
        return self.bank.wallet(purse(number, player))

    def bet_at(self, number: int) -> PlacedBet | None:
        """The bet of whoever sits there now, and never that of someone who left."""
        bet = self.bets.get(number)
        return bet if bet and bet.player == self.seats[number].player else None

    @cached_property
    def awaited(self) -> list[int]:
        """The seats that the dealer is waiting for."""
        if self.deal:
            return list(self.deal.waiting)
        if not self.terms.takes_bets:
            return []
        return [
            number
            for number in self.present
            if not (self.seats[number].passed or number in self.bets or self.terms.is_out(number))
        ]

    @cached_property
    def keeps_waiting(self) -> bool:
        """Whether somebody who is present has no bet left to make in this round."""
        return len(self.present) > (0 if self.deal else len(self.awaited))

    @property
    def ready_to_deal(self) -> bool:
        if not self.bets or self.deal or self.awaited or self.paused:
            return False
        return not self.terms.binds_players or self.company.present > 0

    @cached_property
    def needs_dealer(self) -> bool:
        return self.ready_to_deal or (self.deal is not None and not self.awaited)

    @property
    def is_timed(self) -> bool:
        """A clock runs only while somebody is being kept waiting."""
        if self.on_hold:
            return False
        if self.terms.binds_players and not self.deal:
            return self.terms.takes_bets and self.company.kept_waiting
        return bool(self.bets) and self.company.present > 1

    @property
    def clock_seconds(self) -> int:
        if self.deal:
            return self.settings.deciding_seconds
        paced = self.terms.binds_players and not self.awaited
        return PACE_SECONDS if paced else self.settings.betting_seconds

    @property
    def abandoned_at(self) -> dict[int, float]:
        """By seat. Someone alone keeps theirs for ever, and so does anyone who cannot help it."""
        if len(self.people) < 2 or self.paused or self.terms.binds_players:
            return {}
        return {number: seat.abandoned_at for number, seat in self.people.items()}

    @property
    def unattended_at(self) -> float | None:
        heard_at = self.company.heard_at
        return None if heard_at is None else heard_at + UNATTENDED_SECONDS

    @cached_property
    def deadline(self) -> float | None:
        """When the table next changes by itself."""
        moments = (self.clock, self.unattended_at, *self.abandoned_at.values())
        return min((moment for moment in moments if moment is not None), default=None)

    @cached_property
    def _seat_numbers(self) -> dict[str, int]:
        return {seat.player: number for number, seat in self.seats.items()}


_FIELDS = [each.name for each in fields(Table)]
_values = itemgetter(*_FIELDS)


def found(tables: Mapping[str, Table], id: str) -> Table:
    if id not in tables:
        raise RuleError("no_such_table", "There is no table at this address.")
    return tables[id]
