"""The round amounts that a player steps through when choosing an ante."""

from functools import lru_cache

from caribbean_stud.game.money import MOST_MONEY, dollars

_SMALL = (1, 2, 3, 4, 5)
_EACH_TENFOLD = (10, 15, 20, 25, 30, 40, 50, 75)
_ROUND = [
    *map(dollars, _SMALL),
    *(dollars(n * 10**power) for power in range(len(str(MOST_MONEY))) for n in _EACH_TENFOLD),
]


@lru_cache(maxsize=256)
def ante_steps(least: int, most: int) -> tuple[int, ...]:
    """The round amounts between two limits, with the limits themselves, smallest first."""
    return tuple(sorted({least, most, *(ante for ante in _ROUND if least < ante < most)}))
