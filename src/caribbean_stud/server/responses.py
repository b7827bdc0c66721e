"""Answers in JSON. They are typed where they are built, so FastAPI need not check them again."""

import json

import orjson
from fastapi import Response

from caribbean_stud.casino.views.room_shapes import RoomView
from caribbean_stud.casino.views.shapes import View


def answer(content: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    """Of any integer and any text, even half of a surrogate pair that is quoted back."""
    return Response(json.dumps(content, separators=(",", ":")), status, headers, "application/json")


def view_answer(view: View | RoomView) -> Response:
    """The answer to every command, written in a tenth of the time."""
    return Response(orjson.dumps(view), media_type="application/json")
