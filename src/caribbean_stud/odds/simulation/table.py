"""A simulated table: its seats, how they decide, and what their results come to."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.random import SeedSequence

from caribbean_stud.game.errors import RuleError, require_type
from caribbean_stud.game.extras import no_bonus
from caribbean_stud.game.hands import HAND_SIZE
from caribbean_stud.game.money import require_money
from caribbean_stud.game.rules import SEATS, Rules, require_rules
from caribbean_stud.game.strategy import Strategy
from caribbean_stud.odds.compiler import Array, kernel
from caribbean_stud.odds.decisions import decisions
from caribbean_stud.odds.exact.analysis import best_play
from caribbean_stud.odds.exact.gains import call_gains
from caribbean_stud.odds.exact.outcome_counts import count_outcomes
from caribbean_stud.odds.exact.swaps import stakes_of
from caribbean_stud.odds.exact.sweep import EVERY_CASE
from caribbean_stud.odds.hand.payoffs import FOLD, OUTCOMES
from caribbean_stud.odds.ladder import CATEGORIES, ladder
from caribbean_stud.odds.simulation.estimate import Estimate, mean
from caribbean_stud.odds.simulation.random_rounds import UP_CARD, best_of_six, deal, play
from caribbean_stud.odds.simulation.results import SWAPPED, nets_of
from caribbean_stud.odds.simulation.runs import whole
from caribbean_stud.odds.simulation.swapping import best_tables, play_swapping
from caribbean_stud.odds.strategies import OPTIMAL, checked_strategy


class Played(NamedTuple):
    """Each by seat and round."""

    results: Array
    """With SWAPPED added for a swap."""
    as_dealt: Array
    """The results with the category first dealt, which is what a prize goes by."""
    sixes: Array | None
    """The category of the 5+1 bonus, if it is bet."""


@dataclass(frozen=True)
class Tally:
    """A round is one trial, whatever the seats: they share a dealer, and so their luck."""

    counts: Array
    """By result."""
    sums: Array
    """Over rounds: the squares of the table's net, calls and swaps; its bonus, and that squared."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.counts + other.counts, self.sums + other.sums)


NO_ROUNDS = Tally(np.zeros(2 * SWAPPED, np.int64), np.zeros(5))


class Table:
    def __init__(
        self,
        rules: Rules,
        seats: int,
        strategy: str | Strategy,
        share_cards: bool,
        ante: int,
        bonus: int = 0,
    ) -> None:
        require_rules(rules)
        require_money("The ante", ante, rules.currency, least=1)
        require_money("The bonus", bonus, rules.currency)
        require_type("share_cards", share_cards, bool, "True or False")
        self.seats = whole("seats", seats, 1, len(SEATS))
        strategy = checked_strategy(strategy)
        if share_cards and strategy != OPTIMAL:
            raise RuleError("bad_strategy", "Only the optimal strategy uses other seats' cards.")
        if share_cards and rules.swap:
            raise RuleError("not_exact", "Best play with the swap is not known for shared cards.")
        if bonus and not rules.bonus:
            raise no_bonus()

        self.ante, self.nets = ante, nets_of(ante, rules)
        self.bonus_returns = [rules.bonus.returned(each, 1) for each in CATEGORIES if rules.bonus]
        """By category, for each unit bet."""
        self.swaps = strategy == OPTIMAL and rules.swap is not None
        most = 2**13 if share_cards else (2**17 if self.swaps or bonus else 2**20) // self.seats
        self.rounds_at_a_time, self._bonus = most, bonus
        self._share_cards, self._gains = share_cards, call_gains(rules, ante)
        if self.swaps:
            self._swap_tables = best_tables(stakes_of(rules, ante))
        elif strategy == OPTIMAL and not share_cards:
            self._calls = best_play(rules, ante).calls
        else:
            self._calls = decisions("always" if share_cards else strategy) * np.uint32(EVERY_CASE)

    def play(self, seed: SeedSequence, rounds: int) -> Played:
        if self.swaps:
            cards, levels = deal(seed, rounds, self.seats + -(-self.seats // HAND_SIZE))
            results = play_swapping(cards, levels, self.seats, self._swap_tables)
            firsts = (ladder().categories * len(OUTCOMES)).astype(np.uint8)
            as_dealt = firsts[levels[1 : 1 + self.seats]] + results % len(OUTCOMES)
            return Played(
                results, as_dealt, best_of_six(cards, self.seats) if self._bonus else None
            )
        results = play(seed, rounds, self.seats, self._calls)
        if self._share_cards:
            folds = ~self._calls_seeing_every_seat(*deal(seed, rounds, self.seats))
            results[folds] += FOLD - results[folds] % len(OUTCOMES)
        sixes = best_of_six(deal(seed, rounds, self.seats)[0], self.seats) if self._bonus else None
        return Played(results, results, sixes)

    def _calls_seeing_every_seat(self, cards: Array, levels: Array) -> Array:
        bits, players = 1 << cards.astype(np.int64), np.array(levels[1:].T, np.int64, order="C")
        counts = count_outcomes(bits[0, UP_CARD], bits[1:].sum(axis=(0, 1)), players)
        gains: Array = (counts * self._gains[ladder().categories[players]]).sum(axis=2)
        return gains.T > 0

    def tally(self, played: Played) -> Tally:
        counts = np.zeros_like(NO_ROUNDS.counts)
        worth = [
            (won, place % len(OUTCOMES) != FOLD, place >= SWAPPED)
            for place, won in enumerate(self.nets)
        ]
        squares, bonus = _tally(played.results, np.array(worth, float), counts), np.zeros(1)
        if played.sixes is not None:
            bonus = np.array(self.bonus_returns, float)[played.sixes].sum(axis=0)
        return Tally(counts, np.array([*squares, bonus.sum(), np.square(bonus).sum()]))

    def by_outcome(self, tally: Tally) -> Array:
        """The counts by swapped or not, category and outcome."""
        return tally.counts.reshape(2, -1, len(OUTCOMES))[: 1 + self.swaps]

    def house_edge(self, tally: Tally) -> Estimate:
        lost = -sum(n * won for n, won in zip(tally.counts.tolist(), self.nets, strict=True))
        return self._per_hand(lost, tally.sums[0], tally) / self.ante

    def call_rate(self, tally: Tally) -> Estimate:
        return self._per_hand(int(self.by_outcome(tally)[..., :FOLD].sum()), tally.sums[1], tally)

    def swap_rate(self, tally: Tally) -> Estimate:
        return self._per_hand(int(tally.counts[SWAPPED:].sum()), tally.sums[2], tally)

    def bonus_return(self, tally: Tally) -> Estimate:
        return self._per_hand(int(tally.sums[3]), tally.sums[4], tally)

    def _per_hand(self, total: int, squares: float, tally: Tally) -> Estimate:
        rounds = int(tally.counts.sum()) // self.seats
        return mean(Fraction(total), squares, rounds) / self.seats


@kernel
def _tally(results: Array, worth: Array, counts: Array) -> tuple[float, float, float]:
    net_squares = call_squares = swap_squares = 0.0
    for turn in range(results.shape[1]):
        won = calls = swaps = 0.0
        for seat in range(len(results)):
            result = results[seat, turn]
            counts[result] += 1
            won += worth[result, 0]
            calls += worth[result, 1]
            swaps += worth[result, 2]
        net_squares += won * won
        call_squares += calls * calls
        swap_squares += swaps * swaps
    return net_squares, call_squares, swap_squares
