"""The JSON that the routes take and give, besides commands and views."""

from typing import Annotated, TypedDict
from uuid import UUID

from fastapi import Body, Query
from pydantic import BaseModel, Field, StrictBool

from caribbean_stud.app.casino import RECENT_ROUNDS
from caribbean_stud.casino.bounds import Whole
from caribbean_stud.casino.table.commands import Command
from caribbean_stud.casino.tournament.state import USUAL_HANDS

AnyCommand = Annotated[Command, Body(discriminator="type")]
Screen = Annotated[bool, Query(description="For a shared screen: ignore the cookie.")]


class NewPlayer(BaseModel):
    name: str = "Guest"


class NewName(BaseModel):
    name: str


class RoundAt(BaseModel):
    table: Annotated[str, Field(pattern="^[a-z2-7]{24}$")]
    round: Whole


class Seen(BaseModel):
    rounds: Annotated[list[RoundAt], Field(min_length=1, max_length=RECENT_ROUNDS)]


class TournamentWanted(BaseModel):
    hands: Whole = USUAL_HANDS
    coach: StrictBool = False
    name: Annotated[str | None, Field(description="The event's, for every screen.")] = None


class TableWanted(BaseModel):
    """With neither a preset nor rules, it has the server's."""

    preset: str | None = None
    rules: Annotated[str | None, Field(description="The text of a rules file.")] = None
    tournament: TournamentWanted | None = None


class NewTable(TypedDict):
    id: str


class Progress(BaseModel, use_attribute_docstrings=True):
    progress: float
    """The part of a long count that is done. Ask again, and it goes on."""
    compiling: bool
    """The analyst is starting, which takes up to a minute in a new installation."""


class Link(TypedDict):
    url: str
    qr: str
    """The url as a QR code: a data URI of an SVG image."""


class Invite(Link):
    others: list[Link]
    """By this computer's other networks, should a phone not reach the first."""
    local_only: bool
    """No other device can open it, because the server listens only on this computer."""


class TableInvite(Invite):
    code: str | None
    """To read aloud, for `POST /api/join`. A finished tournament has none until its rematch."""


class ShortCode(BaseModel):
    code: Annotated[str, Field(description="In any letter case and spacing.")]


class LinkWanted(BaseModel):
    table: Annotated[str | None, Field(description="Where the link is to lead.")] = None


class MoveLink(Invite):
    token: str
    seconds: int
    """How long it lasts."""


class LastingCode(TypedDict):
    code: str
    """Only its hash is kept, so it cannot be given again."""


class Claim(BaseModel):
    token: Annotated[str, Field(description="A link's token, or a lasting code.")]
    keep: Annotated[StrictBool, Field(description="Leave their other browsers signed in.")] = False
    id: Annotated[UUID | None, Field(description="Sent again with it, a link works again.")] = None


class SignOut(BaseModel):
    hand_back: Annotated[
        StrictBool, Field(description="Leave signed in whoever this browser was before.")
    ] = False


class LinkPreview(TypedDict):
    name: str
    table: str | None
    already: bool
    """The caller is that player."""
    browsers: int
    """How many others are signed in as them."""


class Health(TypedDict):
    ok: bool


class Refusal(BaseModel):
    code: Annotated[str, Field(description="Stable, for programs.")]
    message: Annotated[str, Field(description="In English, for people.")]


class FormRefusal(Refusal):
    fields: Annotated[dict[str, str], Field(description="A code for each field at fault.")] = {}
