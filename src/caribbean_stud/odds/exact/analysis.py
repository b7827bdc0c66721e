"""The exact odds of the whole game."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache, cached_property, lru_cache, partial
from math import sqrt

import numpy as np

from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.hands import HAND_SIZE, Category
from caribbean_stud.game.integers import plain
from caribbean_stud.game.money import require_money
from caribbean_stud.game.rules import CALL_ANTES, STANDARD, USUAL_ANTE, Rules, require_rules
from caribbean_stud.game.settlement import Outcome, Wager
from caribbean_stud.game.strategy import Strategy
from caribbean_stud.odds.compiler import Array
from caribbean_stud.odds.decisions import decisions
from caribbean_stud.odds.exact.gains import call_gains
from caribbean_stud.odds.exact.mistakes import Mistakes, mistakes_of
from caribbean_stud.odds.exact.swaps import UP_RANKS, best_counts, stakes_of
from caribbean_stud.odds.exact.sweep import Sweep, sweep
from caribbean_stud.odds.hand.bonus import BonusOdds, price_bonus
from caribbean_stud.odds.hand.jackpot import JackpotOdds, claim_chances, price_jackpot
from caribbean_stud.odds.hand.payoffs import FOLD, OUTCOMES, checked_meter, net
from caribbean_stud.odds.ladder import CATEGORIES, ladder
from caribbean_stud.odds.strategies import OPTIMAL, checked_strategy


@dataclass(frozen=True, slots=True)
class Line:
    """One line of the table of outcomes. Only a win has a category."""

    outcome: Outcome
    category: Category | None
    net: Fraction
    """In antes, less any fee."""
    deals: int
    chance: Fraction
    swapped: bool = False


@dataclass(frozen=True)
class Analysis:
    """The ante, the call and the swap are one game, and each side bet is another."""

    deals: int
    """Where a swap may be made, each possible draw is a deal of its own."""
    outcomes: tuple[Line, ...]
    house_edge: Fraction
    """The average loss, in antes. Negative where the player is ahead."""
    element_of_risk: Fraction
    """The average loss as a part of all that is bet, calls and fees included."""
    standard_deviation: float
    """Of one hand's result, in antes."""
    call_rate: Fraction
    jackpot: JackpotOdds
    swap_rate: Fraction
    bonus: BonusOdds | None
    _find_mistakes: Callable[[], Mistakes] = field(
        default=partial(Mistakes, Fraction(0), ()), repr=False, compare=False
    )

    @cached_property
    def mistakes(self) -> Mistakes:
        """Against best play. They are counted when first asked for."""
        return self._find_mistakes()


def analyze(
    rules: Rules = STANDARD,
    *,
    strategy: str | Strategy = OPTIMAL,
    dealer_cards: int = 1,
    ante: int = USUAL_ANTE,
    meter: int | None = None,
    progress: Callable[[float], object] | None = None,
) -> Analysis:
    """Count every deal, for a player who knows `dealer_cards` of the dealer's five.

    `strategy` is a name, or a function of a hand's ranks and the up card's that says whether to
    call. The ante matters only under a cap. The meter defaults to its seed. Only best play
    swaps, and that tells `progress` what part of the count is done.
    """
    require_rules(rules)
    strategy = checked_strategy(strategy)
    ante, dealer_cards = plain(ante), plain(dealer_cards)
    require_money("The ante", ante, rules.currency, least=1)
    meter = checked_meter(rules, meter)
    if type(dealer_cards) is not int or not 1 <= dealer_cards <= HAND_SIZE:
        raise RuleError(
            "bad_dealer_cards",
            f"A player can know one to five of the dealer's cards, not {quoted(dealer_cards)}.",
        )
    if strategy == OPTIMAL:
        return _summarize(*_best_deals(rules, ante, dealer_cards, progress), rules, ante, meter)
    if dealer_cards > 1:
        raise RuleError(
            "bad_strategy", "Only the optimal strategy uses more than one of the dealer's cards."
        )
    calls = decisions(strategy)
    analysis = _summarize(*_deals_played(strategy, calls), rules, ante, meter)
    return replace(analysis, _find_mistakes=partial(_mistakes, calls, rules, ante))


def count_deals(rules: Rules, strategy: str | Strategy, ante: int) -> tuple[Array, Array]:
    """All by swapped or not, category and outcome, and those called by the category first dealt."""
    if strategy == OPTIMAL:
        return _best_deals(rules, ante)
    return _deals_played(strategy, decisions(strategy))


def _deals_played(strategy: str | Strategy, calls: Array) -> tuple[Array, Array]:
    """`calls` are the strategy's, since a function must be asked only once."""
    return _without_swaps(_by_name(strategy) if isinstance(strategy, str) else _by_category(calls))


def _best_deals(
    rules: Rules,
    ante: int,
    dealer_cards: int = 1,
    progress: Callable[[float], object] | None = None,
) -> tuple[Array, Array]:
    if not rules.swap:
        return _without_swaps(best_play(rules, ante, dealer_cards).deals.sum(axis=1))
    if dealer_cards > 1:
        raise RuleError(
            "not_exact", "The swap cannot be counted with several of the dealer's cards known."
        )
    return _with_swaps(rules, ante, progress)


def _without_swaps(counts: Array) -> tuple[Array, Array]:
    return counts[None], counts[:, :FOLD].sum(axis=1)


def _with_swaps(
    rules: Rules, ante: int, progress: Callable[[float], object] | None
) -> tuple[Array, Array]:
    stakes, parts = stakes_of(rules, ante), []
    for up in UP_RANKS:
        parts.append(best_counts(stakes, up))
        if progress:
            progress(len(parts) / len(UP_RANKS))
    return np.sum([part.cases for part in parts], 0), np.sum([part.called for part in parts], 0)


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
    return _by_category(decisions(name))


def _following(calls: Array) -> Array:
    """The deals by level, up card and outcome, for whoever calls with these."""
    every = calling_everything()
    deals: Array = every * calls[:, :, None]
    deals[:, :, FOLD] = every.sum(axis=2) * ~calls
    return deals


def _by_category(calls: Array) -> Array:
    starts = np.searchsorted(ladder().categories, range(len(CATEGORIES)))
    parts = np.split(_following(calls), starts[1:])
    return np.array([part.sum(axis=0).sum(axis=0) for part in parts])


def _mistakes(calls: Array, rules: Rules, ante: int) -> Mistakes:
    return mistakes_of(calls, _following(calls), rules, ante)


def outcome_lines(counts: Array, rules: Rules, ante: int) -> tuple[Line, ...]:
    """The table of outcomes, best first, from counts by swapped or not, category and outcome."""
    total, fee = int(counts.sum()), Wager(ante).fee(rules)

    def line(swapped: bool, outcome: Outcome, category: Category | None) -> Line:
        by_category = counts[int(swapped), :, OUTCOMES.index(outcome)]
        deals = int(by_category[CATEGORIES.index(category)] if category else by_category.sum())
        won = net(outcome, category or Category.HIGH_CARD, ante, rules) - fee * swapped
        return Line(outcome, category, Fraction(won, ante), deals, Fraction(deals, total), swapped)

    others = (Outcome.NO_QUALIFY, Outcome.PUSH, Outcome.FOLD, Outcome.LOSE)
    ends = [*((Outcome.WIN, hand) for hand in reversed(CATEGORIES)), *((o, None) for o in others)]
    return tuple(line(bool(swapped), *end) for swapped in range(len(counts)) for end in ends)


def _summarize(counts: Array, called: Array, rules: Rules, ante: int, meter: int) -> Analysis:
    """`called` is by the category first dealt, which is what a prize goes by."""
    lines, deals = outcome_lines(counts, rules, ante), int(counts.sum())
    mean = Fraction(sum(line.net * line.deals for line in lines), deals)
    mean_square = Fraction(sum(line.net**2 * line.deals for line in lines), deals)
    call_rate, swap_rate = (Fraction(int(each.sum()), deals) for each in (called, counts[1:]))
    return Analysis(
        deals=deals,
        outcomes=lines,
        house_edge=-mean,
        element_of_risk=-mean / (1 + CALL_ANTES * call_rate + Wager(1).fee(rules) * swap_rate),
        standard_deviation=sqrt(mean_square - mean**2),
        call_rate=call_rate,
        jackpot=price_jackpot(claim_chances(called.tolist(), deals, rules), rules, meter),
        swap_rate=swap_rate,
        bonus=price_bonus(rules.bonus) if rules.bonus else None,
    )
