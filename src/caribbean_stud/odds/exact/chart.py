"""What a strategy card and a drill are made from: the ace-king hands, and how often hands come."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from caribbean_stud.game import strategy
from caribbean_stud.game.cards import RANKS
from caribbean_stud.game.hands import Category, Ranks
from caribbean_stud.game.money import require_money
from caribbean_stud.game.rules import STANDARD, USUAL_ANTE, Rules
from caribbean_stud.game.settlement import Decision
from caribbean_stud.odds.exact.analysis import calling_everything
from caribbean_stud.odds.exact.gains import MOST_DEALER_HANDS, call_gains
from caribbean_stud.odds.exact.sweep import sweep
from caribbean_stud.odds.hand.payoffs import FOLD, OUTCOMES, net
from caribbean_stud.odds.ladder import ladder


@dataclass(frozen=True, slots=True)
class Cell:
    """One hand's ranks against one rank of up card, over all their suits."""

    decision: Decision | None
    """None where it depends on the suits."""
    call_value: Fraction
    """In antes, on average over the suits. Folding is -1."""
    situations: int
    """How many of the 2,598,960 × 47 pairs of a hand and an up card these are."""
    calls: int
    """How many of those best play calls."""


@lru_cache(maxsize=8)
def ace_king_chart(
    rules: Rules = STANDARD, ante: int = USUAL_ANTE
) -> Mapping[Ranks, Mapping[int, Cell]]:
    """The unpaired ace-king hands, strongest first, each against the up cards from 2 to 14."""
    require_money("The ante", ante, least=1)
    best, every = sweep(call_gains(rules, ante), by_level=True).deals, calling_everything()
    nets = [net(outcome, Category.HIGH_CARD, ante, rules) for outcome in OUTCOMES]

    def cell(level: int, up: int) -> Cell:
        called, folded = every[level, up].tolist(), int(best[level, up, FOLD])
        deals = sum(called)
        return Cell(
            decision={0: Decision.CALL, deals: Decision.FOLD}.get(folded),
            call_value=Fraction(sum(n * won for n, won in zip(called, nets, strict=True)), deals)
            / ante,
            situations=deals // MOST_DEALER_HANDS,
            calls=(deals - folded) // MOST_DEALER_HANDS,
        )

    return {
        hand: {up: cell(level, column) for column, up in enumerate(RANKS)}
        for level, hand in reversed(list(enumerate(ladder().hands)))
        if hand.category is Category.HIGH_CARD and strategy.ace_king(hand, RANKS[0])
    }


def strongest_fold(rules: Rules = STANDARD, ante: int = USUAL_ANTE) -> Ranks:
    """The strongest hand that best play ever folds, without the coin."""
    best = sweep(call_gains(rules, ante), by_level=True).deals
    folds = best[:, :, FOLD].sum(axis=1).tolist()
    return [hand for hand, deals in zip(ladder().hands, folds, strict=True) if deals][-1]


def hand_counts() -> list[tuple[Ranks, int]]:
    """Each of the 7,462 strengths, weakest first, and how many of the 2,598,960 hands have it.

    A list, because a flush's ranks are equal to those of the same hand unsuited.
    """
    return list(zip(ladder().hands, ladder().frequencies.tolist(), strict=True))
