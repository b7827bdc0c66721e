"""The pocket edition's start beside bare Pyodide's, and its answers beside a server's.

python -m benchmarks.pocket [--turns N] [--rounds N]
"""

import argparse
import gzip
import hashlib
import json
import re
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from string import Template
from uuid import uuid4

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.load.servers import serving
from caribbean_stud.app.casino import Casino
from caribbean_stud.casino.table.commands import Bet, Decide, Sit, TopUp
from caribbean_stud.game.rules import STANDARD
from caribbean_stud.pocket.books import Pocketbook
from caribbean_stud.pocket.site import site, write
from caribbean_stud.pocket.working_out import work_out
from caribbean_stud.study.steps import finish
from tests.browser.party import COMPILING_MS, launch

PHONE = {"width": 390, "height": 800}
HANDS_A_TURN = {"standard": 10, "oasis": 2}
BARE_PAGE = """<script>
new Worker("bare.js", { type: "module" }).onmessage = () => { window.times = [performance.now()] };
</script>"""
BARE_WORKER = Template("""
import { loadPyodide } from "./$folder/loader.js";
import createPyodideModule from "./$folder/runtime.js";
const indexURL = new URL("$folder/", location.href).href;
const lockFileContents = { $info, packages: {} };
const options = { indexURL, packageBaseUrl: indexURL, lockFileContents, createPyodideModule };
postMessage((await loadPyodide(options)).runPython("1"));""")
# The felt is drawn from a remembered view, so Bet counts only once Python has given the real one.
WATCH = """if (window === top && location.hash) {
    let answered, drawn;
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => { answered ||= data.answer?.body?.you });
        }
    };
    const watching = setInterval(() => {
        const bet = frames[0]?.document.querySelector(".bet");
        if (!bet?.checkVisibility()) return;
        drawn ??= performance.now();
        if (!answered || bet.disabled || bet.ariaDisabled) return;
        window.times = [performance.now(), drawn];
        clearInterval(watching);
    }, 10);
}"""
LOAD = """async (name) => {
    const body = { text: await (await fetch(name)).text() };
    const { status } = await shell.ask({ method: "POST", path: "/file/load", body });
    if (status !== 200) throw new Error(`${name} was refused`);
}"""
# Each edition's line to its casino, as the transport uses it. No table is open to be redrawn.
PLAY = """async ([preset, hands]) => {
    async function ask(method, path, body) {
        if (window.shell) return shell.ask({ method, path, body });
        const headers = { "Content-Type": "application/json" };
        const response = await fetch(path, { method, headers, body: JSON.stringify(body) });
        return { status: response.status, body: await response.json() };
    }
    const times = { other: [], command: [], advice: [] };
    async function timed(kind, ...question) {
        const began = performance.now();
        const { status, body } = await ask(...question);
        times[kind].push(performance.now() - began);
        if (status !== 200) throw new Error(JSON.stringify(body));
        return body;
    }
    await timed("other", "POST", "/api/players", { name: "Guest" });
    const table = `/api/tables/${(await timed("other", "POST", "/api/tables", { preset })).id}`;
    const send = (kind, command) =>
        timed(kind, "POST", `${table}/commands`, { id: crypto.randomUUID(), ...command });
    const first = await send("other", { type: "sit" });
    for (let round = first.round; round < first.round + hands; round++) {
        await send("command", { type: "bet", round, ante: first.settings.min_ante });
        const { decision } = await timed("advice", "GET", `${table}/advice`);
        await send("command", { type: decision, round });
    }
    await send("other", { type: "leave" });
    return times;
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def hosting(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/"
        finally:
            host.shutdown()


def downloads(folder: Path) -> tuple[int, int]:
    """Of the whole site in both languages, by gzip: our own part, and Pyodide."""
    ours, pyodide = (
        sum(
            len(gzip.compress(file.read_bytes(), 6))
            for file in folder.glob(pattern)
            if file.is_file()
        )
        for pattern in ("*", "pyodide-*/*")
    )
    return ours, pyodide


def add_bare_pyodide(folder: Path) -> None:
    [pyodide], [worker] = folder.glob("pyodide-*"), folder.glob("worker-*.js")
    [info] = re.findall(r"\binfo:\{[^}]*\}", worker.read_text("utf-8"))
    (folder / "bare.js").write_text(BARE_WORKER.substitute(folder=pyodide.name, info=info))
    (folder / "bare.html").write_text(BARE_PAGE)


def save_file(file: Path, rounds: int) -> str:
    """As a player of so many rounds would have saved it. Returns their table."""
    casino = Casino(books := Pocketbook(STANDARD))
    player = casino.admit("Guest")[0].id
    send = partial(casino.command, table := casino.open_table(player), player)
    send(Sit(id=uuid4(), type="sit"))
    for round in range(1, rounds + 1):
        send(Bet(id=uuid4(), type="bet", round=round, ante=STANDARD.min_ante))
        left = send(Decide(id=uuid4(), type="call", round=round))
        if left.players[player].balance < left.table.smallest_bet:
            send(TopUp(id=uuid4(), type="top_up"))
    casino.note_seen(player, {(table, round) for round in range(1, rounds + 1)})
    vault = {**books.take_rounds(), "state": books.saved()}
    checksum = hashlib.sha256("".join(f"{key}\n{vault[key]}\n" for key in sorted(vault)).encode())
    heading = {"kind": "caribbean-stud pocket", "format": 1, "checksum": checksum.hexdigest()}
    file.write_text(json.dumps({**heading, "books": vault}))
    return table


def phone(browser: Browser, folder: Path, url: str, rounds: int) -> tuple[Page, str]:
    """With the site kept, and those rounds in its vault. Returns its table's address too."""
    table = f"{url}#/t/{save_file(folder / f'{rounds}.json', rounds)}"
    page = browser.new_page(viewport=PHONE)
    page.set_default_timeout(COMPILING_MS)
    page.add_init_script(WATCH)
    page.goto(url)
    page.wait_for_function("window.shell?.offline === 'ready'", polling=100)
    page.evaluate(LOAD, f"{rounds}.json")
    page.goto("about:blank")
    start(page, table)  # which leaves a view to remember
    return page, table


def start(page: Page, url: str) -> list[float]:
    """Milliseconds from navigation until it is usable, and until any felt was drawn."""
    page.goto(url, wait_until="commit")
    times = page.wait_for_function("window.times", polling=100).json_value()
    page.goto("about:blank")
    return times


def row(what: str, ours: float, theirs: float, against: str) -> None:
    print(f"| {what} | {ours:,.1f} ms | {theirs:,.1f} ms, {against} | {ours / theirs:.2f}× |")


def compare_starts(
    new: tuple[Page, str], old: tuple[Page, str], bare: str, turns: int, rounds: int
) -> None:
    taken = [[*start(new[0], bare), *start(*new), start(*old)[0]] for _ in range(turns)]
    pyodide, usable, drawn, with_rounds = map(median, zip(*taken, strict=True))
    row("Start, to the felt drawn", drawn, pyodide, "bare Pyodide")
    row("Start, to a usable Bet", usable, pyodide, "bare Pyodide")
    row(f"The same, after {rounds:,} rounds", with_rounds, usable, "after one")


def compare_answers(pocket: Page, server: Page, turns: int) -> None:
    def typical(preset: str) -> dict[str, list[float]]:
        """For each kind of question, the pocket's time and the server's."""
        for page in (pocket, server):
            page.evaluate(PLAY, [preset, 1])  # to warm it
        play = [preset, HANDS_A_TURN[preset]]
        taken = [[page.evaluate(PLAY, play) for page in (pocket, server)] for _ in range(turns)]
        return {
            kind: [
                median(ms for turn in side for ms in turn[kind])
                for side in zip(*taken, strict=True)
            ]
            for kind in ("command", "advice")
        }

    standard, oasis = map(typical, HANDS_A_TURN)
    row("A command", *standard["command"], "the server")
    row("The coach", *standard["advice"], "the server")
    row("The swap's advice", *oasis["advice"], "the server")


def main(turns: int, rounds: int) -> None:
    with ExitStack() as held:
        temporary = Path(held.enter_context(tempfile.TemporaryDirectory()))
        write(site(STANDARD), finish(work_out(STANDARD)), folder := temporary / "site")
        ours, pyodide = downloads(folder)
        add_bare_pyodide(folder)
        url = held.enter_context(hosting(folder))
        browser = launch(held.enter_context(sync_playwright()))
        new, old = (phone(browser, folder, url, each) for each in (1, rounds))
        print(
            f"The download is {ours / 1e3:.0f} KB by gzip, beyond Pyodide's {pyodide / 1e6:.1f} MB."
        )
        print("\n| | Pocket | Against | Ratio |\n|---|--:|--:|--:|")
        compare_starts(new, old, f"{url}bare.html", turns, rounds)
        server = held.enter_context(serving(temporary / "casino.db"))
        new[0].goto(url)
        old[0].goto(f"http://127.0.0.1:{server.port}/")
        new[0].wait_for_function("window.shell")
        compare_answers(new[0], old[0], turns)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=3)
    parser.add_argument("--rounds", type=int, default=10_000, help="past rounds in the vault")
    main(**vars(parser.parse_args()))
