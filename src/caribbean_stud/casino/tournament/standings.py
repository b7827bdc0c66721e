"""Who is in a tournament, with what, and in which place."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Entrant:
    player: str
    chips: int
    """As the last hand left them, so that they tell nothing of a secret bet."""
    out_after: int | None = None
    """How many hands they lasted, if they are out."""
    removed: bool = False
    """It was a host who put them out."""


def places(entrants: Mapping[int, Entrant]) -> dict[int, int]:
    """By seat, best first. Equals share a place, and the next is skipped."""
    merits = {
        seat: (each.out_after is None, each.out_after or 0, each.chips)
        for seat, each in sorted(entrants.items())
    }
    ranked = sorted(merits, key=merits.__getitem__, reverse=True)
    return {seat: 1 + sum(other > merits[seat] for other in merits.values()) for seat in ranked}
