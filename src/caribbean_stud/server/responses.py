"""Answers in JSON."""

from typing import Any

from fastapi import Response
from pydantic_core import to_json


def answer(content: Any, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    """It is typed where it is built, so FastAPI need not check it again."""
    return as_json(to_json(content), status, headers)


def as_json(
    text: str | bytes, status: int = 200, headers: dict[str, str] | None = None
) -> Response:
    return Response(text, status, headers, "application/json")
