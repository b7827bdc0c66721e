"""One round, from the deal to the showdown.

A round never changes. `deal` makes one, each `swap` or `decide` returns the next, and once nobody
is `waiting`, `finish` settles it. It knows every card, so a player is given only its `view`.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from caribbean_stud.game import strategy
from caribbean_stud.game.bets.swap import swapped
from caribbean_stud.game.cards import DECK, Card, distinct
from caribbean_stud.game.errors import RuleError, quoted, require_type
from caribbean_stud.game.extras import no_swap
from caribbean_stud.game.hands import HAND_SIZE, Hand
from caribbean_stud.game.integers import plain
from caribbean_stud.game.rules import SEATS, STANDARD, Rules, require_rules
from caribbean_stud.game.settlement import Decision, Play, Showdown, Wager, settle_table
from caribbean_stud.game.shuffle import require_seat

# A server shows each hand again at every decision at its table.
_hand = lru_cache(maxsize=4096)(Hand)


@dataclass(frozen=True, slots=True)
class SeatView:
    """All that one seat may know before the showdown."""

    seat: int
    hand: Hand
    up_card: Card
    wager: Wager
    decision: Decision | None
    waiting: tuple[int, ...]
    dealt: Hand = field(repr=False)
    """Before any swap: what the jackpot and the bonus are judged on."""
    discarded: Card | None = field(default=None, repr=False)
    drawn: Card | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class Round:
    wagers: Mapping[int, Wager]
    deck: tuple[Card, ...] = field(repr=False)
    rules: Rules
    decisions: Mapping[int, Decision] = field(default_factory=dict, repr=False)
    timed_out: frozenset[int] = field(default=frozenset(), repr=False)
    discards: Mapping[int, Card] = field(default_factory=dict, repr=False)

    @staticmethod
    def deal(wagers: Mapping[int, Wager], deck: Iterable[Card], rules: Rules = STANDARD) -> Round:
        """Deal to the seats, numbered 1 to 7, that have wagered."""
        require_type("The wagers", wagers, Mapping, "a mapping by seat, like {1: Wager(1000)}")
        require_rules(rules)
        if not wagers:
            raise RuleError("no_wagers", "Nobody has anted.")
        for seat, wager in wagers.items():
            require_seat(seat)
            require_type(f"Seat {seat}'s wager", wager, Wager, "a Wager, like Wager(1000)")
            rules.check_ante(wager.ante)
            rules.check_bonus(wager.bonus)
        cards = distinct(deck)
        if len(cards) != len(DECK):
            raise RuleError("card_count", f"A deck has {len(DECK)} cards, not {len(cards)}.")
        return Round({plain(seat): wagers[seat] for seat in sorted(wagers)}, cards, rules)

    @property
    def up_card(self) -> Card:
        return dealer_cards(self.deck)[-1]

    @property
    def contribution(self) -> int:
        """What this deal's coins add to the meter."""
        coins = sum(wager.coin(self.rules) > 0 for wager in self.wagers.values())
        return coins * self.rules.meter_cents_per_coin

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that have yet to call or fold."""
        return tuple(seat for seat in self.wagers if seat not in self.decisions)

    def view(self, seat: int) -> SeatView:
        """What may be shown to `seat`."""
        self._require_hand(seat := plain(seat))
        dealt, swap = _hand(seat_cards(self.deck, seat)), self._swap_at(seat)
        hand, decision = swapped(dealt, *swap) if swap else dealt, self.decisions.get(seat)
        wager = self.wagers[seat]
        return SeatView(seat, hand, self.up_card, wager, decision, self.waiting, dealt, *swap or ())

    def swap(self, seat: int, card: Card) -> Round:
        """The round after `seat` gives up `card` and draws another, once and before deciding."""
        self._require_undecided(seat := plain(seat))
        if self.rules.swap is None:
            raise no_swap()
        if seat in self.discards:
            raise RuleError("already_swapped", f"Seat {seat} has already swapped a card.")
        swapped(self.view(seat).hand, card, drawn_card(self.deck, seat))  # which checks it
        return replace(self, discards={**self.discards, seat: card})

    def decide(self, seat: int, decision: Decision) -> Round:
        """The round after `seat` calls or folds. This one stays as it is."""
        self._require_undecided(seat := plain(seat))
        return replace(self, decisions={**self.decisions, seat: Decision(decision)})

    def time_out(self, seat: int) -> Round:
        """Decide for a player who has not answered: call with a pair or better, else fold."""
        view = self.view(seat)
        calls = strategy.pair(view.hand.ranks, view.up_card.rank)
        decided = self.decide(seat, Decision.CALL if calls else Decision.FOLD)
        return replace(decided, timed_out=self.timed_out | {view.seat})

    def finish(self, meter: int | None = None) -> Showdown:
        """Settle with `meter` on the meter: by default its seed and this deal's contribution."""
        if self.waiting:
            raise RuleError("undecided", f"Seat {self.waiting[0]} has yet to call or fold.")
        plays = {
            seat: Play(
                _hand(seat_cards(self.deck, seat)), wager, self.decisions[seat], self._swap_at(seat)
            )
            for seat, wager in self.wagers.items()
        }
        if meter is None:
            meter = self.rules.seed + self.contribution
        return settle_table(plays, Hand(dealer_cards(self.deck)), meter, self.rules, self.up_card)

    def _swap_at(self, seat: int) -> tuple[Card, Card] | None:
        return (self.discards[seat], drawn_card(self.deck, seat)) if seat in self.discards else None

    def _require_undecided(self, seat: int) -> None:
        self._require_hand(seat)
        if seat in self.decisions:
            raise RuleError("already_decided", f"Seat {seat} has already decided.")

    def _require_hand(self, seat: int) -> None:
        if type(seat) is not int or seat not in self.wagers:
            raise RuleError("not_in_round", f"Seat {quoted(seat)} has no hand in this round.")


def seat_cards(deck: tuple[Card, ...], seat: int) -> tuple[Card, ...]:
    """A seat's places in the deck are fixed, so who else plays cannot steer its cards."""
    return deck[(seat - 1) * HAND_SIZE : seat * HAND_SIZE]


def dealer_cards(deck: tuple[Card, ...]) -> tuple[Card, ...]:
    """The five after the last seat's, in the order dealt: the last is face up."""
    return seat_cards(deck, len(SEATS) + 1)


def drawn_card(deck: tuple[Card, ...], seat: int) -> Card:
    """What a swap brings: the seat's own place after the dealer's, whatever the others do."""
    return deck[(len(SEATS) + 1) * HAND_SIZE + seat - 1]
