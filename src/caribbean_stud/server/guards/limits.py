"""A limit on everything, in each server process. A whole party may share one address."""

import asyncio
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
        if (wait := self._take(key)) > 1e-6:
            self.give_back(key)
            raise TooMany(f"too_many_{self.what}", f"Too many {self.what}. Wait a moment.", wait)

    async def await_turn(self, key: str) -> None:
        """Spend, and wait where `spend` would refuse."""
        await asyncio.sleep(self._take(key))

    def give_back(self, key: str) -> None:
        self._rested_at[key] = self._rested_at.get(key, 0) - 1 / self.per_second

    @contextmanager
    def unless_right(self, key: str) -> Iterator[None]:
        """Spend for a guess, and give it back if nothing refuses it: a room shares an address."""
        self.spend(key)
        yield
        self.give_back(key)

    def _take(self, key: str) -> float:
        """Returns how many seconds too soon this is."""
        now = time.monotonic()
        self._rested_at[key] = max(self._rested_at.get(key, now), now) + 1 / self.per_second
        return self._rested_at[key] - now - self.burst / self.per_second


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
    reports: Rate = field(default_factory=lambda: Rate("reports", 600, per_second=10))
    guests: Rate = field(default_factory=lambda: Rate("guests", 1_200, per_second=2))
    """For each address, as are `tables` and `links`."""
    tables: Rate = field(default_factory=lambda: Rate("tables", 300, per_second=1))
    links: Rate = field(default_factory=lambda: Rate("links", 30, per_second=0.5))
    """Wrong tries at a link or a lasting code."""
    codes: Rate = field(default_factory=lambda: Rate("codes", 30, per_second=1))
    """Wrong short codes."""
    guesses: Rate = field(default_factory=lambda: Rate("codes", 300, per_second=20))
    """A right short code is never refused, so only a wait can slow whoever tries them all."""
    player_sockets: Capacity = field(default_factory=lambda: Capacity("sockets", 32))
    stranger_sockets: Capacity = field(default_factory=lambda: Capacity("sockets", 500))
    """For each address. A whole room may watch one table before any of them is a player."""
    table_sockets: Capacity = field(default_factory=lambda: Capacity("sockets", 500))
    address_sockets: Capacity = field(default_factory=lambda: Capacity("sockets", 2_000))
    sockets: Capacity = field(default_factory=lambda: Capacity("sockets", CONNECTIONS // 2))
