"""Each page away from the table, in each state and language: nothing is tiny, cut or covered."""

import re
from contextlib import closing

import httpx2
import pytest
from playwright.sync_api import expect

from caribbean_stud.app.hosted import HostedCasino
from tests.browser.looks import (
    LAPTOP,
    PHONE,
    SMALL_PHONE,
    TALL_PHONE,
    at_each_size,
    axe_violations,
    enlarge_text,
    misfits,
    small_targets,
)
from tests.browser.party import COMPILING_MS
from tests.support import serving

# The longest amounts that a real table has, and every part of the game.
EVERYTHING = "currency=KRW&bonus.on=true&swap.on=true&limits.max_payout=10,000,000"
# These follow 원 and 달러 differently, so none may stand right after an amount.
PARTICLE = re.compile(r"[₩$£€¥][\d,.]+(?:으?로|[을를은는과와가]|이\s)")

pytestmark = pytest.mark.parametrize("locale", ["en-US", "ko-KR"])


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with (
        closing(HostedCasino(tmp_path_factory.mktemp("fit") / "casino.db")) as casino,
        serving(casino) as url,
    ):
        httpx2.get(f"{url}/api/edge", timeout=COMPILING_MS / 1000).raise_for_status()
        yield url


def drawn(page):
    """What misfits there are once a chart has been redrawn for its new width."""
    page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
    return misfits(page)


@pytest.fixture
def tour(site, visit, locale):
    """`tour(path)` gives a page and `check(ready)`, which notes what is wrong with it just then."""
    faults = []

    def tour(path):
        page = visit(site + path, size=SMALL_PHONE, locale=locale)

        def check(ready):
            expect(page.locator(ready).first).to_be_visible()
            expect(page.locator("[aria-disabled], [aria-busy=true]")).to_have_count(0)
            found = axe_violations(page) + at_each_size(page, drawn)
            found += at_each_size(page, small_targets, [PHONE])
            found += PARTICLE.findall(page.inner_text("body"))
            enlarge_text(page)
            found += [f"200%, {each}" for each in at_each_size(page, drawn, [TALL_PHONE, LAPTOP])]
            enlarge_text(page, 1)
            faults.extend(f"{ready}: {each}" for each in found)

        return page, check, faults

    return tour


def test_home(tour, site):
    page, check, faults = tour("/")
    check(".meter .wheel")
    expect(page.locator(".ways .friends")).to_be_in_viewport(ratio=1)

    page.request.post(f"{site}/api/players", data={"name": "W" * 40})
    table = page.request.post(f"{site}/api/tables", data={"preset": "uk"}).json()["id"]
    page.request.post(f"{site}/api/tables/{table}/commands", data={"id": "sit", "type": "sit"})
    page.evaluate("id => localStorage['caribbean-stud:table'] = JSON.stringify(id)", table)
    page.evaluate("localStorage['caribbean-stud:won'] = true")
    page.reload()
    check(".ways a")
    page.locator(".ways .friends").click()
    expect(page.locator(".tables b").last).to_have_text("1.037%")
    check("dialog")
    assert faults == []


def test_rules(tour):
    _, check, faults = tour(f"/rules?{EVERYTHING}")
    check("#house")
    assert faults == []


def test_study(tour):
    _, check, faults = tour("/study?preset=five-plus-one")
    check(".tools-list")
    assert faults == []


def test_hand(tour):
    page, check, faults = tour(f"/hand?{EVERYTHING}&ante=500,000&coin=true&bonus=100,000&up=9d")
    page.locator("[name=cards]").fill("5h 6h")
    check(".deck")
    page.locator("[name=cards]").fill("5h 6h 7h 8h Kc")
    check(".up-cards")
    page.locator("[name=ante]").fill("$5")
    check(".fault:not(:empty)")
    assert faults == []


def test_learn(tour):
    page, check, faults = tour(f"/learn?{EVERYTHING}")
    check(".prompt")
    page.locator("[aria-keyshortcuts=F]").click()
    check(".verdict")
    page.locator(".scorecard button").click()
    check("dialog")
    page.keyboard.press("Escape")
    page.locator("[href='#card']").click()
    check(".strategy-card")
    assert faults == []


def test_trip(tour):
    page, check, faults = tour("/trip?preset=won&budget=9억&ante=50만&coin=true&hours=1")
    check(".fan")
    page.locator("[name=budget]").fill("12,50")
    check(".fault:not(:empty)")
    assert faults == []


def test_deal(tour):
    page, check, faults = tour(f"/deal?{EVERYTHING}&skill=swap&seed=1")
    page.locator("summary").click()
    page.locator(".moves button").first.click()
    check("#why")
    page.locator(".desk .primary").click()
    page.locator(".moves button").first.click()
    check(".fault:not(:empty)")
    assert faults == []


def test_odds(tour):
    page, check, faults = tour(f"/odds?{EVERYTHING}&jackpot.stake=2,000")
    check(".plot .now")
    page.locator("[name='prizes.flush']").fill("$5")
    check(".fault:not(:empty)")
    assert faults == []


def test_sheet(tour):
    page, check, faults = tour(f"/sheet?{EVERYTHING}")
    check(".across")
    assert faults == []
    assert ("optimal" in page.inner_text("main")) == (page.get_attribute("html", "lang") == "en")
