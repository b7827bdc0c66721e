"""`python -m benchmarks.load.burst [--postgresql]`: a whole room acts at once, from one address."""

import argparse
import asyncio
import gc
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    aclosing,
    asynccontextmanager,
    contextmanager,
)
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from uuid import uuid4

import psutil
import uvloop

from benchmarks.load import casinos, crowd
from benchmarks.load.phones import Phone
from benchmarks.load.servers import allow_many_sockets, cpu_seconds, proxied, serving, started
from tests.postgres import running_postgres

FEW, MANY = 20, 200
HANDS, HAND_SECONDS = 10, 1.25
HANDS_BESIDE_A_TABLE = 3
PAUSE_SECONDS = 0.1
PATIENCE_SECONDS = 300


@dataclass
class Venue:
    port: int
    processes: Callable[[], list[psutil.Process]]
    neighbours: list[crowd.Party]
    """An ordinary table for each room."""


@dataclass
class Figures:
    joining: float = 0
    after_the_last: list[float] = field(default_factory=list)
    after_all_at_once: list[float] = field(default_factory=list)
    relay: list[float] = field(default_factory=list)
    cpu: float = 0
    received: float = 0
    ending: float = 0
    requests: int = 0
    neighbour: dict[str, list[float]] = field(default_factory=dict)


@contextmanager
def on_sqlite() -> Iterator[Venue]:
    with tempfile.TemporaryDirectory() as folder:
        neighbours = casinos.prepare(database := str(Path(folder, "casino.db")), count=2)
        with serving(database) as server:
            yield Venue(server.port, lambda: [server.process], neighbours)


@contextmanager
def on_postgresql() -> Iterator[Venue]:
    with running_postgres(durable=True) as postgres:
        neighbours = casinos.prepare(database := postgres.new_database(), count=2)
        with serving(database) as one, serving(database) as two, proxied([one, two]) as proxy:
            main = psutil.Process(postgres.pid)
            processes = [one.process, two.process, proxy.process, main]
            yield Venue(proxy.port, lambda: [*processes, *main.children()], neighbours)


async def at_once(acts: Iterable[Awaitable[object]]) -> float:
    """How long they take."""
    start = time.perf_counter()
    await asyncio.gather(*acts)
    return time.perf_counter() - start


async def until_standings(phones: Sequence[Phone], hand: int, *acts: Awaitable[object]) -> float:
    start = time.perf_counter()
    await at_once(acts)
    return max([await phone.standings_at(hand) for phone in phones]) - start


async def play(phones: Sequence[Phone], hand: int, *, one_is_late: bool) -> float:
    """Returns the time from sending the last decision to the standings on every phone."""
    await at_once(
        phone.command("bet", round=hand, ante=500 + n % 4 * 100, jackpot=n % 2 == 0, seed=seed)
        for n, phone in enumerate(phones)
        for seed in [uuid4().hex]
    )
    await asyncio.sleep(PAUSE_SECONDS)
    decisions = [
        phone.command("call" if (hand + n) % 2 else "fold", round=hand)
        for n, phone in enumerate(phones)
    ]
    if one_is_late:
        await at_once(decisions[1:])
        await asyncio.sleep(PAUSE_SECONDS)
        del decisions[1:]
    took = await until_standings(phones, hand, *decisions)
    await at_once(
        phone.ask("/api/me/seen", {"rounds": [{"table": phone.table, "round": hand}]})
        for phone in phones
    )
    return took


async def follow(watcher: Phone, path: str) -> None:
    while True:
        await asyncio.gather(watcher.ask(path), asyncio.sleep(1))


async def see_the_end(phone: Phone, result: str) -> None:
    await phone.ask(f"/api/results/{result}")
    await phone.ask(f"/api/results/{result}/honours")


@asynccontextmanager
async def playing_on(table: crowd.Table, took: list[float]) -> AsyncIterator[None]:
    """Meanwhile, an ordinary table sends one command after another."""
    done = False

    async def keep_playing() -> None:
        while not done:
            took.append(await at_once([table.command()]))
            await asyncio.sleep(0.02)

    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(keep_playing())
        yield
        done = True


async def evening(venue: Venue, floor: int, players: int) -> Figures:
    async with asyncio.timeout(PATIENCE_SECONDS), AsyncExitStack() as held:

        async def switch_on(port: int, count: int) -> list[Phone]:
            return [await held.enter_async_context(aclosing(Phone(port))) for _ in range(count)]

        def beside_a_table(during: str) -> AbstractAsyncContextManager[None]:
            return playing_on(table, figures.neighbour.setdefault(during, []))

        figures, relayed = Figures(), await switch_on(floor, players)
        await at_once(phone.watch(str(players)) for phone in relayed)
        host, console, screen, *phones = await switch_on(venue.port, 3 + players)
        neighbours = crowd.seated([venue.neighbours.pop()], [venue.port])
        [table] = await held.enter_async_context(neighbours)
        async with beside_a_table("The server is quiet"):
            await asyncio.sleep(1)

        await host.give_name("Host")
        wanted = {"tournament": {"hands": HANDS_BESIDE_A_TABLE + HANDS, "name": "Casino night"}}
        host.table, console.token = (await host.read("/api/tables", wanted))["id"], host.token
        room = f"/api/tournaments/{host.table}"
        code = (await host.read(f"/api/tables/{host.table}/invite"))["code"]
        tasks = await held.enter_async_context(asyncio.TaskGroup())
        for following in (follow(console, room), follow(screen, f"{room}?screen=true")):
            held.callback(tasks.create_task(following).cancel)

        async with beside_a_table("The room joins"):
            joins = (phone.join(code, f"Guest {n:03}") for n, phone in enumerate(phones))
            figures.joining = await at_once(joins)
        await host.command("start")
        gc.freeze()  # a pause of the client's must not count against the server
        async with beside_a_table("The room plays hand after hand"):
            for hand in range(1, HANDS_BESIDE_A_TABLE + 1):
                await play(phones, hand, one_is_late=False)

        cpu, received = cpu_seconds(venue.processes()), sum(each.received for each in phones)
        for hand in range(HANDS_BESIDE_A_TABLE + 1, HANDS_BESIDE_A_TABLE + HANDS + 1):
            pace, late = asyncio.create_task(asyncio.sleep(HAND_SECONDS)), hand % 3 != 1
            took = await play(phones, hand, one_is_late=late)
            (figures.after_the_last if late else figures.after_all_at_once).append(took)
            await asyncio.sleep(PAUSE_SECONDS)
            news = relayed[0].command("call", played=hand)
            figures.relay.append(await until_standings(relayed, hand, news))
            await pace
        figures.cpu = (cpu_seconds(venue.processes()) - cpu) / HANDS
        figures.received = (sum(each.received for each in phones) - received) / players / HANDS

        ended = await host.read(room)
        assert len(ended["standings"]) == players
        async with beside_a_table("The room fetches its result"):
            figures.ending = await at_once(see_the_end(each, ended["result"]) for each in phones)
        figures.requests = sum(each.requests for each in (host, console, screen, *phones))
    return figures


def report(few: Figures, many: Figures) -> None:
    def ms(seconds: float) -> str:
        return f"{seconds * 1e3:,.{int(seconds < 0.1)}f} ms"

    def row(title: str, figure: Callable[[Figures], str], ratio: str = "") -> None:
        print(f"| {title} | {figure(few)} | {figure(many)} | {ratio} |")

    def against_the_relay(took: list[float]) -> str:
        return f"{median(took) / median(many.relay):.1f}× the relay"

    print(f"| | {FEW} players | {MANY} players | With {MANY} |\n|---|--:|--:|--:|")
    row("The relay's push to every socket", lambda its: ms(median(its.relay)))
    row(
        "From the last decision to the standings on every phone",
        lambda its: ms(median(its.after_the_last)),
        against_the_relay(many.after_the_last),
    )
    row(
        "The same, if all decide in one instant",
        lambda its: ms(median(its.after_all_at_once)),
        against_the_relay(many.after_all_at_once),
    )
    row(
        "Server CPU for a hand", lambda its: ms(its.cpu), f"{many.cpu / few.cpu:.1f}× that of {FEW}"
    )
    row(
        "Bytes to one phone for a hand",
        lambda its: f"{its.received:,.0f}",
        f"{many.received / few.received:.2f}× that of {FEW}",
    )
    row("Everyone joins", lambda its: ms(its.joining))
    row("Everyone fetches the result and honours", lambda its: ms(its.ending))
    row("Requests refused", lambda its: f"0 of {its.requests:,}")  # one would have ended the run

    print(f"\n| A command at an ordinary table, beside {MANY} | Median | Slowest |\n|---|--:|--:|")
    for during, took in many.neighbour.items():
        print(f"| {during} | {ms(median(took))} | {ms(max(took))} |")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--postgresql", action="store_true", help="two servers, behind nginx")
    stage = on_postgresql if parser.parse_args().postgresql else on_sqlite
    allow_many_sockets()
    with started("benchmarks.load.floor") as floor, stage() as venue:
        report(*(uvloop.run(evening(venue, floor.port, players)) for players in (FEW, MANY)))


if __name__ == "__main__":
    main()
