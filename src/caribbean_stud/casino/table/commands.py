"""What a player can ask of a table. Amounts are in its currency's smallest unit."""

from dataclasses import dataclass
from typing import Literal, NamedTuple
from uuid import UUID

from caribbean_stud.casino.bounds import Switch, Whole

Action = Literal[
    "sit", "bet", "pass", "swap", "call", "fold", "leave", "top_up",
    "configure", "add_bot", "remove_bot", "remove_player", "free_seat", "readmit",
    "pause", "resume", "start", "rematch", "rename", "close_door", "open_door",
]  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class _Command:
    __pydantic_config__ = {"use_attribute_docstrings": True}  # noqa: RUF012

    id: UUID
    """Made by the client. Sent again, the command succeeds and does nothing more."""


@dataclass(frozen=True, kw_only=True)
class Sit(_Command):
    """Take a seat, 1 to 7, or any. For someone who has one it says "I am back".

    A tournament fills its tables in order, and the answer is a view of the one where you sit.
    """

    type: Literal["sit"]
    seat: Whole | None = None


@dataclass(frozen=True, kw_only=True)
class Bet(_Command):
    """Ante, perhaps with side bets. The prices of the call and of any swap are set aside too."""

    type: Literal["bet"]
    round: Whole
    ante: Whole
    jackpot: Switch = False
    bonus: Whole = 0
    """On the 5+1 bonus."""
    seed: str | None = None
    """Any text. It is mixed into the shuffle."""
    commitment: str | None = None
    """Refuse with `wrong_round` unless this is still the table's, which a restore changes."""


@dataclass(frozen=True, kw_only=True)
class Pass(_Command):
    """Sit this round out, so that nobody waits."""

    type: Literal["pass"]
    round: Whole


@dataclass(frozen=True, kw_only=True)
class Swap(_Command):
    """Give up one card for another, once and before deciding."""

    type: Literal["swap"]
    round: Whole
    card: str


@dataclass(frozen=True, kw_only=True)
class Decide(_Command):
    type: Literal["call", "fold"]
    round: Whole


@dataclass(frozen=True, kw_only=True)
class Leave(_Command):
    """Give up the seat. A bet not yet dealt is returned; a hand is played as a time-out.

    A tournament keeps the seat and plays its chips, until they sit again or it ends.
    """

    type: Literal["leave"]
    once_decided: Switch = False
    """Refuse with `undecided` instead of playing a hand as a time-out."""
    decision: Literal["call", "fold"] | None = None
    """How to play the hand of `round` on the way out, which even a pause allows."""
    round: Whole | None = None


@dataclass(frozen=True, kw_only=True)
class TopUp(_Command):
    """More play money, for someone who cannot afford this table's smallest bet."""

    type: Literal["top_up"]


@dataclass(frozen=True, kw_only=True)
class Configure(_Command):
    """The host's settings. What is left out stays; new limits wait for a round without bets."""

    type: Literal["configure"]
    min_ante: Whole | None = None
    max_ante: Whole | None = None
    betting_seconds: Whole | None = None
    deciding_seconds: Whole | None = None
    coach: Switch | None = None


@dataclass(frozen=True, kw_only=True)
class AddBot(_Command):
    type: Literal["add_bot"]
    seat: Whole | None = None


@dataclass(frozen=True, kw_only=True)
class AboutSeat(_Command):
    seat: Whole
    name: str | None = None
    """Refuse with `wrong_person` unless this is who sits there."""


@dataclass(frozen=True, kw_only=True)
class Removal(AboutSeat):
    """It may play the hand of whoever sits there."""


@dataclass(frozen=True, kw_only=True)
class RemoveBot(Removal):
    type: Literal["remove_bot"]


@dataclass(frozen=True, kw_only=True)
class RemovePlayer(Removal):
    """They leave as if by choice, are out of any tournament, and cannot sit until readmitted."""

    type: Literal["remove_player"]


@dataclass(frozen=True, kw_only=True)
class FreeSeat(Removal):
    """Of someone who is away, even whoever opened the table. They may sit again."""

    type: Literal["free_seat"]


@dataclass(frozen=True, kw_only=True)
class Readmit(_Command):
    """Undo a removal. In a tournament that is still running they have their chips and place."""

    type: Literal["readmit"]
    ticket: str
    """From the view's `removed`."""


@dataclass(frozen=True, kw_only=True)
class Pause(_Command):
    """While paused nobody bets or decides. A clock starts afresh on resuming."""

    type: Literal["pause", "resume"]


@dataclass(frozen=True, kw_only=True)
class Start(_Command):
    """Begin the tournament, with whoever is seated."""

    type: Literal["start"]


@dataclass(frozen=True, kw_only=True)
class Rematch(_Command):
    """After a tournament: the same seats and fresh chips, waiting for a `start`."""

    type: Literal["rematch"]


@dataclass(frozen=True, kw_only=True)
class Rename(AboutSeat):
    """Give a person another name, which holds only in this tournament."""

    type: Literal["rename"]
    to: str


@dataclass(frozen=True, kw_only=True)
class Door(_Command):
    """While a tournament's door is closed, nobody new can sit."""

    type: Literal["close_door", "open_door"]


_Playing = Sit | Bet | Pass | Swap | Decide | Leave | TopUp
_Seating = AddBot | RemoveBot | RemovePlayer | FreeSeat | Readmit
Command = _Playing | _Seating | Configure | Pause | Start | Rematch | Rename | Door


class Order(NamedTuple):
    """A command, with the table that it is for and the player that it is from."""

    table: str
    player: str
    command: Command
