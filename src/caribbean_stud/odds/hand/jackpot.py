"""The jackpot bet for a lone player at a given meter."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from caribbean_stud.game.bets.jackpot import lone_prize
from caribbean_stud.game.hands import Category
from caribbean_stud.game.money import Share
from caribbean_stud.game.rules import STANDARD, Rules, require_rules
from caribbean_stud.odds.hand.long_run import AS_DEALT, LongRun, long_run
from caribbean_stud.odds.hand.payoffs import checked_meter


@dataclass(frozen=True, slots=True)
class Prize:
    category: Category
    chance: Fraction
    amount: int
    """At the given meter."""


@dataclass(frozen=True, slots=True)
class JackpotOdds:
    meter: int
    prizes: tuple[Prize, ...]
    """Strongest hand first."""
    expected_return: Fraction
    """The part of the coin that comes back, on average: 1 is a fair bet."""
    break_even_meter: int | None
    """Rounded. 0 if the fixed prizes are enough, and None if no meter is."""
    _rules: Rules = field(repr=False, compare=False)

    @property
    def hit_chance(self) -> Fraction:
        return sum((prize.chance for prize in self.prizes), Fraction(0))

    @property
    def long_run(self) -> LongRun | None:
        """The same at any meter, and worked out only when asked for. None if there is no prize."""
        return long_run(self._rules, {prize.category: prize.chance for prize in self.prizes})


def jackpot_odds(rules: Rules = STANDARD, *, meter: int | None = None) -> JackpotOdds:
    """The jackpot bet for a player who calls with every hand that has a prize."""
    require_rules(rules)
    return price_jackpot(AS_DEALT, rules, checked_meter(rules, meter))


def claim_chances(called: Iterable[int], deals: int, rules: Rules) -> dict[Category, Fraction]:
    """The chance of claiming with each category, of which so many of the `deals` are `called`."""
    if rules.pays_after_fold:
        return AS_DEALT
    return {hand: Fraction(calls, deals) for hand, calls in zip(Category, called, strict=True)}


def price_jackpot(chances: Mapping[Category, Fraction], rules: Rules, meter: int) -> JackpotOdds:
    """The jackpot bet, given the chance of claiming with each category of hand."""
    prizes = tuple(
        Prize(category, chances[category], lone_prize(category, meter, rules))
        for category in posted_prizes(rules)
    )
    fixed, of_meter = average_prize(prizes, rules)
    if fixed >= rules.stake:
        break_even: int | None = 0
    else:
        break_even = round((rules.stake - fixed) / of_meter) if of_meter else None
    paid = sum((prize.chance * prize.amount for prize in prizes), Fraction(0))
    return JackpotOdds(meter, prizes, paid / rules.stake, break_even, rules)


def average_prize(prizes: Iterable[Prize], rules: Rules) -> tuple[Fraction, Fraction]:
    """What a coin wins on average at any meter: so much money, and such a share of the meter."""
    fixed = of_meter = Fraction(0)
    for prize in prizes:
        posted = rules.prizes[prize.category]
        if isinstance(posted, Share):
            of_meter += prize.chance * posted.of_meter
        else:
            fixed += prize.chance * posted
    return fixed, of_meter


def follows_meter(rules: Rules) -> bool:
    """Whether the coin's return changes with the meter."""
    return any(isinstance(prize, Share) for prize in posted_prizes(rules).values())


def posted_prizes(rules: Rules) -> dict[Category, int | Share]:
    """The prizes that are worth something, strongest hand first."""
    return {
        category: prize
        for category, prize in rules.prizes.items()
        if (prize.of_meter if isinstance(prize, Share) else prize)
    }
