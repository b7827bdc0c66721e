"""The strategies, by name."""

import re

from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.fullwidth import narrowed
from caribbean_stud.game.strategy import RULES_OF_THUMB, Strategy

OPTIMAL = "optimal"
STRATEGIES = (OPTIMAL, *RULES_OF_THUMB)


def checked_strategy(strategy: str | Strategy) -> str | Strategy:
    return strategy if callable(strategy) else parse_strategy(strategy)


def parse_strategy(text: str) -> str:
    """The name in `three-rules`, `Three Rules` or `A-K-J-8-3`."""
    for name in STRATEGIES:
        if isinstance(text, str) and _letters(text) == _letters(name):
            return name
    raise RuleError(
        "bad_strategy", f"{quoted(text)} is not a strategy. Choose from {', '.join(STRATEGIES)}."
    )


def _letters(text: str) -> str:
    return re.sub(r"[\s_-]", "", narrowed(text)).lower()
