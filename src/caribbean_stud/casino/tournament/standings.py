"""Who is in a tournament, with what, and in which place."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import TypeVar

Key = TypeVar("Key")


@dataclass(frozen=True)
class Entrant:
    player: str
    chips: int
    """As the room's last hand left them, so that they tell nothing of a secret bet or result."""
    out_after: int | None = None
    """How many hands they lasted, if they are out."""
    removed: bool = False
    """It was a host who put them out."""
    place: int = 1
    gap: int | None = None
    """While they are in, the chips to the place above. A leader's is their lead, negated."""

    @property
    def merit(self) -> tuple[bool, int, int]:
        return self.out_after is None, self.out_after or 0, self.chips


def ranked(entrants: Mapping[Key, Entrant]) -> dict[Key, Entrant]:
    """Best first, each with their place. Equals share one, and the next is skipped."""
    order = sorted(entrants.items(), key=lambda each: each[1].merit, reverse=True)
    placed: dict[Key, Entrant] = {}
    rival = order[1][1].chips if len(order) > 1 and order[1][1].out_after is None else None
    for (still_in, _, chips), equals in groupby(order, lambda each: each[1].merit):
        place, gap = len(placed) + 1, rival - chips if still_in and rival is not None else None
        for key, each in equals:
            placed[key] = Entrant(each.player, chips, each.out_after, each.removed, place, gap)
        rival = chips
    return placed
