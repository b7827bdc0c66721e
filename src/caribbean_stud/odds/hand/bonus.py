"""The 5+1 bonus, counted over every set of six cards."""

from dataclasses import dataclass
from fractions import Fraction

from caribbean_stud.game.extras import Bonus
from caribbean_stud.game.hands import Category
from caribbean_stud.odds.hand.frequencies import SIX_CARDS


@dataclass(frozen=True, slots=True)
class BonusLine:
    category: Category
    pays: int
    """To 1."""
    sets: int
    """Of six cards."""
    chance: Fraction


@dataclass(frozen=True, slots=True)
class BonusOdds:
    lines: tuple[BonusLine, ...]
    """Those that pay, strongest first."""
    expected_return: Fraction
    """The part of the bet that comes back, on average: 1 is a fair bet."""
    hit_chance: Fraction


def price_bonus(bonus: Bonus) -> BonusOdds:
    sets, total = SIX_CARDS, SIX_CARDS.total()
    lines = tuple(
        BonusLine(hand, pays, sets[hand], Fraction(sets[hand], total))
        for hand, pays in bonus.pays.items()
        if pays
    )
    returned = sum(line.sets * bonus.returned(line.category, 1) for line in lines)
    return BonusOdds(lines, Fraction(returned, total), Fraction(sum(n.sets for n in lines), total))
