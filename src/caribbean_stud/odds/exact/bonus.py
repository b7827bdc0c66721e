"""The 5+1 bonus, counted over every set of six cards."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np

from caribbean_stud.game.extras import Bonus
from caribbean_stud.game.hands import Category
from caribbean_stud.odds.compiler import Array
from caribbean_stud.odds.ladder import CATEGORIES, CHOOSE, RANK_KEYS, ladder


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
    sets, total = six_card_counts(), six_card_counts().total()
    lines = tuple(
        BonusLine(hand, pays, sets[hand], Fraction(sets[hand], total))
        for hand, pays in bonus.pays.items()
        if pays
    )
    returned = sum(line.sets * bonus.returned(line.category, 1) for line in lines)
    return BonusOdds(lines, Fraction(returned, total), Fraction(sum(n.sets for n in lines), total))


@cache
def six_card_counts() -> Counter[Category]:
    """By the best five. All are read as unsuited, and then those with a flush are moved up."""
    counts = np.zeros(len(CATEGORIES), np.int64)
    sixes = np.array([*combinations_with_replacement(range(13), 6)])
    copies = (sixes[:, :, None] == np.arange(13)).sum(axis=1)
    sixes, copies = sixes[copies.max(axis=1) <= 4], copies[copies.max(axis=1) <= 4]
    np.add.at(counts, _best(sixes, suited=False), CHOOSE[4, copies].prod(axis=1))

    all_in_suit = np.array([*combinations(range(13), 6)])
    five_in_suit = np.array(
        [(*five, other) for five in combinations(range(13), 5) for other in range(13)]
    )
    keys = RANK_KEYS[five_in_suit[:, :5]].sum(axis=1)
    for ranks, flush, ways in (
        (all_in_suit, _best(all_in_suit, suited=True), 4),
        (five_in_suit, ladder().categories[ladder().levels[1, keys]], 4 * 3),
    ):
        np.add.at(counts, _best(ranks, suited=False), -ways)
        np.add.at(counts, flush, ways)  # six cards with a flush make no full house
    return Counter(dict(zip(CATEGORIES, counts.tolist(), strict=True)))


def _best(sixes: Array, *, suited: bool) -> Array:
    keys = RANK_KEYS[sixes]
    levels = ladder().levels[int(suited), keys.sum(axis=1, keepdims=True) - keys]
    categories: Array = ladder().categories[levels.max(axis=1)]
    return categories
