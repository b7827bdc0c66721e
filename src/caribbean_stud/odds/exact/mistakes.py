"""Where a strategy loses against best play, situation by situation."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

import numpy as np

from caribbean_stud.game.cards import RANKS
from caribbean_stud.game.hands import Category, Ranks
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Decision
from caribbean_stud.odds.compiler import Array
from caribbean_stud.odds.exact.gains import call_gains
from caribbean_stud.odds.exact.swaps import ALL_CASES, UP_RANKS, stakes_of, swap_gains
from caribbean_stud.odds.exact.sweep import sweep
from caribbean_stud.odds.hand.payoffs import OUTCOMES, net
from caribbean_stud.odds.ladder import CATEGORIES, ladder


@dataclass(frozen=True, slots=True)
class Mistake:
    """One situation as a strategy sees it, in all its suits."""

    ranks: Ranks
    up: int
    play: Decision
    """The strategy's."""
    best: Decision | Literal["swap"]
    """Where that depends on suits, what the strategy should do instead with some of them."""
    cost: Fraction
    """What it adds to the house edge, in antes."""

    @property
    def category(self) -> Category:
        return self.ranks.category


@dataclass(frozen=True, slots=True)
class Mistakes:
    cost: Fraction
    """Of them all, which is the strategy's house edge less that of best play."""
    worst: tuple[Mistake, ...]
    """Every one, the costliest first."""


def mistakes_of(calls: Array, deals: Array, rules: Rules, ante: int) -> Mistakes:
    """By level and up card: whether the strategy `calls`, and its `deals` by outcome."""
    rungs = ladder()
    surplus = sweep(call_gains(rules, ante), by_level=True).deals - deals
    nets = np.array(
        [[net(end, hand, ante, rules) for end in OUTCOMES] for hand in CATEGORIES], object
    )
    # Summed as Python's integers, since a pay may be of any size.
    lost = (surplus.astype(object) * nets[rungs.categories, None]).sum(axis=2)
    swapping = np.zeros(lost.shape, bool)
    whole = int(deals.sum()) * ante
    if rules.swap:
        stakes = stakes_of(rules, ante)
        gains, shares = (
            np.stack(each, axis=1)
            for each in zip(*(swap_gains(stakes, up) for up in UP_RANKS), strict=True)
        )
        swapping = (lost == 0) | (shares >= 1 / 2)
        lost = lost * (ALL_CASES * ante // whole) + gains * (ante // stakes.ante)
        whole = ALL_CASES * ante

    def mistake(level: int, up: int) -> Mistake:
        play, other = (Decision.CALL, Decision.FOLD)[:: 1 if calls[level, up] else -1]
        best: Decision | Literal["swap"] = "swap" if swapping[level, up] else other
        return Mistake(rungs.hands[level], RANKS[up], play, best, Fraction(lost[level, up], whole))

    made = sorted(map(tuple, np.argwhere(lost != 0).tolist()), key=lambda spot: -lost[spot])
    return Mistakes(Fraction(lost.sum(), whole), tuple(mistake(*spot) for spot in made))
