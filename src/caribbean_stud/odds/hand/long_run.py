"""The jackpot bet over the long run, for a lone player who always pays the coin."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from math import ceil

from caribbean_stud.game.bets.jackpot import METER_CEILING, lone_prize
from caribbean_stud.game.hands import Category
from caribbean_stud.game.money import Share
from caribbean_stud.game.rules import Rules
from caribbean_stud.odds.hand.chain import Move, grid, stationary
from caribbean_stud.odds.hand.frequencies import ALL_HANDS, FIVE_CARDS

AS_DEALT = {hand: Fraction(count, ALL_HANDS) for hand, count in FIVE_CARDS.items()}

_REACH = 30
"""The grid ends this many times as far above the seed as the meter can average."""

_Claims = tuple[tuple[Category, Fraction], ...]


@dataclass(frozen=True, slots=True)
class LongRun:
    expected_return: float
    """The part of the coin that comes back as prizes."""
    seeding_cost: float
    """What the house adds to keep the meter at its seed, as a part of the coin."""
    hold: float
    """The part of the coin that does not come back."""
    average_meter: float | None
    """As the bets are placed. None if it grows without end, and so has no long-run level."""
    coins_between_wins: float | None
    """Of the largest prize. None if that is never claimed."""
    largest: Category
    """The hand whose prize is largest at the average meter. Of several, the strongest."""


def long_run(rules: Rules, chances: Mapping[Category, Fraction] | None = None) -> LongRun | None:
    """Given the chance of claiming with each hand, or else as dealt. None if there is no prize."""
    chances = AS_DEALT if chances is None else chances
    claims = tuple(
        (hand, chances[hand]) for hand in rules.prizes if lone_prize(hand, METER_CEILING, rules)
    )
    return _long_run(rules, claims) if rules.has_jackpot and claims else None


@lru_cache(maxsize=32)
def _long_run(rules: Rules, claims: _Claims) -> LongRun:
    fixed = of_meter = Fraction(0)
    for hand, chance in claims:
        if isinstance(prize := rules.prizes[hand], Share):
            of_meter += chance * prize.of_meter
        else:
            fixed += chance * prize

    added, room = rules.meter_cents_per_coin, METER_CEILING - rules.seed
    average: float | None
    if not added:
        paid, seeded, average = _averages(rules, claims, 0)
    elif of_meter:
        # A share is rounded down, so up to one more cent stays on the meter.
        reach = ceil(_REACH * (added + 1) / of_meter)
        paid, seeded, average = _averages(rules, claims, min(room, reach))
    else:
        paid, seeded = float(fixed), max(0.0, float(fixed - added))
        average = _averages(rules, claims, room)[2] if fixed > added else None

    meter = round(average or rules.seed) + added
    largest, chance = max(claims, key=lambda claim: lone_prize(claim[0], meter, rules))
    return LongRun(
        expected_return=paid / rules.stake,
        seeding_cost=seeded / rules.stake,
        hold=1 - paid / rules.stake,
        average_meter=average,
        coins_between_wins=float(1 / chance) if chance else None,
        largest=largest,
    )


def _averages(rules: Rules, claims: _Claims, top: int) -> tuple[float, float, float]:
    """A coin's prize, the house's top-up and the meter, which stays within `top` of its seed."""
    added, room = rules.meter_cents_per_coin, METER_CEILING - rules.seed
    points = grid(added, top)
    chances = [float(chance) for _, chance in claims]
    chances.append(float(1 - sum(chance for _, chance in claims)))

    moves: list[list[Move]] = []
    figures: list[tuple[float, float, float]] = []
    for below, point in pairwise([0, *points]):
        risen = min(point + added, room)
        prizes = [_prize(hand, risen, point - below, rules) for hand, _ in claims]
        ends = list(zip(chances, [*prizes, 0], strict=True))
        moves.append([(chance, min(max(0, risen - won), top)) for chance, won in ends])
        paid = sum(chance * won for chance, won in ends)
        seeded = sum(chance * max(0, won - risen) for chance, won in ends)
        figures.append((paid, seeded, point))

    weights = stationary(points, moves)
    paid, seeded, above_seed = (
        max(0.0, sum(weight * each for weight, each in zip(weights, figure, strict=True)))
        for figure in zip(*figures, strict=True)
    )
    return paid, seeded, rules.seed + above_seed


def _prize(hand: Category, above_seed: int, gap: int, rules: Rules) -> float:
    """At a point of the grid, which stands for `gap` meters."""
    meter = rules.seed + above_seed
    won, prize = lone_prize(hand, meter, rules), rules.prizes[hand]
    # Points are round numbers, so a share of one would lose too little to rounding down. It loses
    # the average instead, unless it leads back to the seed, from which meters are round too.
    if isinstance(prize, Share) and 0 < won < above_seed and gap > 1:
        part, whole = prize.of_meter.as_integer_ratio()
        return (meter * part - (whole - 1) / 2) / whole
    return won
