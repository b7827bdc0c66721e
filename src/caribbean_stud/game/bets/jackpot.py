"""Paying the progressive jackpot, and sharing it."""

from collections.abc import Mapping
from dataclasses import dataclass

from caribbean_stud.game.hands import Category
from caribbean_stud.game.money import MOST_MONEY, Share
from caribbean_stud.game.rules import Rules

METER_CEILING = MOST_MONEY
"""A table's meter stops here, and what coins would add goes to the house."""


@dataclass(frozen=True, slots=True)
class Payout:
    prizes: Mapping[int, int]
    """By seat."""
    reseed: int
    """What the house adds to pay the prizes and leave the meter at its seed."""
    meter: int


def pay_jackpot(claims: Mapping[int, Category], meter: int, rules: Rules) -> Payout:
    """Pay one round's claims, by seat: shares of the meter, weakest first, then fixed prizes."""
    prizes: dict[int, int] = {}
    hands = sorted(set(claims.values()))
    for hand in sorted(hands, key=lambda hand: not isinstance(rules.prizes[hand], Share)):
        holders = [seat for seat, held in claims.items() if held is hand]
        prize = rules.prizes[hand]
        if isinstance(prize, Share):
            each = meter * prize.of_meter // len(holders)  # odd cents stay on the meter
        else:
            each = prize // len(holders) if rules.share_fixed_prizes else prize
        prizes |= dict.fromkeys(holders, each)
        meter -= each * len(holders)
    reseed = max(0, rules.seed - meter)
    return Payout(prizes, reseed, meter + reseed)


def lone_prize(category: Category, meter: int, rules: Rules) -> int:
    """What a hand wins when nobody else has a claim."""
    return pay_jackpot({1: category}, meter, rules).prizes[1]


def forfeited_prize(category: Category, coin: bool, meter: int, rules: Rules) -> int:
    """The prize that a call collects and a fold does not, for a hand with or without the coin."""
    at_stake = coin and rules.prizes[category] and not rules.pays_after_fold
    return lone_prize(category, meter, rules) if at_stake else 0
