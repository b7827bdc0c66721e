"""The time by which tables keep their clocks and seats. It passes only while people can play.

A server notes it in the database about once a second, and it runs no more than `LONGEST_GAP` past
the last such note. So it stands still for a stopped server, a closed laptop or a full disk, and
the system's date is never asked. Servers that share a database all take up the latest note.
"""

import time
from collections.abc import Callable
from threading import Lock

NOTE_EVERY = 1.0
LONGEST_GAP = 2.0


class PlayClock:
    def __init__(
        self, steady: Callable[[], float] = time.monotonic, longest_gap: float = LONGEST_GAP
    ) -> None:
        self._steady, self._longest_gap = steady, longest_gap
        self._noted, self._noting = (0.0, steady()), Lock()
        self.resumed_at = 0.0
        """When it last stood still."""

    def start(self, noted: float) -> None:
        self._noted, self.resumed_at = (noted, self._steady()), noted

    def now(self) -> float:
        noted, at = self._noted
        return noted + min(self._steady() - at, self._longest_gap)

    @property
    def since_noted(self) -> float:
        return self._steady() - self._noted[1]

    @property
    def running(self) -> bool:
        return self.since_noted <= self._longest_gap

    def note(self, store: Callable[[float], float]) -> None:
        """`store` commits a time, and returns the latest that any server has."""
        with self._noting:
            running, ours, at = self.running, self.now(), self._steady()
            latest = store(ours)
            if not running:
                self.resumed_at = latest
            self._noted = (latest, self._steady()) if latest > ours else (ours, at)
