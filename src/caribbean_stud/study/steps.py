"""A long count as short steps, between which the analyst can answer other people.

A question that may take long is a `Count`. The swap's count serves many questions, so it is
taken first, as `Step`s that leave their results in the analyst's cache.
"""

import time
from collections.abc import Callable, Generator
from typing import Any, TypeVar

from caribbean_stud.game.cards import RANKS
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


def swap_steps(rules: Rules, ante: int, *, with_thumb: bool = False) -> list[Step]:
    """None for a game without the swap, which is counted at once."""
    works = [_best_play, *[_rules_of_thumb] * with_thumb] if rules.swap else []
    return [(work, rules, ante, up) for work in works for up in range(len(RANKS))]


def _best_play(rules: Rules, ante: int, up: int) -> None:
    from caribbean_stud.odds.exact import swaps

    swaps.best_counts(swaps.stakes_of(rules, ante), up)


def _rules_of_thumb(rules: Rules, ante: int, up: int) -> None:
    from caribbean_stud.odds.exact import swaps

    swaps.thumb_gains(swaps.stakes_of(rules, ante), up)
