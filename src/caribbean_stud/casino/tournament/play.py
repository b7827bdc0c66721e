"""How a tournament runs its table: the start, the bets that must be made, and the end."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal

from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.bank.transfers import Transfer, unseed, welcome
from caribbean_stud.casino.table import payments, seating
from caribbean_stud.casino.table.commands import Command, Start
from caribbean_stud.casino.table.state import COMPUTER, PlacedBet, Table, purse
from caribbean_stud.casino.table.terms import Barred, Terms
from caribbean_stud.casino.tournament.standings import Entrant
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.settlement import Wager

HANDS = range(1, 201)
USUAL_HANDS = 20
WATCHING_SECONDS = 60

Stage = Literal["waiting", "playing", "finished"]

_BARRED: dict[Stage, Barred] = {
    "waiting": tuple((each, "not_started") for each in ("bet", "pass", "pause", "rematch")),
    "playing": (
        ("pass", "must_play"),
        *((each, "tournament_running") for each in ("add_bot", "free_seat", "start", "rematch")),
    ),
    "finished": tuple((each, "tournament_over") for each in ("bet", "pass", "pause", "start")),
}


@dataclass(frozen=True)
class Tournament(Terms):
    hides_bets: ClassVar[bool] = True
    stakes_computers: ClassVar[bool] = True

    hands: int = USUAL_HANDS
    state: Stage = "waiting"
    number: int = 1
    """Each rematch is the next."""
    played: int = 0
    entrants: Mapping[int, Entrant] = field(default_factory=dict)
    """By seat, from the start."""

    def __post_init__(self) -> None:
        if self.hands not in HANDS:
            raise RuleError("bad_hands", f"A tournament has {HANDS[0]} to {HANDS[-1]} hands.")

    @property
    def still_in(self) -> list[int]:
        return [seat for seat, entrant in self.entrants.items() if entrant.out_after is None]

    @property
    def is_open(self) -> bool:
        return self.state == "playing"

    @property
    def binds_players(self) -> bool:
        return self.is_open

    @property
    def is_decided(self) -> bool:
        """Someone who entered alone plays on."""
        return self.played == self.hands or len(self.still_in) < min(2, len(self.entrants))

    @property
    def entered(self) -> dict[str, int]:
        return {entrant.player: seat for seat, entrant in self.entrants.items()}

    @property
    def removed(self) -> dict[int, str]:
        """Until they have missed a second hand, since sitting out would be the best strategy."""
        return {
            seat: entrant.player
            for seat, entrant in self.entrants.items()
            if self.is_open and entrant.removed and self._hands_missed(entrant) <= 1
        }

    def is_out(self, seat: int | None) -> bool:
        return self.is_open and seat is not None and seat not in self.still_in

    def barred(self, seat: int | None) -> Barred:
        theirs: Barred = ()
        if self.is_out(seat):
            theirs = ("bet", "out_of_tournament"), ("pass", "out_of_tournament")
        elif self.is_open and seat is None:
            theirs = (("sit", "tournament_running"),)
        return (*theirs, ("top_up", "no_top_ups"), *_BARRED[self.state])

    def accounts(self, table: Table) -> set[str]:
        """Nearly any step can touch them all, and no other table waits for them."""
        bank, seated = table.bank, [purse(n, seat.player) for n, seat in table.seats.items()]
        entered = [purse(n, entrant.player) for n, entrant in self.entrants.items()]
        wallets = map(bank.wallet, seated + entered)
        return {bank.issuer, bank.house, bank.jackpot, table.escrow, *wallets}

    def obey(self, table: Table, command: Command, now: float, ledger: Ledger) -> Table:
        if isinstance(command, Start):
            return self._start(table, now, ledger)
        ledger.post(*self._back_to_the_start(table, dict(ledger.balances)))
        return table.but(terms=Tournament(self.hands, number=self.number + 1))

    def before_deal(self, table: Table, ledger: Ledger) -> Table:
        """Nobody sits a hand out, since that would be the best strategy."""
        bets = dict(table.bets)
        for number in self.still_in:
            if number not in bets:
                bets[number] = PlacedBet(table.seats[number].player, Wager(table.rules.min_ante))
                ledger.post(payments.for_bet(table, number, bets[number]))
        return table.but(bets=bets, round_rules=table.rules)

    def after_hand(self, table: Table, ledger: Ledger) -> Table:
        played, entrants = self.played + 1, dict(self.entrants)
        for number, player in table.last_players.items():
            chips = ledger.balances[table.bank.wallet(purse(number, player))]
            removed = number not in table.seats
            out = removed or chips < table.smallest_bet
            entrants[number] = Entrant(player, chips, played if out else None, removed)
        return table.but(terms=replace(self, played=played, entrants=entrants))

    def after_removal(self, table: Table, seat: int) -> Table:
        if not self.is_open or seat not in self.still_in:
            return table
        return self._with(table, seat, out_after=self.played, removed=True)

    def after_readmission(self, table: Table, seat: int) -> Table:
        if seat not in self.removed:
            return table
        entrant = self.entrants[seat]
        broke = entrant.chips < table.smallest_bet
        return self._with(
            table, seat, out_after=entrant.out_after if broke else None, removed=False
        )

    def after_clock(self, table: Table, now: float, ledger: Ledger) -> Table:
        """Whoever is out is never awaited, so would seem present and play down the absent."""
        playing = [seat for number, seat in table.people.items() if not self.is_out(number)]
        if playing and all(seat.misses or seat.gone for seat in playing):
            for number, seat in table.people.items():
                if self.is_out(number) and seat.seen + WATCHING_SECONDS <= now:
                    table = seating.changed(table, number, misses=seat.misses + 1)
        return table if table.deal else self.before_deal(table, ledger)

    def after_step(self, table: Table, now: float, ledger: Ledger) -> Table:
        """The end, which a removal can bring while bets are down."""
        if not self.is_open or table.deal or (table.people and not self.is_decided):
            return table
        ledger.post(*(payments.for_refund(table, seat, bet) for seat, bet in table.bets.items()))
        staying = {number: seat for number, seat in table.seats.items() if not seat.gone}
        return table.but(
            terms=replace(self, state="finished"),
            seats={n: replace(seat, seen=now, passed=False) for n, seat in staying.items()},
            bets={},
            round_rules=None,
            paused=False,
        )

    def _hands_missed(self, entrant: Entrant) -> int:
        return self.played - (entrant.out_after or 0)

    def _with(self, table: Table, seat: int, *, out_after: int | None, removed: bool) -> Table:
        entrant = replace(self.entrants[seat], out_after=out_after, removed=removed)
        return table.but(terms=replace(self, entrants={**self.entrants, seat: entrant}))

    def _start(self, table: Table, now: float, ledger: Ledger) -> Table:
        require_enough_chips(table)
        chips = table.house.starting_chips
        for number in table.seats.keys() - table.people.keys():
            if table.wallet_at(number, COMPUTER) not in ledger.balances:
                ledger.post(welcome(table.bank, purse(number, COMPUTER), chips))
        entrants = {n: Entrant(seat.player, chips) for n, seat in sorted(table.seats.items())}
        started = replace(self, state="playing", entrants=entrants)
        return seating.all_seen(table, now).but(terms=started)

    def _back_to_the_start(self, table: Table, balances: Mapping[str, int]) -> Iterator[Transfer]:
        bank, cause, chips = table.bank, f"{table.id}#{self.number}", table.house.starting_chips
        yield unseed(bank, cause, balances[bank.jackpot], table.house.seed)
        for seat, entrant in self.entrants.items():
            theirs = bank.wallet(purse(seat, entrant.player))
            yield Transfer(f"{cause}#{seat}", "cash_out", theirs, bank.issuer, balances[theirs])
            yield Transfer(f"{cause}#{seat}", "buy_in", bank.issuer, theirs, chips)


def tournament_at(table: Table) -> Tournament | None:
    return table.terms if isinstance(table.terms, Tournament) else None


def require_enough_chips(table: Table) -> None:
    if table.house.starting_chips < table.smallest_bet:
        chips, bet = map(table.rules.money, (table.house.starting_chips, table.smallest_bet))
        raise RuleError(
            "too_few_chips", f"Everyone would start with {chips}, and the smallest bet needs {bet}."
        )
