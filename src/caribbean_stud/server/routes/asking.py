"""Putting a question to the analyst for a caller, who may prefer to hear how it is going."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar, overload

from fastapi import Request, Response

from caribbean_stud.server.guards import sessions
from caribbean_stud.server.responses import answer
from caribbean_stud.server.routes import protocol
from caribbean_stud.server.routes.context import context
from caribbean_stud.study.steps import Count, Step

T = TypeVar("T")

MAY_BE_SLOW: dict[int | str, dict[str, Any]] = {202: {"model": protocol.Progress}}


async def not_yet(request: Request, impatient: bool, steps: Sequence[Step] = ()) -> Response | None:
    """Take the steps. For the impatient, the answer is a 202 while there is still a wait."""
    analyst = context(request).analyst
    if impatient and not await analyst.is_ready():
        return answer({"progress": 0, "compiling": True}, 202)
    done = await analyst.prepare(sessions.address(request), steps, patient=not impatient)
    return answer({"progress": done, "compiling": False}, 202) if done < 1 else None


@overload
async def ask(request: Request, question: Callable[..., Count[T]], *arguments: Hashable) -> T: ...
@overload
async def ask(request: Request, question: Callable[..., T], *arguments: Hashable) -> T: ...
async def ask(request: Request, question: Callable[..., Any], *arguments: Hashable) -> Any:
    return await context(request).analyst.ask(sessions.address(request), question, *arguments)
