"""The exact odds of the whole game."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from math import sqrt

import numpy as np

from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.hands import HAND_SIZE, Category
from caribbean_stud.game.money import require_cents
from caribbean_stud.game.rules import CALL_ANTES, STANDARD, Rules, require_rules
from caribbean_stud.game.settlement import Outcome
from caribbean_stud.game.strategy import Strategy
from caribbean_stud.odds.compiler import Array
from caribbean_stud.odds.exact.jackpot import JackpotOdds, price_jackpot
from caribbean_stud.odds.exact.sweep import Sweep, sweep
from caribbean_stud.odds.ladder import CATEGORIES, ladder
from caribbean_stud.odds.payoffs import (
    FOLD,
    OUTCOMES,
    USUAL_ANTE,
    WIN,
    call_gains,
    checked_meter,
    claims,
    net,
)
from caribbean_stud.odds.strategies import OPTIMAL, checked_strategy, decisions


@dataclass(frozen=True, slots=True)
class Line:
    """One line of the table of outcomes. Only a win has a category."""

    outcome: Outcome
    category: Category | None
    net: Fraction
    """In antes."""
    deals: int
    chance: Fraction


@dataclass(frozen=True, slots=True)
class Analysis:
    """The ante and the call are one game, and the jackpot coin is another."""

    deals: int
    outcomes: tuple[Line, ...]
    house_edge: Fraction
    """The average loss, in antes. Negative where the player is ahead."""
    element_of_risk: Fraction
    """The average loss as a part of all that is bet, calls included."""
    standard_deviation: float
    """Of one hand's result, in antes."""
    call_rate: Fraction
    jackpot: JackpotOdds


def analyze(
    rules: Rules = STANDARD,
    *,
    strategy: str | Strategy = OPTIMAL,
    dealer_cards: int = 1,
    ante: int = USUAL_ANTE,
    meter: int | None = None,
) -> Analysis:
    """Count every deal, for a player who knows `dealer_cards` of the dealer's five.

    `strategy` is a name, or a function of a hand's ranks and the up card's that says whether to
    call. The ante matters only under a cap. The meter defaults to its seed.
    """
    require_rules(rules)
    strategy = checked_strategy(strategy)
    require_cents("The ante", ante, least=1)
    meter = checked_meter(rules, meter)
    if type(dealer_cards) is not int or not 1 <= dealer_cards <= HAND_SIZE:
        raise RuleError(
            "bad_dealer_cards",
            f"A player can know one to five of the dealer's cards, not {quoted(dealer_cards)}.",
        )
    if strategy == OPTIMAL:
        counts = best_play(rules, ante, dealer_cards).deals.sum(axis=1)
    elif dealer_cards > 1:
        raise RuleError(
            "bad_strategy", "Only the optimal strategy uses more than one of the dealer's cards."
        )
    else:
        counts = _by_name(strategy) if isinstance(strategy, str) else _following(strategy)
    return _summarize(counts, rules, ante, meter)


@cache
def calling_everything() -> Array:
    """The deals by level, up card and outcome if every hand is called, under any rules."""
    return sweep(np.ones((len(CATEGORIES), FOLD), np.int64), by_level=True).deals


def best_play(rules: Rules, ante: int, dealer_cards: int = 1) -> Sweep:
    return _best_play(call_gains(rules, ante).tobytes(), dealer_cards)


@lru_cache(maxsize=4)
def _best_play(gains: bytes, dealer_cards: int) -> Sweep:
    return sweep(np.frombuffer(gains, np.int64).reshape(len(CATEGORIES), FOLD), dealer_cards)


@cache
def _by_name(name: str) -> Array:
    return _following(name)


def _following(strategy: str | Strategy) -> Array:
    every, calls = calling_everything(), decisions(strategy)
    deals = every * calls[:, :, None]
    deals[:, :, FOLD] = every.sum(axis=2) * ~calls
    starts = np.searchsorted(ladder().categories, range(len(CATEGORIES)))
    return np.array([part.sum(axis=0).sum(axis=0) for part in np.split(deals, starts[1:])])


def outcome_lines(counts: Array, rules: Rules, ante: int) -> tuple[Line, ...]:
    """The table of outcomes, best first, from counts by category and outcome."""
    total, in_any_category = int(counts.sum()), dict(zip(OUTCOMES, counts.sum(axis=0), strict=True))

    def line(outcome: Outcome, category: Category | None, deals: int) -> Line:
        won = Fraction(net(outcome, category or Category.HIGH_CARD, ante, rules), ante)
        return Line(outcome, category, won, int(deals), Fraction(int(deals), total))

    wins = zip(reversed(CATEGORIES), counts[::-1, WIN], strict=True)
    others = (Outcome.NO_QUALIFY, Outcome.PUSH, Outcome.FOLD, Outcome.LOSE)
    return (
        *(line(Outcome.WIN, category, deals) for category, deals in wins),
        *(line(outcome, None, in_any_category[outcome]) for outcome in others),
    )


def _summarize(counts: Array, rules: Rules, ante: int, meter: int) -> Analysis:
    lines, deals = outcome_lines(counts, rules, ante), int(counts.sum())
    mean = Fraction(sum(line.net * line.deals for line in lines), deals)
    mean_square = Fraction(sum(line.net**2 * line.deals for line in lines), deals)
    call_rate = Fraction(int(counts[:, :FOLD].sum()), deals)
    claimed = (counts @ [claims(outcome, rules) for outcome in OUTCOMES]).tolist()
    chances = {hand: Fraction(n, deals) for hand, n in zip(CATEGORIES, claimed, strict=True)}
    return Analysis(
        deals=deals,
        outcomes=lines,
        house_edge=-mean,
        element_of_risk=-mean / (1 + CALL_ANTES * call_rate),
        standard_deviation=sqrt(mean_square - mean**2),
        call_rate=call_rate,
        jackpot=price_jackpot(chances, rules, meter),
    )
