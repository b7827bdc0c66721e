"""One player's chips, cards and meter over an evening alone. Like a round, it never changes."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass, replace

from caribbean_stud.game.antes import round_amounts
from caribbean_stud.game.cards import Card
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.hands import Hand
from caribbean_stud.game.money import MOST_MONEY
from caribbean_stud.game.round import Round
from caribbean_stud.game.rules import Rules, standard_in
from caribbean_stud.game.settlement import Decision, Settlement, Wager
from caribbean_stud.game.shuffle import Shuffle

SEAT = 1
_BONUSES = 3


@dataclass(frozen=True, slots=True)
class Result:
    hand: Hand
    dealer: Hand
    settlement: Settlement
    six: tuple[Card, ...]
    """The cards first dealt, and the up card."""


@dataclass(frozen=True, slots=True)
class Practice:
    rules: Rules
    seed: int
    wager: Wager
    meter: int
    chips: int
    """With whatever is on the table, until the round is settled."""
    top_ups: int = 0
    round: Round | None = None
    results: tuple[Result, ...] = ()

    @staticmethod
    def start(rules: Rules, seed: int) -> Practice:
        return Practice(rules, seed, Wager(rules.usual_ante), rules.seed, buy_in(rules))

    @property
    def can_deal(self) -> bool:
        return self.chips >= self.wager.cost(self.rules)

    @property
    def shortfall(self) -> str:
        """Why the wager cannot be dealt, if it cannot."""
        cost = self.rules.money(self.wager.cost(self.rules))
        return "" if self.can_deal else f"This bet needs {cost} in chips, to cover the call."

    @property
    def in_hand(self) -> int:
        """The chips that are not on the table."""
        if self.round is None:
            return self.chips
        wager, fee = self.wager, self.wager.fee(self.rules) if self.round.discards else 0
        return self.chips - wager.ante - wager.coin(self.rules) - wager.bonus - fee

    @property
    def net(self) -> int:
        return sum(result.settlement.net for result in self.results)

    def with_ante(self, ante: int) -> Practice:
        self.rules.check_ante(ante)
        return replace(self, wager=replace(self.wager, ante=ante))

    def toggle_coin(self) -> Practice:
        coin = self.rules.has_jackpot and not self.wager.jackpot
        return replace(self, wager=replace(self.wager, jackpot=coin))

    def next_bonus(self) -> Practice:
        """Through the first few round amounts, and then off again."""
        bonus, step = self.rules.bonus, standard_in(self.rules.currency).ante_step
        amounts = round_amounts(bonus.min_bet, bonus.max_bet, 5 * step) if bonus else ()
        amount = min((each for each in amounts[:_BONUSES] if each > self.wager.bonus), default=0)
        return replace(self, wager=replace(self.wager, bonus=amount))

    def with_bonus(self, amount: int) -> Practice:
        self.rules.check_bonus(amount)
        return replace(self, wager=replace(self.wager, bonus=amount))

    @property
    def can_swap(self) -> bool:
        return bool(self.rules.swap and self.round and not self.round.discards)

    def swap(self, card: Card) -> Practice:
        return replace(self, round=self.round and self.round.swap(SEAT, card))

    def top_up(self) -> Practice:
        more = buy_in(self.rules)
        return replace(self, chips=self.chips + more, top_ups=self.top_ups + more)

    def deal(self) -> Practice:
        if not self.can_deal:
            raise RuleError("cannot_afford", self.shortfall)
        # From the seed and the round's number alone, so that no choice changes later cards.
        secret = hashlib.sha256(f"{self.seed}/{len(self.results)}".encode()).digest()
        round = Round.deal({SEAT: self.wager}, Shuffle(secret).deck, self.rules)
        return replace(self, round=round, meter=min(self.meter + round.contribution, MOST_MONEY))

    def decide(self, decision: Decision) -> Practice:
        return self._settled(self.round.decide(SEAT, decision)) if self.round else self

    def leave(self) -> Practice:
        """A hand still held is settled as at a table: as a time-out, not forfeited."""
        return self._settled(self.round.time_out(SEAT)) if self.round else self

    def _settled(self, round: Round) -> Practice:
        showdown = round.finish(self.meter)
        view = round.view(SEAT)
        result = Result(
            view.hand, showdown.dealer, showdown.seats[SEAT], (*view.dealt, view.up_card)
        )
        return replace(
            self,
            round=None,
            meter=showdown.meter,
            chips=self.chips + result.settlement.net,
            results=(*self.results, result),
        )


def buy_in(rules: Rules) -> int:
    """The starting chips, or ten of the smallest bets at a table where that is more."""
    return max(rules.starting_chips, 10 * Wager(rules.min_ante, jackpot=True).cost(rules))
