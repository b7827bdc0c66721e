"""A simulated table: its seats, how they decide, and what their results come to."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.random import SeedSequence

from caribbean_stud.game.errors import RuleError, require_type
from caribbean_stud.game.money import require_cents
from caribbean_stud.game.rules import SEATS, Rules, require_rules
from caribbean_stud.game.strategy import Strategy
from caribbean_stud.odds.compiler import Array, kernel
from caribbean_stud.odds.exact.analysis import best_play
from caribbean_stud.odds.exact.outcome_counts import count_outcomes
from caribbean_stud.odds.exact.sweep import EVERY_CASE
from caribbean_stud.odds.ladder import CATEGORIES, ladder
from caribbean_stud.odds.payoffs import FOLD, OUTCOMES, call_gains, net
from caribbean_stud.odds.simulation.estimate import Estimate, mean
from caribbean_stud.odds.simulation.random_rounds import UP_CARD, deal, play
from caribbean_stud.odds.simulation.runs import whole
from caribbean_stud.odds.strategies import OPTIMAL, checked_strategy, decisions

RESULTS = tuple((category, outcome) for category in CATEGORIES for outcome in OUTCOMES)


@dataclass(frozen=True)
class Tally:
    """A round is one trial, whatever the seats: they share a dealer, and so their luck."""

    counts: Array
    """By result."""
    squares: Array
    """Summed over rounds: the square of the table's net in cents, and of its number of calls."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.counts + other.counts, self.squares + other.squares)


NO_ROUNDS = Tally(np.zeros(len(RESULTS), np.int64), np.zeros(2))


class Table:
    def __init__(
        self, rules: Rules, seats: int, strategy: str | Strategy, share_cards: bool, ante: int
    ) -> None:
        require_rules(rules)
        require_cents("The ante", ante, least=1)
        require_type("share_cards", share_cards, bool, "True or False")
        self.seats = whole("seats", seats, 1, len(SEATS))
        strategy = checked_strategy(strategy)
        if share_cards and strategy != OPTIMAL:
            raise RuleError("bad_strategy", "Only the optimal strategy uses other seats' cards.")

        self.ante = ante
        self.nets = [net(outcome, category, ante, rules) for category, outcome in RESULTS]
        self.rounds_at_a_time = 2**13 if share_cards else 2**20 // self.seats
        self._share_cards, self._gains = share_cards, call_gains(rules, ante)
        if strategy == OPTIMAL and not share_cards:
            self._calls = best_play(rules, ante).calls
        else:
            self._calls = decisions("always" if share_cards else strategy) * np.uint32(EVERY_CASE)

    def play(self, seed: SeedSequence, rounds: int) -> Array:
        """The results, by seat and round."""
        results = play(seed, rounds, self.seats, self._calls)
        if self._share_cards:
            folds = ~self._calls_seeing_every_seat(*deal(seed, rounds, self.seats))
            results[folds] += FOLD - results[folds] % len(OUTCOMES)
        return results

    def _calls_seeing_every_seat(self, cards: Array, levels: Array) -> Array:
        bits, players = 1 << cards.astype(np.int64), np.array(levels[1:].T, np.int64, order="C")
        counts = count_outcomes(bits[0, UP_CARD], bits[1:].sum(axis=(0, 1)), players)
        gains: Array = (counts * self._gains[ladder().categories[players]]).sum(axis=2)
        return gains.T > 0

    def tally(self, results: Array) -> Tally:
        counts = np.zeros(len(RESULTS), np.int64)
        worth = [(won, place % len(OUTCOMES) != FOLD) for place, won in enumerate(self.nets)]
        return Tally(counts, np.array(_tally(results, np.array(worth, float), counts)))

    def house_edge(self, tally: Tally) -> Estimate:
        lost = -sum(n * won for n, won in zip(tally.counts.tolist(), self.nets, strict=True))
        return self._per_hand(lost, tally.squares[0], tally) / self.ante

    def call_rate(self, tally: Tally) -> Estimate:
        calls = tally.counts.reshape(-1, len(OUTCOMES))[:, :FOLD].sum()
        return self._per_hand(int(calls), tally.squares[1], tally)

    def _per_hand(self, total: int, squares: float, tally: Tally) -> Estimate:
        rounds = int(tally.counts.sum()) // self.seats
        return mean(Fraction(total), squares, rounds) / self.seats


@kernel
def _tally(results: Array, worth: Array, counts: Array) -> tuple[float, float]:
    net_squares = call_squares = 0.0
    for turn in range(results.shape[1]):
        won = calls = 0.0
        for seat in range(len(results)):
            result = results[seat, turn]
            counts[result] += 1
            won += worth[result, 0]
            calls += worth[result, 1]
        net_squares += won * won
        call_squares += calls * calls
    return net_squares, call_squares
