"""A long run cut into pieces, each with its own seed, so that workers cannot change the result."""

import os
import secrets
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

import numpy as np
from numpy.random import SeedSequence

from caribbean_stud.game.errors import RuleError, quoted

MOST_ROUNDS = 10**13
MOST_WORKERS = 256

T = TypeVar("T")
Progress = Callable[[int], object]
"""Told how many rounds have been played so far."""


def whole(name: str, number: object, least: int, most: int) -> int:
    """A count, which may be written 1e8."""
    if (
        isinstance(number, int | float | np.integer)
        and not isinstance(number, bool)
        and least <= number <= most
        and number == int(number)
    ):
        return int(number)
    raise RuleError(
        f"bad_{name}",
        f"The {name} must be a whole number from {least:,} to {most:,}, not {quoted(number)}.",
    )


def checked_seed(seed: int | None) -> int:
    """The seed, or else a new one that is short enough to type again."""
    return secrets.randbelow(10**12) if seed is None else whole("seed", seed, 0, 2**64 - 1)


def checked_workers(workers: int | None) -> int:
    if workers is None:
        return min(os.cpu_count() or 1, MOST_WORKERS)
    return whole("workers", workers, 1, MOST_WORKERS)


def in_pieces(
    work: Callable[[SeedSequence, int], T], total: int, pieces: int, seed: int, workers: int
) -> Iterator[T]:
    """`work(seed, size)` for nearly equal pieces of `total`, in order. Few are held at a time."""

    def do(piece: int) -> T:
        size = (piece + 1) * total // pieces - piece * total // pieces
        return work(SeedSequence(seed, spawn_key=[piece]), size)

    yield do(0)  # any compiling is done in this thread, where Ctrl-C reaches it
    if workers == 1:
        yield from map(do, range(1, pieces))
        return
    pool = ThreadPoolExecutor(workers)
    waiting: deque[Future[T]] = deque()
    try:
        for piece in range(1, pieces):
            waiting.append(pool.submit(do, piece))
            if len(waiting) > 2 * workers + 8:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
