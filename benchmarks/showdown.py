"""The longest task of a seven-seat deal and showdown, in a trace of Chromium slowed fourfold.

python -m benchmarks.showdown
"""

import json
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.load.servers import serving
from tests.browser.looks import DESKTOP, TALL_PHONE
from tests.browser.party import Friend, launch, open_table

SLOWED = 4
ROUNDS = 3
LONG_MS = 50
"""What the Long Tasks API calls long."""


def tasks_in(trace: bytes) -> list[float]:
    """How long each task on a page's main thread took, in milliseconds."""
    events = json.loads(trace)["traceEvents"]
    main = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    return [
        event.get("dur", 0) / 1000
        for event in events
        if event["name"] == "RunTask" and (event["pid"], event["tid"]) in main
    ]


def traced(browser: Browser, page: Page, players: list[Friend], step: str, ms: int) -> list[float]:
    """The page is left alone meanwhile, since asking it anything would be a task too."""
    *others, last = players
    act = (lambda each: each.bet(37)) if step == "bet" else (lambda each: each.send(step))
    for each in others:
        act(each)
    page.wait_for_timeout(1000)
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
    act(last)
    page.wait_for_timeout(ms)
    return tasks_in(browser.stop_tracing())


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder, "casino.db")) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        print(f"| Screen | Act | Longest task | Against {LONG_MS} ms | Long tasks |")
        print("|---|---|--:|--:|--:|")
        for name, (width, height) in {"Phone": TALL_PHONE, "Desktop": DESKTOP}.items():
            page = browser.new_page(viewport={"width": width, "height": height})
            page.goto(f"http://127.0.0.1:{server.port}")
            open_table(page)
            players = [Friend.behind(page), *(Friend(page.url, f"Friend {n}") for n in range(6))]
            tools = page.context.new_cdp_session(page)
            tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
            tasks: dict[str, list[float]] = {"Deal": [], "Showdown": []}
            for _ in range(ROUNDS):
                tasks["Deal"] += traced(browser, page, players, "bet", 2000)
                tasks["Showdown"] += traced(browser, page, players, "call", 8500)
            for act, times in tasks.items():
                longest, long = max(times), sum(time > LONG_MS for time in times)
                print(f"| {name} | {act} | {longest:.0f} ms | {longest / LONG_MS:.2f}× | {long} |")
            page.close()


if __name__ == "__main__":
    main()
