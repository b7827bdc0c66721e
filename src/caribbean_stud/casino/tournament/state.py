"""What all the tables of a tournament have in common."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from caribbean_stud.casino.table.company import Company
from caribbean_stud.game.errors import RuleError

HANDS = range(1, 201)
USUAL_HANDS = 20
MOST_PEOPLE = 200

Stage = Literal["waiting", "playing", "finished"]


@dataclass(frozen=True)
class Tournament:
    hands: int = USUAL_HANDS
    name: str | None = None
    id: str = ""
    """Its first table's."""
    state: Stage = "waiting"
    number: int = 1
    """Each rematch is the next."""
    played: int = 0
    door_closed: bool = False
    host_gone: bool = False
    """They have given up a seat, or left the room waiting. One who has a seat is judged by that."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """By player, the names that a host has given. They hold only here."""

    # Counted over the room, so that one table's view needs no other table.
    players: int = 0
    tables: int = 1
    """Up to the last that is in use."""
    full: bool = False
    company: Company = field(default_factory=Company)

    def __post_init__(self) -> None:
        if self.hands not in HANDS:
            raise RuleError("bad_hands", f"A tournament has {HANDS[0]} to {HANDS[-1]} hands.")
