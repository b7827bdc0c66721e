"""Strategies, by name or as a user's function, turned into tables of decisions."""

from functools import cache

import numpy as np

from caribbean_stud.game.cards import RANKS
from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.settlement import Decision
from caribbean_stud.game.strategy import RULES_OF_THUMB, Strategy
from caribbean_stud.odds.compiler import Array
from caribbean_stud.odds.ladder import ladder


def decisions(strategy: str | Strategy) -> Array:
    """By level and the up card's rank: whether a rule of thumb calls."""
    return _named(strategy) if isinstance(strategy, str) else _ask(strategy)


@cache
def _named(name: str) -> Array:
    return _ask(RULES_OF_THUMB[name])


def _ask(strategy: Strategy) -> Array:
    # Four of a kind never meets its own rank, so the strategy is not asked about that.
    answers = [
        not hand[0] == hand[3] == up and _calls(strategy(hand, up))
        for hand in ladder().hands
        for up in RANKS
    ]
    return np.array(answers).reshape(-1, len(RANKS))


def _calls(answer: object) -> bool:
    if answer is True or answer is False:
        return answer
    if isinstance(answer, np.bool_):
        return bool(answer)
    if isinstance(answer, str) and answer in tuple(Decision):
        return answer == Decision.CALL
    raise RuleError(
        "bad_strategy",
        f"A strategy must return True, False, 'call' or 'fold', not {quoted(answer)}.",
    )
