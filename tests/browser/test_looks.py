"""Layout, accessibility and weight."""

import pytest
from playwright.sync_api import expect

from tests.browser import looks
from tests.browser.looks import axe_violations, overflowing, scrolling, small_targets
from tests.browser.party import Friend, button, choose_from_menu, open_table, play_round, press
from tests.support import deck_of

DECK = deck_of("2h 5h 7h 9h Jh", "Tc Td Th 3c 2d", "5c 6d 7s 8c 9s", dealer="Ac Kd 8h 5s 3d")
NAMES = ["Mina", "W" * 40, "느긋한 거북이와 날쌘 돌고래", "J", "Lucky Toucan", "🎲🎲🎲"]
SCREENS = [
    *(looks.PHONE, looks.TALL_PHONE, looks.SIDEWAYS, looks.WIDE_SIDEWAYS),
    *(looks.TABLET, looks.LAPTOP, looks.DESKTOP, (1024, 768)),
    (375, 553),  # what Safari leaves of a small phone
]


def faults_on_any_screen(page):
    found = []
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        faults = scrolling(page) + overflowing(page) + small_targets(page)
        found += [f"{width} × {height}: {fault}" for fault in faults]
    return found


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_a_whole_round_fits_every_screen_with_targets_for_a_thumb(serve, visit, locale):
    page = open_table(visit(serve(DECK), size=looks.PHONE, locale=locale))
    assert faults_on_any_screen(page) == []

    friends = [Friend(page.url, name) for name in NAMES]
    for friend in friends:
        friend.bet(300)
    expect(page.locator("[data-state=bet]")).to_have_count(6)
    assert faults_on_any_screen(page) == []

    press(page, "B")
    expect(page.locator(".mine [data-card]")).to_have_count(5)
    assert faults_on_any_screen(page) == []

    for friend in friends:
        friend.send("call")
    press(page, "C")
    expect(page.locator("[data-outcome]")).to_have_count(7)
    assert faults_on_any_screen(page) == []

    watcher = visit(page.url, locale=locale)
    expect(watcher.locator("[data-outcome]")).to_have_count(7)
    assert faults_on_any_screen(watcher) == []


@pytest.mark.parametrize("size", [looks.DESKTOP, looks.PHONE], ids=["desktop", "phone"])
def test_axe_finds_nothing_on_any_page_or_dialog(serve, visit, size):
    url = serve(DECK, lan_hosts=["table.local", "other.local"])
    page = visit(url, size=size)

    def check(ready):
        expect(page.locator(ready).first).to_be_visible()
        expect(page.locator(".loading")).to_have_count(0)
        assert axe_violations(page) + small_targets(page) == []
        assert "across" not in scrolling(page)

    check(".meter .wheel")
    open_table(page)
    friend = Friend(page.url, "Mina")
    friend.bet()
    check(".clock")
    press(page, "J")
    press(page, "B")
    check(".mine [data-card]")
    press(page, "F")
    check("dialog")
    button(page, "Keep my hand").click()
    friend.send("fold")
    press(page, "C")
    check(".fanfare")
    page.keyboard.press("Escape")
    check("[data-outcome]")

    for name in ("Invite", "Menu"):
        page.locator(".tools").get_by_role("button", name=name).click()
        check("dialog")
        page.keyboard.press("Escape")
    for name in ("Standings", "Last round", "Pay tables", "Table settings"):
        choose_from_menu(page, name)
        check("dialog")
        page.keyboard.press("Escape")
    page.context.set_offline(True)
    check(".offline")
    page.context.set_offline(False)
    page.goto(f"{url}/t/nosuchtable")
    check(".dead-end")


def test_a_first_visit_loads_under_300_kb(serve, visit):
    """From the home page to the end of a round, with headers. `visit` refuses any other host."""
    url = serve()
    page = visit(f"{url}/healthz")
    network, sizes = page.context.new_cdp_session(page), []
    network.on("Network.loadingFinished", lambda loaded: sizes.append(loaded["encodedDataLength"]))
    network.send("Network.enable")
    page.goto(url)
    play_round(open_table(page))
    print(f"{sum(sizes):,} bytes in {len(sizes)} requests")
    assert 30_000 < sum(sizes) < 300_000
