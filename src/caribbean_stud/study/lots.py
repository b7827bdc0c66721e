"""Chance that a link can rest on: the same draws in every version of Python."""

from collections.abc import Sequence
from hashlib import sha256
from itertools import count
from typing import TypeVar

T = TypeVar("T")


class Lots:
    """Draws as `random.Random` does, whose own methods may change from one release to the next."""

    def __init__(self, name: str) -> None:
        self._draws = (int.from_bytes(sha256(f"{name} {n}".encode()).digest()) for n in count())

    def randint(self, least: int, most: int) -> int:
        return least + next(self._draws) % (most - least + 1)

    def random(self) -> float:
        return self.randint(0, 2**32 - 1) / 2**32

    def choice(self, among: Sequence[T]) -> T:
        return among[self.randint(0, len(among) - 1)]

    def sample(self, among: Sequence[T], size: int) -> list[T]:
        left = list(among)
        return [left.pop(self.randint(0, len(left) - 1)) for _ in range(size)]
