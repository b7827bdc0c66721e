"""The JSON that the routes take and give, besides commands and views."""

from typing import Annotated, Any

from fastapi import Body, Query, Response
from pydantic import BaseModel
from pydantic_core import to_json

from caribbean_stud.casino.commands import Command
from caribbean_stud.casino.views import Described, PostedRules

AnyCommand = Annotated[Command, Body(discriminator="type")]
PageSize = Annotated[int, Query(ge=1, le=200)]
Before = Annotated[int | None, Query(ge=0, lt=2**53, description="A round's `id`.")]


class NewPlayer(BaseModel):
    name: str = "Guest"


class NewName(BaseModel):
    name: str


class Me(Described):
    name: str
    balance: int
    """What is not on a table."""


class NewTable(Described):
    id: str


class House(Described):
    rules: PostedRules
    meter: int


class Invite(Described):
    url: str
    qr: str
    """The url as a QR code: a data URI of an SVG image."""
    local_only: bool
    """No other device can open it, because the server listens only on this computer."""


class Health(Described):
    ok: bool


class Refusal(Described):
    code: str
    """Stable, for programs."""
    message: str
    """In English, for people."""


def answer(content: Any, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    """It is typed where it is built, so FastAPI need not check it again."""
    return as_json(to_json(content), status, headers)


def as_json(
    text: str | bytes, status: int = 200, headers: dict[str, str] | None = None
) -> Response:
    return Response(text, status, headers, "application/json")
