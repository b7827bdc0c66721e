"""A table as it was committed, and each person's view of it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from caribbean_stud.casino.bank.accounts import Bank
from caribbean_stud.casino.names import marks
from caribbean_stud.casino.table import allowed
from caribbean_stud.casino.table.settings import Settings, posted_rules
from caribbean_stud.casino.table.state import COMPUTER, Table
from caribbean_stud.casino.tournament.terms import entrants_at
from caribbean_stud.casino.views import people, shapes
from caribbean_stud.casino.views.results import swap_made
from caribbean_stud.casino.views.tournament import tournament_view
from caribbean_stud.casino.views.wallets import held_at
from caribbean_stud.game.antes import round_amounts
from caribbean_stud.game.bets.jackpot import forfeited_prize
from caribbean_stud.game.cards import names
from caribbean_stud.game.extras import Bonus
from caribbean_stud.game.formats.settings import differences
from caribbean_stud.game.round import SeatView
from caribbean_stud.game.rules import STANDARD, Rules, standard_in
from caribbean_stud.game.settlement import Wager, largest_ante
from caribbean_stud.game.shuffle import Shuffle


class Player(NamedTuple):
    id: str
    name: str
    balance: int
    """At one bank."""


@dataclass(frozen=True)
class Snapshot:
    table: Table
    meter: int
    players: Mapping[str, Player]
    """Everyone that the table names, and whoever asked."""
    last_round: shapes.LastRound | None
    shared_screen: bool = False
    others: tuple[Snapshot, ...] = field(default=(), compare=False)
    """The other tables of its room that the same event has changed."""

    def view(self, viewer: Player | None, now: float) -> shapes.View:
        version, clock, you = self.version(viewer), self.clock(now), self.you(viewer)
        return {**self.public_for(viewer), "version": version, "clock": clock, "you": you}

    def version(self, viewer: Player | None) -> int:
        """Until the showdown, not even this tells of anyone else's swap."""
        table, known = self.table, (COMPUTER, viewer and viewer.id)
        if not (table.deal and table.deal.discards):
            return table.version
        return table.version - sum(table.bets[n].player not in known for n in table.deal.discards)

    def hand_of(self, player: str) -> SeatView | None:
        """The only way to a card that is not face up."""
        table, number = self.table, self.table.seat_of(player)
        return table.deal.view(number) if table.deal and number and table.bet_at(number) else None

    @cached_property
    def public(self) -> shapes.PublicView:
        """What a spectator sees, who may be playing the same hand at another table."""
        shown, table = self._at_the_table, self.table
        if table.terms.hides_play:
            shown = {**shown, "seats": [self._seat(n, secret=True) for n in sorted(table.seats)]}
        if table.terms.hides_result and self.last_round:
            shown = {**shown, "last_round": None, "meter": self.last_round["meter_before"]}
        return shown

    @cached_property
    def _at_the_table(self) -> shapes.PublicView:
        table = self.table
        return {
            "id": table.id,
            "round": table.round,
            "phase": "deciding" if table.deal else "betting",
            "meter": self.meter,
            "commitment": _commitment(table.server_seed),
            "rules": shapes.post_rules(table.rules),
            "settings": _settings(table.house, table.settings, table.rules, table.bank),
            "dealer": {"cards": [str(table.deal.up_card)] if table.deal else []},
            "seats": [self._seat(number, self._bets_are_secret) for number in sorted(table.seats)],
            "last_round": self._with_players(self.last_round) if self.last_round else None,
            "removed": [
                {**self._person(*whose), "ticket": ticket}
                for ticket, whose in table.tickets.items()
            ],
            "paused": table.paused,
            "unattended": table.unattended,
            "shared_screen": self.shared_screen and not table.terms.hides_play,
            "tournament": tournament_view(table, self._person),
        }

    def public_for(self, viewer: Player | None) -> shapes.PublicView:
        """For someone seated, with their own bet while bets are secret."""
        if not (number := viewer and self.table.seat_of(viewer.id)):
            return self.public
        shown = self._at_the_table
        if not self._bets_are_secret:
            return shown
        own = self._seat(number, secret=False)
        seats = [own if seat["seat"] == number else seat for seat in shown["seats"]]
        return {**shown, "seats": seats}

    @property
    def _bets_are_secret(self) -> bool:
        return self.table.terms.hides_bets and self.table.deal is None

    @cached_property
    def _entered(self) -> dict[str, tuple[int | None, int | None]]:
        """Each entrant's seat and gap."""
        return {each.player: (seat, each.gap) for seat, each in entrants_at(self.table).items()}

    def _with_players(self, last: shapes.LastRound) -> shapes.LastRound:
        played = sorted(self.table.last_players.items())
        return {**last, "players": [self._person(seat, player) for seat, player in played]}

    def _person(self, seat: int, player: str) -> shapes.Person:
        return people.person(seat, player, self._names, self._marks)

    @cached_property
    def _names(self) -> dict[str, str]:
        aliases = self.table.terms.aliases
        return {id: aliases.get(id, player.name) for id, player in self.players.items()}

    @cached_property
    def _marks(self) -> dict[str, int]:
        named = self.table.named.items()
        return _marks(tuple([(id, (self._names[id], seat)) for id, seat in named]))

    def _seat(self, number: int, secret: bool) -> shapes.TableSeat:
        table = self.table
        seat, bet = table.seats[number], table.bet_at(number)
        wager = bet.wager if bet and not secret else None
        coin = wager is not None and wager.jackpot
        return {
            **self._person(number, seat.player),
            "host": seat.player in table.hosts,
            "away": seat.away,
            "status": people.status(table, number),
            "ante": wager.ante if wager else None if secret else 0,
            "jackpot": coin,
            "bonus": wager.bonus if wager else 0,
            "light": coin and table.deal is not None,
            "in_last_round": table.last_players.get(number) == seat.player,
        }

    def clock(self, now: float) -> shapes.Clock | None:
        return people.clock(self.table, now)

    def behind_you(self, viewer: Player | None) -> object:
        """All that `you` depends on. Most commands change it for one of a table's seven sockets."""
        table, id = self.table, viewer.id if viewer else ""
        number, deal = table.seat_of(id) or 0, table.deal
        own = number, table.seats.get(number), table.bets.get(number), id in table.bettors
        hand = deal and (deal.deck, deal.decisions.get(number), deal.discards.get(number))
        room = table.unseated, table.removed, table.hosts, table.company.seated
        heads = len(table.seats), len(table.people), len(table.present)
        play = table.rules, table.paused, table.unattended, self.meter
        terms = table.terms.barred(number or None), self._entered.get(id), bool(table.tickets)
        return viewer, own, hand, room, heads, play, terms

    def you(self, viewer: Player | None) -> shapes.You:
        """Kept, since whoever sent a command is both answered and pushed to."""
        if viewer not in self._yours:
            self._yours[viewer] = self._you(viewer)
        return self._yours[viewer]

    @cached_property
    def _yours(self) -> dict[Player | None, shapes.You]:
        return {}

    def _you(self, viewer: Player | None) -> shapes.You:
        table = self.table
        number = table.seat_of(viewer.id) if viewer else None
        bet = table.bet_at(number) if number else None
        balance = viewer.balance if viewer else 0
        mine = self.hand_of(viewer.id) if viewer else None
        entrant, gap = self._entered.get(viewer.id if viewer else "", (None, None))
        largest, largest_with_coin = _largest_antes(balance, table.rules)
        return {
            "id": viewer.id if viewer else None,
            "seat": number,
            "name": viewer.name if viewer else None,
            "host": viewer is not None and viewer.id in table.hosts,
            "balance": balance,
            "call": bet.wager.call if bet else 0,
            "fee": bet.wager.fee(table.rules) if bet else 0,
            "held": held_at(table, number) if number else 0,
            "cards": names(mine.hand) if mine else [],
            "category": mine.hand.category if mine else None,
            "swap": swap_made(mine.dealt, mine.discarded, mine.drawn)
            if mine and mine.discarded and mine.drawn
            else None,
            "decision": mine.decision if mine else None,
            "fold_forfeits": forfeited_prize(
                mine.dealt.category, mine.wager.jackpot, self.meter, table.rules
            )
            if mine
            else 0,
            "actions": allowed.actions(table, viewer.id, balance) if viewer else [],
            "largest_ante": largest,
            "largest_ante_with_coin": largest_with_coin,
            "left_out": _left_out(table, viewer.id) if viewer else None,
            "entrant": entrant,
            "gap": gap,
        }


@lru_cache(maxsize=256)
def _settings(house: Rules, chosen: Settings, rules: Rules, bank: Bank) -> shapes.TableSettings:
    limits, bonus, needed = posted_rules(house, chosen), rules.bonus, Wager(1).cost(rules)
    usual = standard_in(rules.currency)
    return {
        "min_ante": limits.min_ante,
        "max_ante": limits.max_ante,
        "house_min_ante": house.min_ante,
        "house_max_ante": house.max_ante,
        "betting_seconds": chosen.betting_seconds,
        "deciding_seconds": chosen.deciding_seconds,
        "coach": chosen.coach,
        "ante_steps": list(round_amounts(house.min_ante, house.max_ante, house.ante_step)),
        "starting_chips": house.starting_chips,
        "steep_above": house.starting_chips // (5 * needed),
        "usual_ante": rules.usual_ante,
        "antes_needed": needed,
        "bonus_steps": list(round_amounts(bonus.min_bet, bonus.max_bet, usual.ante_step))
        if bonus
        else [],
        "differences": differences(house, usual)
        + ["currency"] * (rules.currency != STANDARD.currency),
        "bonus_differences": differences(bonus, Bonus()) if bonus else [],
        "chips_shared_by": bank.shared_by,
        "preset": bank.preset,
    }


@lru_cache(maxsize=4096)
def _largest_antes(balance: int, rules: Rules) -> tuple[int, int]:
    return largest_ante(balance, rules), largest_ante(balance - rules.stake, rules)


@lru_cache(maxsize=1024)
def _commitment(server_seed: bytes) -> str:
    return Shuffle(server_seed).commitment


@lru_cache(maxsize=1024)
def _marks(named: tuple[tuple[str, tuple[str, int]], ...]) -> dict[str, int]:
    return marks(dict(named))


def _left_out(table: Table, player: str) -> shapes.LeftOut | None:
    number = table.seat_of(player)
    if player in table.removed:
        return "removed"
    if table.terms.is_out(number):
        return "out"
    if number is None:
        return "seat_freed" if player in table.unseated else None
    if table.bet_at(number) or not table.seats[number].passed:
        return None
    return "missed_clock" if table.seats[number].misses else "passed"
