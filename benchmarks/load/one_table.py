"""`python -m benchmarks.load.one_table [COMMIT]`: a command's cost, now and at a commit."""

import subprocess
import sys
import tempfile
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path
from uuid import uuid4

import httpx2
import uvloop

from benchmarks.load import crowd
from benchmarks.load.servers import Server, cpu_seconds, serving
from caribbean_stud.game.rules import SEATS
from caribbean_stud.server.guards.sessions import COOKIE

RELEASE = "e882647"
TURNS, ROUNDS = 8, 8
COMMANDS_A_ROUND = 2 * len(SEATS)


def gather(server: Server) -> crowd.Party:
    """Over HTTP, which every version speaks."""
    with httpx2.Client(base_url=f"http://127.0.0.1:{server.port}/api", trust_env=False) as http:
        table, tokens = "", []
        for seat in SEATS:
            http.cookies.clear()
            tokens.append(http.post("/players", json={"name": f"Guest {seat}"}).cookies[COOKIE])
            table = table or http.post("/tables").json()["id"]
            sit = {"id": str(uuid4()), "type": "sit"}
            http.post(f"/tables/{table}/commands", json=sit).raise_for_status()
    return crowd.Party(table, tokens)


async def measure(servers: list[Server]) -> list[tuple[float, float]]:
    """For each: CPU seconds for a command, and bytes to a page for a round. They take turns."""
    async with AsyncExitStack() as held:
        tables = []
        for server in servers:
            tables += await held.enter_async_context(crowd.seated([gather(server)], [server.port]))
            await tables[-1].play(COMMANDS_A_ROUND)
            tables[-1].pushed = 0
        before = [cpu_seconds([server.process]) for server in servers]
        for table in tables * TURNS:
            await table.play(ROUNDS * COMMANDS_A_ROUND)
        return [
            (
                (cpu_seconds([server.process]) - start) / (TURNS * ROUNDS * COMMANDS_A_ROUND),
                table.pushed / (TURNS * ROUNDS * len(SEATS)),
            )
            for server, start, table in zip(servers, before, tables, strict=True)
        ]


def main(commit: str = RELEASE) -> None:
    with ExitStack() as held:
        folder = Path(held.enter_context(tempfile.TemporaryDirectory()))
        source = subprocess.check_output(["git", "archive", commit, "src"])
        subprocess.run(["tar", "-x", "-C", folder], input=source, check=True)
        servers = [
            held.enter_context(serving(folder / "then.db", folder / "src")),
            held.enter_context(serving(folder / "now.db")),
        ]
        (cpu_then, bytes_then), (cpu, pushed) = uvloop.run(measure(servers))
    print(f"| One full table | Now | At {commit} | Ratio |\n|---|--:|--:|--:|")
    print(
        f"| CPU for a command | {cpu * 1e3:.2f} ms | {cpu_then * 1e3:.2f} ms "
        f"| 1/{cpu_then / cpu:.2f} |\n"
        f"| Pushed to a page for a round | {pushed / 1e3:.1f} KB | {bytes_then / 1e3:.1f} KB "
        f"| 1/{bytes_then / pushed:.1f} |"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
