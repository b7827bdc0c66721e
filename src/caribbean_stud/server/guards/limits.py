"""A limit on everything, in each server process. A whole party may share one address."""

import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from cachetools import LRUCache

from caribbean_stud.game.errors import RuleError

CONNECTIONS = 450 if sys.platform == "win32" else 8_000  # there, `select` takes only 512
HEAD_BYTES = 32 * 1024
ADDRESS_BYTES = 8 * 1024
ARRIVAL_SECONDS = 15
UNREAD_SECONDS = 60
PIPELINED = 100
COMPILING_SECONDS = 180
ANALYSIS_SECONDS = 15
PROGRESS_SECONDS = 0.3
STARTING_SECONDS = 3
SOCKET_BYTES_A_SECOND = 4 * 1024
BODY_BYTES = 16 * 1024
NESTING = 8
SOCKET_MESSAGE_BYTES = 1024
_REMEMBERED = 20_000


class TooMany(RuleError):
    def __init__(self, code: str, message: str, wait: float) -> None:
        super().__init__(code, message)
        self.wait = wait


@dataclass
class Rate:
    """`burst` at once, then `per_second`, for each key."""

    what: str
    burst: int
    per_second: float
    _rested_at: LRUCache[str, float] = field(default_factory=lambda: LRUCache(_REMEMBERED))

    def spend(self, key: str) -> None:
        now = time.monotonic()
        rested_at = max(self._rested_at.get(key, now), now) + 1 / self.per_second
        wait = rested_at - now - self.burst / self.per_second
        if wait > 1e-6:
            raise TooMany(f"too_many_{self.what}", f"Too many {self.what}. Wait a moment.", wait)
        self._rested_at[key] = rested_at

    @contextmanager
    def unless_right(self, key: str) -> Iterator[None]:
        """Spend for a guess, and give it back if nothing refuses it: a room shares an address."""
        self.spend(key)
        yield
        self._rested_at[key] = self._rested_at.get(key, 0) - 1 / self.per_second


@dataclass
class Capacity:
    """At most `most` at a time, for each key."""

    what: str
    most: int
    _held: Counter[str] = field(default_factory=Counter)

    @contextmanager
    def hold(self, key: str = "") -> Iterator[None]:
        if self._held[key] >= self.most:
            raise TooMany(f"too_many_{self.what}", f"Too many {self.what} at once.", wait=1)
        self._held[key] += 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]


@dataclass
class Limits:
    commands: Rate = field(default_factory=lambda: Rate("commands", 600, per_second=100))
    """For each player, as is `reports`."""
    reports: Rate = field(default_factory=lambda: Rate("reports", 120, per_second=10))
    guests: Rate = field(default_factory=lambda: Rate("guests", 1_200, per_second=2))
    """For each address, as are `tables` and `links`."""
    tables: Rate = field(default_factory=lambda: Rate("tables", 300, per_second=1))
    links: Rate = field(default_factory=lambda: Rate("links", 30, per_second=0.5))
    """Wrong tries at a link or a code."""
    player_sockets: Capacity = field(default_factory=lambda: Capacity("sockets", 32))
    """Those who are not players count by address."""
    table_sockets: Capacity = field(default_factory=lambda: Capacity("sockets", 100))
    address_sockets: Capacity = field(default_factory=lambda: Capacity("sockets", 2_000))
    sockets: Capacity = field(default_factory=lambda: Capacity("sockets", CONNECTIONS // 2))
