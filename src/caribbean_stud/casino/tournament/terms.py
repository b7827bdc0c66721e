"""One table's part in a tournament, and how that answers the table's questions."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, cast

from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.table import payments
from caribbean_stud.casino.table.company import Company
from caribbean_stud.casino.table.state import COMPUTER, PlacedBet, Table, purse
from caribbean_stud.casino.table.terms import Barred, Terms
from caribbean_stud.casino.tournament.standings import Entrant
from caribbean_stud.casino.tournament.state import Stage, Tournament
from caribbean_stud.game.rules import SEATS
from caribbean_stud.game.settlement import Wager

_BARRED: dict[Stage, Barred] = {
    "waiting": tuple((each, "not_started") for each in ("bet", "pass", "pause", "rematch")),
    "playing": (
        ("pass", "must_play"),
        *((each, "tournament_running") for each in ("add_bot", "free_seat", "start", "rematch")),
    ),
    "finished": tuple((each, "tournament_over") for each in ("bet", "pass", "pause", "start")),
}


@dataclass(frozen=True)
class TournamentTerms(Terms):
    hides_bets: ClassVar[bool] = True
    stakes_computers: ClassVar[bool] = True
    has_more_seats: ClassVar[bool] = True

    tournament: Tournament
    number: int = 1
    """The table's, in the room."""
    entrants: Mapping[int, Entrant] = field(default_factory=dict)
    """By seat, from the start."""
    settled: Mapping[int, int] = field(default_factory=dict)
    """The chips that this hand has left each seat, until the whole room has played it."""
    skipped: tuple[int, ...] = ()
    """The hands, from 1, that were not dealt here."""

    @property
    def still_in(self) -> list[int]:
        return [seat for seat, entrant in self.entrants.items() if entrant.out_after is None]

    @property
    def rounds(self) -> int:
        """Settled here since the start."""
        return self.tournament.played - len(self.skipped) + bool(self.settled)

    @property
    def is_open(self) -> bool:
        return self.tournament.state == "playing"

    @property
    def takes_bets(self) -> bool:
        return self.is_open and not self.settled and bool(self.still_in)

    @property
    def binds_players(self) -> bool:
        return self.is_open

    @property
    def hides_play(self) -> bool:
        return self.is_open and self.tournament.tables > 1

    @property
    def hides_result(self) -> bool:
        return bool(self.settled)

    @property
    def company(self) -> Company:
        return self.tournament.company

    @property
    def aliases(self) -> Mapping[str, str]:
        return self.tournament.aliases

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
        if not self.is_open or seat is None:
            return False
        return seat not in self.entrants or self.entrants[seat].out_after is not None

    def barred(self, seat: int | None) -> Barred:
        tournament, theirs = self.tournament, cast(Barred, ())
        if self.is_out(seat):
            theirs = ("bet", "out_of_tournament"), ("pass", "out_of_tournament")
        elif seat is not None:
            theirs = (("bet", "other_tables"),) if self.settled else ()
        elif self.is_open:
            theirs = (("sit", "tournament_running"),)
        elif tournament.door_closed or tournament.full:
            theirs = (("sit", "door_closed" if tournament.door_closed else "table_full"),)
        return (*theirs, ("top_up", "no_top_ups"), *_BARRED[tournament.state])

    def accounts(self, table: Table) -> set[str]:
        """Nearly any step can touch them all, and no other table waits for them."""
        bank, seated = table.bank, [purse(n, seat.player) for n, seat in table.seats.items()]
        entered = [purse(n, entrant.player) for n, entrant in self.entrants.items()]
        # One batch may seat these, start the tournament and deal them in.
        coming = [] if self.is_open else [*table.removed, *(purse(n, COMPUTER) for n in SEATS)]
        wallets = map(bank.wallet, {*seated, *entered, *coming})
        return {bank.issuer, bank.house, bank.jackpot, table.escrow, *wallets}

    def before_deal(self, table: Table, ledger: Ledger) -> Table:
        """Nobody sits a hand out, since that would be the best strategy."""
        bets = dict(table.bets)
        for number in self.still_in:
            if number not in bets:
                bets[number] = PlacedBet(table.seats[number].player, Wager(table.rules.min_ante))
                ledger.post(payments.for_bet(table, number, bets[number]))
        return table.but(bets=bets, round_rules=table.rules)

    def after_hand(self, table: Table, ledger: Ledger) -> Table:
        chips = {
            number: ledger.balances[table.bank.wallet(purse(number, player))]
            for number, player in table.last_players.items()
        }
        return with_terms(table, settled=chips)

    def after_removal(self, table: Table, seat: int) -> Table:
        if not self.is_open or seat not in self.still_in:
            return table
        return self._with(table, seat, out_after=self.tournament.played, removed=True)

    def after_readmission(self, table: Table, seat: int) -> Table:
        if seat not in self.removed:
            return table
        entrant = self.entrants[seat]
        broke = entrant.chips < table.smallest_bet
        return self._with(
            table, seat, out_after=entrant.out_after if broke else None, removed=False
        )

    def after_clock(self, table: Table, ledger: Ledger) -> Table:
        return table if table.deal else self.before_deal(table, ledger)

    def _hands_missed(self, entrant: Entrant) -> int:
        return self.tournament.played - (entrant.out_after or 0)

    def _with(self, table: Table, seat: int, *, out_after: int | None, removed: bool) -> Table:
        entrant = replace(self.entrants[seat], out_after=out_after, removed=removed)
        return with_terms(table, entrants={**self.entrants, seat: entrant})


def tournament_at(table: Table) -> Tournament | None:
    return table.terms.tournament if isinstance(table.terms, TournamentTerms) else None


def terms_of(table: Table) -> TournamentTerms:
    """Of a table that is known to be a tournament's."""
    return cast(TournamentTerms, table.terms)


def with_terms(table: Table, **changes: Any) -> Table:
    return table.but(terms=replace(terms_of(table), **changes))


def entrants_at(table: Table) -> Mapping[int, Entrant]:
    """Until the start, whoever is seated."""
    if (tournament := tournament_at(table)) is None:
        return {}
    if tournament.state != "waiting":
        return terms_of(table).entrants
    chips = table.house.starting_chips
    return {number: Entrant(seat.player, chips) for number, seat in sorted(table.seats.items())}
