"""Full tables of players, each with a socket, who play round after round."""

import asyncio
import random
import re
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass, field
from itertools import count, cycle
from uuid import uuid4

from websockets.asyncio.client import ClientConnection

from benchmarks.load.lines import Line, watching

_VERSION = re.compile(rb'"version":(\d+)')
_PATIENCE_SECONDS = 30


@dataclass
class Party:
    table: str
    tokens: list[str]
    round: int = 1


@dataclass
class Table:
    """With two servers, its sockets are spread over both and its commands alternate."""

    party: Party
    lines: Iterator[Line]
    seen: dict[ClientConnection, int] = field(default_factory=dict)
    news: asyncio.Event = field(default_factory=asyncio.Event)
    pushed: int = 0
    """Bytes, to all of its sockets."""

    def __post_init__(self) -> None:
        self._script = self._commands()

    async def command(self) -> None:
        """Send the next command, and wait for its answer and for all seven views."""
        token, command = next(self._script)
        path = f"/api/tables/{self.party.table}/commands"
        async with asyncio.timeout(_PATIENCE_SECONDS):
            view = await next(self.lines).ask(path, {"id": str(uuid4()), **command}, token)
            while min(self.seen.values()) < _version(view):
                self.news.clear()
                await self.news.wait()

    async def play(self, commands: int) -> None:
        for _ in range(commands):
            await self.command()

    async def listen(self, socket: ClientConnection) -> None:
        while True:
            push = await socket.recv(decode=False)
            self.pushed += len(push)
            if version := _version(push):  # a new meter alone has none
                self.seen[socket] = version
                self.news.set()

    def _commands(self) -> Iterator[tuple[str, dict[str, object]]]:
        tokens = self.party.tokens
        for round in count(self.party.round):
            for seat, token in enumerate(tokens):
                bet = {"ante": 500, "jackpot": seat % 2 == 0, "seed": uuid4().hex}
                yield token, {"type": "bet", "round": round, **bet}
            for seat, token in enumerate(tokens):
                yield token, {"type": "call" if (round + seat) % 2 else "fold", "round": round}


@asynccontextmanager
async def seated(parties: Sequence[Party], ports: Sequence[int]) -> AsyncIterator[list[Table]]:
    async with AsyncExitStack() as held:
        tables = []  # each party comes as if through a proxy, or one address would meet its limit
        for party in parties:
            lines = [held.enter_context(closing(Line(port))) for port in ports]
            table = Table(party, cycle(lines))
            for token, port in zip(party.tokens, cycle(ports)):
                socket = await held.enter_async_context(
                    watching(port, party.table, token, {"X-Forwarded-For": party.table})
                )
                table.seen[socket] = 0
                held.callback(asyncio.create_task(table.listen(socket)).cancel)
            tables.append(table)
        yield tables


async def stagger(tables: Sequence[Table]) -> None:
    """Put the tables at different points of a round, as real ones are."""
    steps = cycle(range(1, 2 * len(tables[0].party.tokens) + 1))
    await asyncio.gather(*(table.play(next(steps)) for table in tables))


async def paced(tables: Sequence[Table], per_second: float, seconds: int) -> list[float]:
    """Commands at random moments, and how long each took. Waiting behind a slow one counts."""
    period, start, took = len(tables) / per_second, time.perf_counter(), []

    async def play(table: Table, chance: random.Random) -> None:
        for turn in range(round(seconds / period)):
            due = start + (turn + chance.random()) * period
            if (early := due - time.perf_counter()) > 0:
                await asyncio.sleep(early)
                due = time.perf_counter()
            await table.command()
            took.append(time.perf_counter() - due)

    await asyncio.gather(*(play(table, random.Random(n)) for n, table in enumerate(tables)))
    return took


async def flat_out(tables: Sequence[Table], each: int) -> int:
    """Every table sends its next command as soon as the last is seen. Returns how many in all."""
    await asyncio.gather(*(table.play(each) for table in tables))
    return each * len(tables)


def _version(view: bytes) -> int:
    found = _VERSION.search(view)
    return int(found[1]) if found else 0
