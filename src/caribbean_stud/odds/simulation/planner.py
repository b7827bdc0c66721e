"""Planning a visit: how a budget may run, and the largest ante that it bears.

The hands are dealt once, and played as at the ante that was asked about. Other antes are tried
on those same hands, which is quick, and differs from their own best play only under a cap.
The caller deals and walks them, so this needs only the standard library.
"""

from bisect import bisect_left
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from operator import mul
from typing import NamedTuple

from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Wager, largest_ante
from caribbean_stud.odds.hand.bonus import price_bonus
from caribbean_stud.odds.hand.jackpot import claim_chances, price_jackpot
from caribbean_stud.odds.simulation.budget import Budget
from caribbean_stud.odds.simulation.estimate import Estimate, chance, mean
from caribbean_stud.odds.simulation.results import nets_of
from caribbean_stud.odds.strategies import parse_strategy

PERCENTS = (5, 25, 50, 75, 95)
BEARABLE_RISK = 0.1

_STEPS = 40

Walk = Callable[[Budget, list[int]], Generator[None, None, Sequence[Sequence[int]]]]
"""Gives, after each of some numbers of hands, the money of every trip, least first."""


class Deals(NamedTuple):
    """Every deal, counted exactly."""

    by_result: list[int]
    called: list[int]
    """By the category first dealt."""


Deal = Callable[[str], Generator[None, None, tuple[Deals, Walk]]]
"""Deals some trips, and plays them by the strategy of this name."""


@dataclass(frozen=True)
class Plan:
    expected: dict[str, Fraction]
    """Exact, if every hand is played: the net of the "game", the "jackpot" and the "bonus"."""
    trips: int
    broke: Estimate
    ahead: Estimate
    average_result: Estimate
    fan: dict[int, list[int]]
    """By hands played, the budget at each of `PERCENTS`."""
    safe_ante: int | None
    """The largest that the table takes and that lasts, nine times in ten."""
    broke_at_safe_ante: Estimate | None


def plan_with(
    deal: Deal, rules: Rules, wager: Wager, bankroll: int, hands: int, strategy: str, meter: int
) -> Generator[None, None, Plan]:
    """It yields wherever it can be put aside."""
    budget = Budget.of(rules, wager, meter, bankroll, hands)
    deals, walk = yield from deal(parse_strategy(strategy))
    marks = sorted({round(step * (hands / _STEPS)) for step in range(_STEPS + 1)})
    money = yield from walk(budget, marks)
    results = [int(left) - bankroll for left in money[-1]]
    trips = len(results)

    most = largest_ante(bankroll - wager.coin(rules) - wager.bonus, rules)
    antes = range(rules.min_ante, most + 1, rules.ante_step)
    safe, unsafe, safe_risk = 0, len(antes), None
    while safe < unsafe:  # `bisect` cannot be put aside
        middle = (safe + unsafe) // 2
        other = Budget.of(rules, replace(wager, ante=antes[middle]), meter, bankroll, hands)
        [left] = yield from walk(other, [hands])
        risk = _broke(left, other)
        if risk.value > BEARABLE_RISK:
            unsafe = middle
        else:
            safe, safe_risk = middle + 1, risk

    places = [(trips * percent - 1) // 100 for percent in PERCENTS]
    return Plan(
        expected=_expected(deals, rules, wager, hands, meter),
        trips=trips,
        broke=_broke(money[-1], budget),
        ahead=chance(sum(won > 0 for won in results), trips),
        average_result=mean(sum(results), sum(map(mul, results, results)), trips),
        fan={
            mark: [int(held[place]) for place in places]
            for mark, held in zip(marks, money, strict=True)
        },
        safe_ante=antes[safe - 1] if safe else None,
        broke_at_safe_ante=safe_risk,
    )


def _broke(left: Sequence[int], budget: Budget) -> Estimate:
    return chance(bisect_left(left, budget.cost), len(left))


def _expected(
    deals: Deals, rules: Rules, wager: Wager, hands: int, meter: int
) -> dict[str, Fraction]:
    total, won = sum(deals.by_result), sum(map(mul, deals.by_result, nets_of(wager.ante, rules)))
    coin = price_jackpot(claim_chances(deals.called, total, rules), rules, meter).expected_return
    bonus = price_bonus(rules.bonus).expected_return if rules.bonus else Fraction(1)
    return {
        "game": Fraction(hands * won, total),
        "jackpot": hands * wager.coin(rules) * (coin - 1),
        "bonus": hands * wager.bonus * (bonus - 1),
    }
