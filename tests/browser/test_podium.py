"""Equals stand equal, and whatever a host or a tournament shows fits every screen."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import opened, page_of
from tests.browser.looks import (
    FIVE_SIZES,
    LAPTOP,
    PHONE,
    SMALL_PHONE,
    at_each_size,
    axe_violations,
    enlarge_text,
    misfits,
)
from tests.browser.party import COMPILING_MS, Friend, button, open_table

LONG_NAMES = ["W" * 40, "김" * 40, "Sunny Toucan", "Sunny Toucan", "x" + "\u0301" * 30, "Jo\uffff"]
RICH = 'currency = "KRW"\n[limits]\nstarting_chips = 900000000000\nmax_ante = 5000000000'
ANTE = 4_765_432_100


def every_way_to_place(count):
    """Each finisher after the first either ties with the one before, or does not."""
    for ties in product([True, False], repeat=count - 1):
        places = [1]
        for tied in ties:
            places.append(places[-1] if tied else len(places) + 1)
        yield places


def show_result(page, site, places, name="Player"):
    standings = [
        {"seat": seat, "name": f"{name}{seat}", "mark": None, "bot": False, "place": place}
        | {"chips": 9_000 - place, "out": False, "removed": False, "course": [9_000]}
        | {"table": 1, "number": seat}
        for seat, place in enumerate(places, 1)
    ]
    link = {"url": site, "qr": "", "local_only": True, "others": []}
    result = {"at": 0, "name": None, "currency": "USD", "hands": 1, "played": 0, "link": link}
    result["standings"] = standings
    page.route(
        "**/api/results/any",
        lambda route: route.fulfill(response=route.fetch(), status=200, json=result),
        times=1,
    )
    page.goto(f"{site}/r/any")
    expect(page.locator(".podium")).to_be_visible()


def test_everyone_placed_first_to_third_has_a_step_as_high_as_their_equals(serve, visit):
    page = visit(site := serve(), size=SMALL_PHONE)
    podiums = {
        tuple(place for place in places if place <= 3): places for places in every_way_to_place(7)
    }
    for top, places in [*podiums.items(), ((1,), [1]), ((1, 1), [1, 1])]:
        show_result(page, site, places)
        steps = page.locator(".step").evaluate_all(
            """(all) => all.map((step) => [
                Number(step.querySelector("text").textContent),
                step.querySelector("rect").getBBox().height,
            ])"""
        )
        assert sorted(place for place, _ in steps) == list(top)
        heights = [height for _, height in sorted({tuple(step) for step in steps})]
        assert heights == sorted(set(heights), reverse=True)
        assert len(heights) == len(set(top))
        drawn = page.locator(".podium").text_content()
        assert all(f"Player{seat}" in drawn for seat in range(1, len(places) + 1))
        assert misfits(page) == []


def test_a_name_that_no_picture_could_hold_is_still_shared(serve, visit):
    page = visit(site := serve(), size=PHONE)
    show_result(page, site, [1, 2], name="x" + "\u0301" * 30 + "\uffff")
    button(page, "Share").click()
    expect(page.locator("img.keepsake")).to_be_visible()


def faults(page, name, text):
    enlarge_text(page, text)
    expect(page.locator("body")).to_have_css("font-size", f"{16 * text}px")
    return [f"{name}: {fault}" for fault in at_each_size(page)]


def from_menu(page, name):
    page.locator(".tools button").last.click()
    button(page, name).click()
    expect(page.locator(".loading")).to_have_count(0)


MENU = {
    "en-US": ["Table settings", "Standings", "History", "Another phone", "Pay tables"],
    "ko-KR": ["테이블 설정", "순위", "내 기록", "다른 기기로", "배당표"],
}


@pytest.mark.parametrize(("locale", "text"), list(product(MENU, [1, 2])))
def test_a_tournament_with_long_names_and_large_amounts_fits(serve, visit, locale, text):
    site = serve(lan_hosts=["192.168.0.7"])
    url, host = opened(site, rules=RICH, tournament={"hands": 3})
    everyone = [host, *(Friend(url, name) for name in LONG_NAMES)]
    page = page_of(host, visit, url, size=FIVE_SIZES[0], locale=locale)
    expect(page.locator(".lobby .qr img")).to_be_visible()
    screen = visit(f"{url}/tv", size=LAPTOP, locale=locale)
    expect(screen.locator(".roll li")).to_have_count(7)
    found = faults(page, "lobby", text) + misfits(screen)

    def play_a_hand():
        for each in everyone:
            each.send("bet", ante=ANTE)
        for each in everyone:
            each.send("call")

    host.send("start")
    play_a_hand()
    host.send("remove_player", seat=2)
    del everyone[1]
    play_a_hand()
    for name in MENU[locale]:
        from_menu(page, name)
        if name in ("History", "내 기록"):
            expect(page.locator("dialog dd").last).not_to_have_text("…", timeout=COMPILING_MS)
        if page.locator(".people").count():
            page.locator(".people button").first.click()
        found += faults(page, name, text)
        page.keyboard.press("Escape")
    play_a_hand()
    expect(page.locator(".honours")).to_be_visible(timeout=COMPILING_MS)
    expect(screen.locator(".honours")).to_be_visible()
    found += faults(page, "podium", text) + misfits(screen)
    page.goto(f"{site}/r/{host.view()['tournament']['result']}")
    expect(page.locator(".honours")).to_be_visible()
    found += faults(page, "result", text)
    found += axe_violations(page)
    assert not found, "\n".join(found)


def test_history_keeps_its_place(serve, visit):
    page = open_table(visit(serve(), size=PHONE))
    me = Friend.behind(page)

    def play():
        me.bet(5)
        me.send("fold")

    for _ in range(15):
        play()
    from_menu(page, "History")
    rows = page.locator(".past button")
    expect(page.locator("dialog dd").last).not_to_have_text("…", timeout=COMPILING_MS)
    row = rows.nth(12).element_handle()
    row.scroll_into_view_if_needed()
    place = row.bounding_box()["y"]
    row.click()
    button(page.get_by_role("dialog", name="Round 3"), "History").click()
    assert row.bounding_box()["y"] == pytest.approx(place, abs=1)
    play()
    expect(rows).to_have_count(16)
    assert row.bounding_box()["y"] == pytest.approx(place, abs=1)
