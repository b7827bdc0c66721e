"""`python -m benchmarks.load [SCENARIO...]` prints a Markdown table. It stops by itself."""

import asyncio
import gc
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import psutil
import uvloop

from benchmarks.load import casinos, crowd
from benchmarks.load.servers import (
    Server,
    allow_many_sockets,
    cpu_seconds,
    megabytes,
    serving,
    started,
)
from benchmarks.usage import usage
from tests.postgres import running_postgres

PER_SECOND, SECONDS = 200, 30
FLAT_OUT_COMMANDS = 70
"""For each table: five rounds."""
IDLE_SECONDS = 10
EXPLORERS = 8


@dataclass
class Scene:
    servers: list[Server]
    parties: list[crowd.Party]
    database: psutil.Process | None = None
    explorers: int = 0
    analyses: list[int] = field(default_factory=list)
    note: str = ""

    def cpu(self) -> float:
        """The analyst is left out: it serves no command."""
        database = [self.database, *self.database.children()] if self.database else []
        return cpu_seconds([*(server.process for server in self.servers), *database])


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


SCENARIOS: dict[str, tuple[str, Callable[[], AbstractContextManager[Scene]]]] = {
    "floor": ("The floor", floor),
    "sqlite": ("SQLite", sqlite),
    "odds": ("SQLite, `/odds` used hard", lambda: sqlite(explorers=EXPLORERS)),
    "100000": ("SQLite, 100,000 past rounds", lambda: sqlite(100_000)),
    "postgresql": ("PostgreSQL, two servers", postgresql),
}


async def explore(scene: Scene, pays: Iterator[int]) -> None:
    """Ask for the odds without a pause, never twice for the same rules."""
    with closing(crowd.Line(scene.servers[0].port)) as line:
        for pay in pays:
            status, answer = await line.post("/api/odds", {"pays": {"royal_flush": str(pay)}})
            if status == 200:
                scene.analyses.append(pay)
            elif status == 429:
                await asyncio.sleep(0.1)
            else:
                raise RuntimeError(f"The odds failed: {answer!r}")


async def measure(scene: Scene) -> Figures:
    ports, processes = zip(*((each.port, each.process) for each in scene.servers), strict=True)
    async with crowd.seated(scene.parties, ports) as tables, asyncio.TaskGroup() as tasks:
        await crowd.stagger(tables)
        gc.freeze()  # a pause of the client's must not count against a server
        pays = count(101)
        exploring = [tasks.create_task(explore(scene, pays)) for _ in range(scene.explorers)]
        before = scene.cpu()
        took = await crowd.paced(tables, PER_SECOND, SECONDS)
        busy = (scene.cpu() - before) / SECONDS

        before = scene.cpu()
        per_cpu_second = await crowd.flat_out(tables, FLAT_OUT_COMMANDS) / (scene.cpu() - before)
        for task in exploring:
            task.cancel()

        await asyncio.sleep(5)  # the last change to the meter is still reaching the tables
        before = scene.cpu()
        await asyncio.sleep(IDLE_SECONDS)
        return Figures(
            median=statistics.median(took),
            p99=statistics.quantiles(took, n=100)[98],
            busy=busy,
            per_cpu_second=per_cpu_second,
            idle=(scene.cpu() - before) / IDLE_SECONDS,
            megabytes=max(megabytes([process]) for process in processes),
            analyst=max(megabytes(process.children()) for process in processes),
        )


def main(names: Sequence[str]) -> None:
    allow_many_sockets()
    print("| | Median | p99 | × floor | CPU | Commands a CPU second | Of floor | Idle | MB |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|--:|")
    base, notes = None, []
    for name in dict.fromkeys(["floor", *(names or SCENARIOS)]):
        title, stage = SCENARIOS[name]
        with stage() as scene:
            ours = uvloop.run(measure(scene))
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
    main(sys.argv[1:])
