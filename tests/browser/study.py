"""What the tests of /rules, /learn and /odds share."""

import re

import httpx2

from caribbean_stud import Category, Rules

NO_PRIZES = Rules(prizes=dict.fromkeys(Category, 0), max_payout=500_000)
JACKPOT_WORDS = re.compile("jackpot|coin|slot|meter|prize|잭팟|코인|슬롯|전광판|상금", re.I)

RUN_MS, ANALYST_MS = 800, 20_000


def with_clock(page):
    """Lets a test move the page's time on, instead of waiting."""
    page.clock.install()
    page.reload()
    return page


def let_taps_pass(page):
    page.clock.run_for(RUN_MS)


def upgrade(page):
    """From now on the server's answers name another build than the page's."""

    def answer(route):
        response = route.fetch()
        route.fulfill(response=response, headers=response.headers | {"caribbean-stud-build": "2"})

    page.route("**/api/**", answer)


def poll(page):
    """Has the page ask after the house now, as it does every few seconds."""
    with page.expect_response("**/api/house"):
        page.evaluate("dispatchEvent(new Event('online'))")


def warmed(url):
    httpx2.get(f"{url}/api/strategy", timeout=300).raise_for_status()
    return f"{url}/learn"


def cards(place):
    return place.locator("[data-card]").evaluate_all("all => all.map(card => card.dataset.card)")
