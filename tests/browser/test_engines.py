"""The pages in WebKit and Firefox, on an origin that is not secure, as a `--lan` address is not."""

import httpx2
import pytest

from caribbean_stud.server.bundle import bundle
from tests.browser.engines import firefox, webkit
from tests.browser.looks import DESKTOP, TALL_PHONE
from tests.browser.party import COMPILING_MS
from tests.support import eventually

# Whether each is big enough to read, on the screen, and uppermost at its index.
CARDS_IN_SIGHT = """[...document.querySelectorAll(":is(.seat.mine, .dealer) [data-card]")]
    .filter((card) => {
        const { left, top, right, bottom, width, height } = card.getBoundingClientRect();
        const uppermost = document.elementFromPoint(left + width / 5, top + height / 5);
        return width >= 30 && height > width && card.contains(uppermost)
            && Math.min(left, top, innerWidth - right, innerHeight - bottom) >= 0;
    }).map((card) => card.dataset.card)"""
STUDY = {
    "/rules": "[data-card]",
    "/learn": "[data-card]",
    "/odds": ".plot",
    "/hand?cards=AKJ83&up=3": ".up-cards",
    "/trip": ".fan",
    "/deal": "[data-card]",
    "/sheet": ".across",
}


@pytest.fixture(scope="module", params=[webkit, firefox])
def engine(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as engine:
        yield engine


@pytest.fixture
def site(engine, serve):
    yield serve().replace("127.0.0.1", engine.host)
    engine.open("about:blank")


def cards_in_sight(engine, count):
    eventually(lambda: len(engine.evaluate(CARDS_IN_SIGHT)) == count)
    return set(engine.evaluate(CARDS_IN_SIGHT))


@pytest.mark.parametrize("size", [TALL_PHONE, DESKTOP], ids=["narrow", "wide"])
def test_a_round_is_played_in_plain_sight_and_verified(engine, site, size):
    engine.resize(*size)
    engine.open(site)
    assert engine.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
    assert engine.evaluate("innerWidth < 480") == (size == TALL_PHONE)

    engine.click(".pitch button.primary")
    engine.click("[aria-keyshortcuts=B]")
    dealt = cards_in_sight(engine, 6)
    engine.click("[aria-keyshortcuts=C]")
    engine.wait_for(".dealer[data-qualifies]")
    assert cards_in_sight(engine, 10) > dealt
    assert engine.evaluate("document.documentElement.scrollWidth <= innerWidth")

    engine.click("[aria-keyshortcuts=V]")
    engine.wait_for(".verification.fair")
    assert engine.evaluate("document.querySelectorAll('.verification li.gain').length") == 3


def test_the_pocket_edition_plays_a_round_and_verifies_it(engine, host, monkeypatch):
    engine.resize(*TALL_PHONE)
    engine.open(host.publish().url.replace("127.0.0.1", engine.host))
    monkeypatch.setattr(engine, "framed", True)
    engine.click(".pitch button.primary")
    engine.wait_for(".bet")
    engine.click("[aria-keyshortcuts=B]")
    dealt = cards_in_sight(engine, 6)
    engine.click("[aria-keyshortcuts=C]")
    engine.wait_for(".dealer[data-qualifies]")
    assert cards_in_sight(engine, 10) > dealt
    engine.click("[aria-keyshortcuts=V]")
    engine.wait_for(".verification.fair")
    engine.open("about:blank")


def test_the_study_pages_are_drawn_and_fit(engine, site):
    strategy = site.replace(engine.host, "127.0.0.1") + "/api/strategy"
    httpx2.get(strategy, timeout=COMPILING_MS / 1000).raise_for_status()  # it compiles first
    engine.resize(*TALL_PHONE)
    for path, drawn in STUDY.items():
        engine.open(site + path)
        engine.wait_for(f"main {drawn}")
        assert engine.evaluate("document.documentElement.scrollWidth <= innerWidth"), path


@pytest.mark.parametrize("kind", [".js", ".css"])
def test_a_page_that_lost_a_file_says_so_and_recovers(engine, site, monkeypatch, kind):
    with monkeypatch.context() as outage:
        for name in [name for name in bundle().files if name.endswith(kind)]:
            outage.delitem(bundle().files, name)
        engine.open(site)
        engine.wait_for("html > [role=alert] [lang=ko]")
    engine.wait_for(".pitch button.primary")
