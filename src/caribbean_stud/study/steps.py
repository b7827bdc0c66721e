"""A long count as short steps, between which the analyst can answer other people."""

import time
from collections.abc import Callable, Generator
from typing import Any, TypeVar

from caribbean_stud.game.rules import Rules

T = TypeVar("T")

Count = Generator[None, None, T]
"""It yields wherever it can be put aside, and returns its answer."""
Step = tuple[Callable[[Rules, int, int], None], Rules, int, int]

STEP_SECONDS = 0.03

_put_aside: dict[int, Count[Any]] = {}


def advance(
    ticket: int, question: Callable[..., Any], arguments: tuple[object, ...]
) -> tuple[bool, Any]:
    """Work on a question for one step. Returns whether it is answered, and the answer."""
    count = _put_aside.pop(ticket, None) or question(*arguments)
    if not isinstance(count, Generator):
        return True, count
    until = time.monotonic() + STEP_SECONDS
    try:
        while time.monotonic() < until:
            next(count)
    except StopIteration as end:
        return True, end.value
    _put_aside[ticket] = count
    return False, None


def finish(count: object) -> Any:
    """A question's answer, with no pause."""
    try:
        while isinstance(count, Generator):
            next(count)
    except StopIteration as end:
        return end.value
    return count
