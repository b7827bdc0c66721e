"""The round amounts that a player steps through when choosing a bet."""

from functools import lru_cache

from caribbean_stud.game.money import MOST_MONEY

_EACH_TENFOLD = (10, 15, 20, 25, 30, 40, 50, 75)
_ROUND = [1, 2, 3, 4, 5]
_ROUND += [n * 10**power for power in range(len(str(MOST_MONEY))) for n in _EACH_TENFOLD]


@lru_cache(maxsize=256)
def round_amounts(least: int, most: int, step: int) -> tuple[int, ...]:
    """The round numbers of steps between two limits, with the limits themselves, smallest first."""
    return tuple(sorted({least, most, *(n * step for n in _ROUND if least < n * step < most)}))
