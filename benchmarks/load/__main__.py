"""`python -m benchmarks.load [--brief] [SCENARIO...]` prints a Markdown table, and stops."""

import argparse
import asyncio
import gc
import statistics
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import NamedTuple

import psutil
import uvloop

from benchmarks.load import casinos, crowd
from benchmarks.load.lines import Line
from benchmarks.load.servers import (
    Server,
    allow_many_sockets,
    cpu_seconds,
    megabytes,
    proxied,
    serving,
    started,
)
from benchmarks.usage import usage
from tests.postgres import running_postgres

PER_SECOND = 200
EXPLORERS = 8


class Length(NamedTuple):
    paced_seconds: int
    flat_out_commands: int
    """For each table. A round has 14."""
    idle_seconds: int


FULL, BRIEF = Length(30, 70, 10), Length(5, 14, 2)


@dataclass
class Scene:
    servers: list[Server]
    parties: list[crowd.Party]
    database: psutil.Process | None = None
    proxy: Server | None = None
    explorers: int = 0
    analyses: list[int] = field(default_factory=list)
    note: str = ""

    def cpu(self) -> float:
        """The analyst is left out: it serves no command."""
        database = [self.database, *self.database.children()] if self.database else []
        proxy = [self.proxy.process] if self.proxy else []
        return cpu_seconds([*(server.process for server in self.servers), *database, *proxy])


@dataclass
class Figures:
    median: float
    p99: float
    busy: float
    per_cpu_second: float
    idle: float
    megabytes: float
    analyst: float


@contextmanager
def floor() -> Iterator[Scene]:
    with started("benchmarks.load.floor") as server:
        yield Scene([server], [crowd.Party(str(n), [""] * 7) for n in range(casinos.TABLES)])


@contextmanager
def casino(database: str, servers: int = 1, past_rounds: int = 0) -> Iterator[Scene]:
    parties = casinos.prepare(database, past_rounds)
    with ExitStack() as running:
        scene = Scene([running.enter_context(serving(database)) for _ in range(servers)], parties)
        yield scene
    seconds, peak = usage("-m", "caribbean_stud", "audit", f"--database={database}")
    if past_rounds:
        size = Path(database).stat().st_size / 1e6
        scene.note = f"a {size:.0f} MB file, audited in {seconds:.0f} s and {peak:.0f} MB"


@contextmanager
def sqlite(past_rounds: int = 0, explorers: int = 0) -> Iterator[Scene]:
    with (
        tempfile.TemporaryDirectory() as folder,
        casino(str(Path(folder, "casino.db")), past_rounds=past_rounds) as scene,
    ):
        scene.explorers = explorers
        yield scene


@contextmanager
def postgresql() -> Iterator[Scene]:
    with running_postgres(durable=True) as postgres, casino(postgres.new_database(), 2) as scene:
        scene.database = psutil.Process(postgres.pid)
        yield scene


@contextmanager
def routed() -> Iterator[Scene]:
    with postgresql() as scene, proxied(scene.servers) as scene.proxy:
        yield scene


SCENARIOS: dict[str, tuple[str, Callable[[], AbstractContextManager[Scene]]]] = {
    "floor": ("The floor", floor),
    "sqlite": ("SQLite", sqlite),
    "odds": ("SQLite, `/odds` used hard", lambda: sqlite(explorers=EXPLORERS)),
    "100000": ("SQLite, 100,000 past rounds", lambda: sqlite(100_000)),
    "postgresql": ("PostgreSQL, two servers, the worst routing", postgresql),
    "routed": ("The same, with each table kept on one server", routed),
}


async def explore(scene: Scene, pays: Iterator[int]) -> None:
    """Ask for the odds without a pause, never twice for the same rules."""
    with closing(Line(scene.servers[0].port)) as line:
        for pay in pays:
            status, answer = await line.send("/api/odds", {"pays": {"royal_flush": str(pay)}})
            if status == 200:
                scene.analyses.append(pay)
            elif status == 429:
                await asyncio.sleep(0.1)
            else:
                raise RuntimeError(f"The odds failed: {answer!r}")


async def measure(scene: Scene, length: Length) -> Figures:
    seconds, commands, idle_seconds = length
    ports = [scene.proxy.port] if scene.proxy else [each.port for each in scene.servers]
    processes = [each.process for each in scene.servers]
    async with crowd.seated(scene.parties, ports) as tables, asyncio.TaskGroup() as tasks:
        await crowd.stagger(tables)
        gc.freeze()  # a pause of the client's must not count against a server
        pays = count(101)
        exploring = [tasks.create_task(explore(scene, pays)) for _ in range(scene.explorers)]
        before = scene.cpu()
        took = await crowd.paced(tables, PER_SECOND, seconds)
        busy = (scene.cpu() - before) / seconds

        before = scene.cpu()
        per_cpu_second = await crowd.flat_out(tables, commands) / (scene.cpu() - before)
        for task in exploring:
            task.cancel()

        await asyncio.sleep(5)  # the last change to the meter is still reaching the tables
        before = scene.cpu()
        await asyncio.sleep(idle_seconds)
        return Figures(
            median=statistics.median(took),
            p99=statistics.quantiles(took, n=100)[98],
            busy=busy,
            per_cpu_second=per_cpu_second,
            idle=(scene.cpu() - before) / idle_seconds,
            megabytes=max(megabytes([process]) for process in processes),
            analyst=max(megabytes(process.children()) for process in processes),
        )


def main(names: Sequence[str], length: Length) -> None:
    allow_many_sockets()
    print("| | Median | p99 | × floor | CPU | Commands a CPU second | Of floor | Idle | MB |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|--:|")
    base, notes = None, []
    for name in dict.fromkeys(["floor", *(names or SCENARIOS)]):
        title, stage = SCENARIOS[name]
        with stage() as scene:
            ours = uvloop.run(measure(scene, length))
        base = base or ours
        if scene.explorers:
            scene.note = f"{len(scene.analyses):,} analyses were answered"
        if scene.note:
            notes.append(f"- {title}: {scene.note}.")
        print(
            f"| {title} | {ours.median * 1e3:.1f} ms | {ours.p99 * 1e3:.1f} ms "
            f"| {ours.p99 / base.p99:.0f} | {ours.busy:.0%} | {ours.per_cpu_second:,.0f} "
            f"| {ours.per_cpu_second / base.per_cpu_second:.0%} | {ours.idle:.1%} "
            f"| {ours.megabytes:.0f} + {ours.analyst:.0f} |",
            flush=True,
        )
    print("", *notes, sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("scenarios", nargs="*", help=f"beside the floor: {', '.join(SCENARIOS)}")
    parser.add_argument("--brief", action="store_true", help="play for about a sixth as long")
    given = parser.parse_args()
    main(given.scenarios, BRIEF if given.brief else FULL)
