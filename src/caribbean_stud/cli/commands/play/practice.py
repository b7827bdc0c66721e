"""One player's chips, cards and meter over an evening alone. Like a round, it never changes."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass, replace

from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.hands import Hand
from caribbean_stud.game.money import MOST_MONEY, dollars, format_money
from caribbean_stud.game.round import Round
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Decision, Settlement, Wager
from caribbean_stud.game.shuffle import Shuffle

SEAT = 1


@dataclass(frozen=True, slots=True)
class Result:
    hand: Hand
    dealer: Hand
    settlement: Settlement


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
        ante = min(max(dollars(10), rules.min_ante), rules.max_ante)
        return Practice(rules, seed, Wager(ante), rules.seed, buy_in(rules))

    @property
    def can_deal(self) -> bool:
        return self.chips >= self.wager.cost(self.rules)

    @property
    def shortfall(self) -> str:
        """Why the wager cannot be dealt, if it cannot."""
        cost = format_money(self.wager.cost(self.rules))
        return "" if self.can_deal else f"This bet needs {cost} in chips, to cover the call."

    @property
    def in_hand(self) -> int:
        """The chips that are not on the table."""
        return self.chips - (self.wager.ante + self.wager.coin(self.rules) if self.round else 0)

    @property
    def net(self) -> int:
        return sum(result.settlement.net for result in self.results)

    def with_ante(self, ante: int) -> Practice:
        self.rules.check_ante(ante)
        return replace(self, wager=replace(self.wager, ante=ante))

    def toggle_coin(self) -> Practice:
        coin = self.rules.has_jackpot and not self.wager.jackpot
        return replace(self, wager=replace(self.wager, jackpot=coin))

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
        result = Result(round.view(SEAT).hand, showdown.dealer, showdown.seats[SEAT])
        return replace(
            self,
            round=None,
            meter=showdown.meter,
            chips=self.chips + result.settlement.net,
            results=(*self.results, result),
        )


def buy_in(rules: Rules) -> int:
    """$1,000, or ten of the smallest bets at a table where that is more."""
    return max(dollars(1_000), 10 * Wager(rules.min_ante, jackpot=True).cost(rules))
