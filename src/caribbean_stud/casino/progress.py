"""How long work says how far it has come."""

from collections.abc import Callable

Progress = Callable[[str, float], None]
"""Takes what is being done, and the part of it that is."""


def unwatched(doing: str, part: float) -> None:
    pass
