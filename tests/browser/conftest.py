"""A real Chromium, and visitors whose pages may log no error and ask no other host."""

import os
import shutil
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.game.rules import STANDARD
from caribbean_stud.pocket.working_out import work_out
from caribbean_stud.study.steps import finish
from tests.browser.looks import DESKTOP
from tests.browser.party import PATIENCE_MS, launch
from tests.browser.pocket import Framed, Host
from tests.browser.study import warmed
from tests.support import serving, stacked


# Not per session, because Playwright holds the thread's event loop, which other tests need.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser):
    """`visit(url, size=, locale=, motion=)` opens a page as a new person with their own cookies."""
    contexts, faults = [], []

    def watch(page, host):
        def logged(message):
            # Chromium logs every refusal and lost connection, and tests cause those on purpose.
            network = message.text.startswith(("Failed to load resource", "WebSocket connection"))
            if message.type == "error" and not network:
                faults.append(message.text)

        def asked(request):
            if urlsplit(request.url).hostname not in (host, None):
                faults.append(f"asked another host: {request.url}")

        def answered(response):
            if "/static/" in response.url and response.status >= 400:
                faults.append(f"{response.status} for {response.url}")

        page.on("console", logged)
        page.on("request", asked)
        page.on("response", answered)
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))

    def visit(url, *, size=DESKTOP, locale="en-US", motion=False, own_clock=False):
        width, height = size
        context = browser.new_context(
            viewport={"width": width, "height": height},
            locale=locale,
            has_touch=min(size) < 600,
            reduced_motion="no-preference" if motion else "reduce",
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("page", lambda page: watch(page, urlsplit(url).hostname))
        if own_clock:  # before the page has read the time, which would then seem to go back
            context.clock.install()
        page = context.new_page()
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def serve(tmp_path, clock, migrated):
    """`serve(*decks, rules=)` starts a casino that deals these decks first; returns its address."""
    with ExitStack() as running:

        def serve(*decks, rules=STANDARD, **options):
            casino = HostedCasino(
                migrated(tmp_path / "casino.db"), rules, deck_for=stacked(*decks), **clock.options
            )
            return running.enter_context(serving(running.enter_context(closing(casino)), **options))

        yield serve


@pytest.fixture(scope="module")
def learn(tmp_path_factory):
    with (
        closing(HostedCasino(tmp_path_factory.mktemp("learn") / "casino.db")) as casino,
        serving(casino) as url,
    ):
        yield warmed(url)


@pytest.fixture(scope="session")
def worked_out(tmp_path_factory):
    """The pocket edition's figures. They take seconds, so the workers of one run share them."""
    own = tmp_path_factory.getbasetemp()
    shared = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "worked-out.json"
    if not shared.exists():
        (own / "figures").write_bytes(finish(work_out(STANDARD)))
        (own / "figures").replace(shared)
    return shared.read_bytes()


@pytest.fixture
def host(tmp_path, worked_out):
    """A static host, with nothing on it until `host.publish(*decks, rules=)`."""
    with closing(Host(tmp_path / "host", worked_out)) as host:
        yield host
    shutil.rmtree(tmp_path / "host")  # each copy of Pyodide is over 10 MB


@pytest.fixture
def visit_pocket(visit):
    return lambda url, **options: Framed(visit(url, **options))
