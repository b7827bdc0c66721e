"""A tournament at one moment: who is in it, with what, and in which place."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from caribbean_stud.game.errors import RuleError

HANDS = range(1, 201)
USUAL_HANDS = 20

Stage = Literal["waiting", "playing", "finished"]


@dataclass(frozen=True)
class Entrant:
    player: str
    chips: int
    """As the last hand left them, so that they tell nothing of a secret bet."""
    out_after: int | None = None
    """How many hands they lasted, if they are out."""


@dataclass(frozen=True)
class Tournament:
    hands: int = USUAL_HANDS
    state: Stage = "waiting"
    number: int = 1
    """Each rematch is the next."""
    played: int = 0
    entrants: Mapping[int, Entrant] = field(default_factory=dict)
    """By seat, from the start."""

    def __post_init__(self) -> None:
        if self.hands not in HANDS:
            raise RuleError("bad_hands", f"A tournament has {HANDS[0]} to {HANDS[-1]} hands.")

    @property
    def still_in(self) -> list[int]:
        return [seat for seat, entrant in self.entrants.items() if entrant.out_after is None]

    @property
    def is_decided(self) -> bool:
        """Someone who entered alone plays on."""
        return self.played == self.hands or len(self.still_in) < min(2, len(self.entrants))


def places(entrants: Mapping[int, Entrant]) -> dict[int, int]:
    """By seat, best first. Equals share a place, and the next is skipped."""
    merits = {
        seat: (each.out_after is None, each.out_after or 0, each.chips)
        for seat, each in sorted(entrants.items())
    }
    ranked = sorted(merits, key=merits.__getitem__, reverse=True)
    return {seat: 1 + sum(other > merits[seat] for other in merits.values()) for seat in ranked}
