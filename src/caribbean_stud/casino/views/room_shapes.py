"""What may be seen of a tournament's whole room, and of how it ended."""

from typing import Literal, TypedDict

from caribbean_stud.casino.views.shapes import (
    Clock,
    Entrant,
    Person,
    Removed,
    Status,
    TournamentProgress,
)
from caribbean_stud.game.hands import Category

TableStage = Literal["betting", "deciding", "settled", "idle"]


class RoomEntrant(Entrant):
    table: int
    """From 1."""
    number: int
    """Their seat, counted on through the room: 8 is the first seat of the second table."""


class TableProgress(TypedDict):
    number: int
    stage: TableStage
    """Idle before the start, after the end, and with nobody still in."""
    playing: int
    """How many have a part in this hand."""
    bet: int
    decided: int
    clock: Clock | None


class Moment(TypedDict):
    number: int
    """Whose it was, as in the standings."""
    cards: list[str]
    category: Category
    prize: int
    net: int


class ConsoleSeat(Person):
    host: bool
    away: bool
    status: Status
    awaited: bool


class ConsoleTable(TypedDict):
    number: int
    id: str
    """Where to send a command that names one of these seats."""
    seats: list[ConsoleSeat]
    removed: list[Removed]


class RoomView(TournamentProgress):
    currency: str
    paused: bool
    standings: list[RoomEntrant]
    """Best first. Until the start, whoever is seated."""
    tables: list[TableProgress]
    moment: Moment | None
    """The best of the last hand: its largest prize, or else its largest win."""
    console: list[ConsoleTable] | None
    """Only for a host."""
    your_table: str | None
    """The id of the table where you sit, or that has removed you."""
    your_number: int | None
    """Yours in the standings."""


class Finisher(RoomEntrant):
    course: list[int]
    """Their chips at the start, and after each hand up to their last."""


class Result(TypedDict):
    at: float
    """Seconds since 1970."""
    name: str | None
    currency: str
    hands: int
    played: int
    standings: list[Finisher]
