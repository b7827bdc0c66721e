"""The study pages never mix one table's figures with another's."""

import json
from contextlib import closing

import httpx2
import pytest
from playwright.sync_api import expect

from caribbean_stud import Rules
from caribbean_stud.app.hosted import HostedCasino
from tests.browser.party import button
from tests.browser.study import warmed
from tests.support import serving


@pytest.fixture(scope="module")
def won(tmp_path_factory):
    with (
        closing(
            HostedCasino(tmp_path_factory.mktemp("won") / "casino.db", Rules.preset("won"))
        ) as casino,
        serving(casino) as url,
    ):
        yield warmed(url).removesuffix("/learn")


@pytest.mark.parametrize(
    ("path", "first", "figure"),
    [
        ("/hand?cards=AKJ83&up=3", "house", ".choices"),
        ("/trip?budget=1000k&hands=5", "house", "h2.lead"),
        ("/deal", "house", ".showdown"),
        ("/learn", "strategy", ".prompt"),
    ],
)
def test_a_page_drawn_in_dollars_shows_no_won_as_cents(learn, won, visit, path, first, figure):
    dollars = httpx2.get(learn.replace("/learn", f"/api/{first}")).json()
    page = visit(f"{won}/study")
    page.route(
        f"**/api/{first}*",
        lambda route: route.fulfill(response=route.fetch(), json=dollars),
        times=1,
    )
    # Only the answer itself can tell: the page has not yet had its turn to look for new rules.
    page.add_init_script("Object.defineProperty(document, 'hidden', { value: true })")
    page.goto(won + path)
    expect(page.locator(figure)).to_contain_text("₩")


def test_a_trainees_earlier_record_opens_whole_and_other_pays_have_their_own(won, visit):
    page = visit(f"{won}/study")
    earlier = json.dumps([{"skill": "push", "right": True, "ms": 900}] * 5)
    page.evaluate("text => localStorage['caribbean-stud:dealing'] = text", earlier)
    for query, before, after in [("", "last 5", 6), ("?preset=oasis", "will be kept", 1)]:
        page.goto(f"{won}/deal{query}")
        expect(page.locator("main")).to_contain_text(before)
        button(page, "Yes").click()
        expect(page.locator("main")).to_contain_text(f"last {after} ")
    page.goto(f"{won}/deal")
    expect(page.locator("main")).to_contain_text("last 6 ")
