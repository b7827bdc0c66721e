"""`python -m benchmarks.load.capacity`: the most players that one server holds at a human pace."""

import gc
import statistics
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

import uvloop

from benchmarks.load import casinos, crowd
from benchmarks.load.servers import Server, allow_many_sockets, cpu_seconds, megabytes, serving
from caribbean_stud.game.rules import SEATS
from caribbean_stud.server.guards.limits import Limits

ROUND_SECONDS = 30
SLOWEST_P99 = 0.25
MOST_TABLES = Limits().sockets.most // len(SEATS)
STEPS = [MOST_TABLES * eighths // 8 for eighths in (2, 4, 5, 6, 7, 8)]


async def climb(server: Server, parties: list[crowd.Party]) -> int:
    """Add tables, a round at a time, until they are too slow. Returns the most that were not."""
    tables, held_up = list[crowd.Table](), 0
    async with AsyncExitStack() as held:
        for count in STEPS:
            seated = crowd.seated(parties[len(tables) : count], [server.port])
            await crowd.stagger(new := await held.enter_async_context(seated))
            tables += new
            gc.freeze()  # a pause of the client's must not count against the server
            per_second, before = (
                2 * len(SEATS) * count / ROUND_SECONDS,
                cpu_seconds([server.process]),
            )
            took = await crowd.paced(tables, per_second, ROUND_SECONDS)
            busy = (cpu_seconds([server.process]) - before) / ROUND_SECONDS
            p99 = statistics.quantiles(took, n=100)[98]
            print(
                f"| {count * len(SEATS):,} | {per_second:.0f} | {p99 * 1e3:.0f} ms | {busy:.0%} "
                f"| {megabytes([server.process]):.0f} |",
                flush=True,
            )
            if p99 > SLOWEST_P99:
                break
            held_up = count
    return held_up


def main() -> None:
    allow_many_sockets()
    print("| Players | Commands a second | p99 | CPU | MB |\n|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        parties = casinos.prepare(database := str(Path(folder, "casino.db")), count=MOST_TABLES)
        with serving(database) as server:
            tables = uvloop.run(climb(server, parties))
    print(f"\nOne server holds {tables * len(SEATS):,} players.")


if __name__ == "__main__":
    main()
