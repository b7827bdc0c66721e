"""The live meter, when every seat drops the coin in every round."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from caribbean_stud.game.bets.jackpot import METER_CEILING
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.hands import Category
from caribbean_stud.game.money import Share
from caribbean_stud.game.rules import Rules
from caribbean_stud.odds.compiler import Array, inlined, kernel
from caribbean_stud.odds.hand.frequencies import ALL_HANDS, FIVE_CARDS
from caribbean_stud.odds.hand.jackpot import posted_prizes
from caribbean_stud.odds.hand.payoffs import claims
from caribbean_stud.odds.ladder import CATEGORIES
from caribbean_stud.odds.simulation.estimate import Estimate, ratio
from caribbean_stud.odds.simulation.results import RESULTS

STRETCHES = 20
"""One round's meter depends on the last's, so errors come from comparing stretches of the run."""

_HITS_NEEDED = 5 * STRETCHES
_MILLION = 10**6  # a share of the meter is a whole number of millionths


@dataclass(frozen=True, slots=True)
class JackpotRun:
    expected_return: Estimate
    """The part of a coin that goes to players, counting what they may yet win from the meter."""
    average_meter: Estimate
    """As it stands when the bets are placed."""
    seeding_cost: Estimate
    """What the house adds to the meter, as a part of a coin."""
    rounds_needed: int
    """A shorter run meets the rarest prize too seldom for these errors to be trusted."""
    hits: Mapping[Category, int]
    paid: int
    reseeded: int
    meter: int
    """At the end."""


class Meter:
    def __init__(self, rules: Rules, meter: int, seats: int) -> None:
        self._rules, self._seats, self._prizes = rules, seats, posted_prizes(rules)
        self._start = self._meter = meter
        if meter < rules.seed:
            raise RuleError(
                "bad_money", f"A live meter is never below its seed, {rules.money(rules.seed)}."
            )

        # By category: millionths of the meter, and money. A prize is one or the other.
        posted = [rules.prizes[category] for category in CATEGORIES]
        self._shares = np.array(
            [int(each.of_meter * _MILLION) if isinstance(each, Share) else 0 for each in posted]
        )
        self._fixed = np.array([0 if isinstance(each, Share) else each for each in posted])
        # By result: the category that it claims with, or -1.
        self._claims = np.array(
            [
                CATEGORIES.index(hand) if hand in self._prizes and claims(outcome, rules) else -1
                for hand, outcome in RESULTS
            ]
        )
        self._hits = np.zeros(len(CATEGORIES), np.int64)
        self._stretches = [_Stretch() for _ in range(STRETCHES)]

    def notable(self, results: Array) -> tuple[Array, Array]:
        """The few rounds that may hold a claim, and their results. Any thread may ask."""
        weakest = int(np.argmax(self._claims >= 0))
        turns = np.flatnonzero(results.max(axis=0) >= weakest)
        return turns, np.ascontiguousarray(results[:, turns])

    def run(self, stretch: int, rounds: int, turns: Array, results: Array) -> None:
        """Play the next `rounds` rounds, given those that are `notable`."""
        rules, added = self._rules, self._seats * self._rules.meter_cents_per_coin
        self._meter, contributed, reseeded, shown = _run(
            (self._meter, added, rules.seed, rules.share_fixed_prizes),
            (self._claims, self._shares, self._fixed),
            rounds,
            turns,
            results,
            self._hits,
        )
        totals = self._stretches[stretch]
        totals.rounds += rounds
        totals.contributed += int(contributed)
        totals.reseeded += int(reseeded)
        totals.shown += shown
        totals.meter = self._meter

    def summary(self) -> JackpotRun:
        rules, stretches = self._rules, [each for each in self._stretches if each.rounds]
        rounds, reseeds = [each.rounds for each in stretches], [each.reseeded for each in stretches]
        given = [each.contributed + each.reseeded for each in stretches]
        before = [self._start, *(each.meter for each in stretches)]
        paid = [
            put + meter - each.meter
            for put, meter, each in zip(given, before, stretches, strict=False)
        ]
        rarest = min((FIVE_CARDS[hand] for hand in self._prizes), default=ALL_HANDS)
        staked = self._seats * rules.stake
        return JackpotRun(
            # In the long run a share of the meter pays out all that went in, and this is far
            # steadier than the prizes themselves.
            expected_return=ratio(given if self._shares.any() else paid, rounds) / staked,
            average_meter=ratio([each.shown for each in stretches], rounds),
            seeding_cost=ratio(reseeds, rounds) / staked,
            rounds_needed=_HITS_NEEDED * ALL_HANDS // (rarest * self._seats),
            hits={hand: int(self._hits[CATEGORIES.index(hand)]) for hand in self._prizes},
            paid=sum(paid),
            reseeded=sum(reseeds),
            meter=self._meter,
        )


@dataclass
class _Stretch:
    rounds: int = 0
    contributed: int = 0
    reseeded: int = 0
    shown: float = 0
    """The meter, summed over the rounds."""
    meter: int = 0
    """At the end."""


@kernel
def _run(
    posted: tuple[int, int, int, bool],
    tables: tuple[Array, Array, Array],
    rounds: int,
    turns: Array,
    results: Array,
    hits: Array,
) -> tuple[int, float, float, float]:
    """`game.bets.jackpot.pay_jackpot` for each round, at the speed of the deal."""
    meter, added, seed, share_fixed = posted
    claim_of, shares, fixed = tables
    holders = np.empty(len(hits), np.int64)
    played, contributed, reseeded, shown = 0, 0.0, 0.0, 0.0
    for place, turn in enumerate(turns):
        climbed, summed = _climb(meter, added, turn + 1 - played)
        meter, contributed, shown = meter + climbed, contributed + climbed, shown + summed
        played = turn + 1

        holders.fill(0)
        for result in results[:, place]:
            if claim_of[result] >= 0:
                holders[claim_of[result]] += 1
        owed = 0
        for hand, held in enumerate(holders):
            if held:
                millions, rest = divmod(meter, _MILLION)  # apart, or the product might not fit
                share = millions * shares[hand] + rest * shares[hand] // _MILLION
                meter -= share - share % held
                owed += fixed[hand] - fixed[hand] % held if share_fixed else fixed[hand] * held
                hits[hand] += held
        reseeded += max(0, seed - (meter - owed))
        meter = max(seed, meter - owed)
    climbed, summed = _climb(meter, added, rounds - played)
    return meter + climbed, contributed + climbed, reseeded, shown + summed


@inlined
def _climb(meter: int, added: int, rounds: int) -> tuple[int, float]:
    """Over rounds with no prize: how far the meter climbs, and its sum as the bets are placed."""
    room = METER_CEILING - meter
    rising = min(rounds, room // added + 1) if added else rounds
    summed = rising * (meter + added * (rising - 1) / 2) + (rounds - rising) * float(METER_CEILING)
    return min(room, added * rising), summed
