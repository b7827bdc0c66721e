"""How soon a page can be used on a phone's network, beside the release that bundled nothing.

python -m benchmarks.pages [PAGE ...]
"""

import subprocess
import sys
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.load.servers import serving
from tests.browser.party import COMPILING_MS, launch, open_table

BEFORE = "0d73a13"
NETWORK = {"latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
PHONE = {"width": 390, "height": 800}
# The control that a visitor came for. At the table it is an invited friend's "Take a seat".
CONTROLS = {
    "table": ".controls > .primary",
    "home": ".pitch button.primary",
    "study": "main a",
    "rules": "main a.primary",
    "learn": ".drill-actions button",
    "hand": "main button",
    "trip": "main input",
    "deal": ".moves button",
    "sheet": "main button.primary",
    "odds": "main input",
}
# The tap guard keeps a new control dimmed for a moment, so it is shown before it is usable.
SHOWN_AND_USABLE = """(selector) => {
    const shown = [...document.querySelectorAll(selector)]
        .filter((each) => each.checkVisibility() && !each.disabled);
    if (shown.length) window.shownAt ??= performance.now();
    return shown.some((each) => !each.ariaDisabled) && [shownAt, performance.now()];
}"""
# What came from the cache has no size on the wire, and what was revalidated has.
FETCHED = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .filter((each) => each.transferSize > 0).map((each) => each.name)"""
QUIET_MS = 400


@dataclass
class Visit:
    shown: float
    usable: float
    requests: int
    files: int


def visit(page: Page, url: str, control: str) -> Visit:
    """Requests are counted until a little after the page is usable, with its socket."""
    sockets = []
    page.goto("about:blank")
    page.on("websocket", lambda socket: sockets.append(socket))
    page.goto(url, wait_until="commit")
    shown, usable = page.wait_for_function(SHOWN_AND_USABLE, arg=control).json_value()
    page.wait_for_timeout(QUIET_MS)
    fetched = page.evaluate(FETCHED)
    files = [name for name in fetched if "/api/" not in name]
    return Visit(shown / 1000, usable / 1000, len(fetched) + len(sockets), len(files))


def two_visits(browser: Browser, url: str, control: str) -> tuple[Visit, Visit]:
    with browser.new_context(viewport=PHONE) as context:
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", {"offline": False, **NETWORK})
        return visit(page, url, control), visit(page, url, control)


def addresses(browser: Browser, site: str, names: list[str]) -> dict[str, str]:
    """Each page is opened once at full speed, so that no figure includes the server's warming."""
    with browser.new_context(viewport=PHONE) as context:
        context.set_default_timeout(COMPILING_MS)
        page = context.new_page()
        page.goto(site)
        special = {"home": site, "table": open_table(page).url}
        found = {name: special.get(name, f"{site}/{name}") for name in names}
        for name in set(names) - set(special):
            page.goto(found[name])
            page.wait_for_function(SHOWN_AND_USABLE, arg=CONTROLS[name])
        return found


def times(now: float, before: float) -> str:
    return f"{now:.2f} s ({before:.2f}), 1/{before / now:.1f}"


def main(names: list[str]) -> None:
    with ExitStack() as held:
        folder = Path(held.enter_context(tempfile.TemporaryDirectory()))
        source = subprocess.check_output(["git", "archive", BEFORE, "src"])
        subprocess.run(["tar", "-x", "-C", folder], input=source, check=True)
        servers = [
            held.enter_context(serving(folder / "now.db")),
            held.enter_context(serving(folder / "before.db", folder / "src")),
        ]
        browser = launch(held.enter_context(sync_playwright()))
        sites = [addresses(browser, f"http://127.0.0.1:{each.port}", names) for each in servers]
        print(f"At 150 ms and 1.6 Mbit/s, with the figure for {BEFORE} in brackets:\n")
        print("| Page | Requests | Shown | Usable | Next visit: requests for files | Usable |")
        print("|---|--:|--:|--:|--:|--:|")
        for name in names:
            (now, again), (old, old_again) = (
                two_visits(browser, site[name], CONTROLS[name]) for site in sites
            )
            print(
                f"| {name} | {now.requests} ({old.requests}) "
                f"| {times(now.shown, old.shown)} | {times(now.usable, old.usable)} "
                f"| {again.files} ({old_again.files}) | {times(again.usable, old_again.usable)} |",
                flush=True,
            )


if __name__ == "__main__":
    main(sys.argv[1:] or list(CONTROLS))
