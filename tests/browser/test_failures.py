"""Between the page and the server, things go wrong and then pass."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from caribbean_stud.server import pages
from caribbean_stud.server.guards import headers
from tests.browser.looks import PHONE
from tests.browser.party import (
    Friend,
    button,
    cards,
    choose_from_menu,
    expect_chips,
    open_table,
    play_round,
    press,
    seat,
)
from tests.proxy import delay, drop, proxying, replace
from tests.support import deck_of

HAND = "Kc Qd 9h 4s 2c"
DECK = deck_of(HAND, dealer="Ac Qh 8h 5s 3d")
FAULTS = {
    "a plain 404": replace(404, "404 page not found"),
    "a JSON 404": replace(404, '{"code": "no_such_table", "message": "?"}', "application/json"),
    "a sign-in page": replace(200, "<h1>Welcome to our Wi-Fi</h1>", "text/html"),
    "a JSON 200": replace(200, '{"captive": true}', "application/json"),
    "a 403": replace(403, "Forbidden"),
    "a lost answer": drop,
    "no answer": delay,
}


@pytest.fixture
def through_proxy(serve, visit):
    """`through_proxy(host=)` gives a proxy, and a home page opened through it."""
    with ExitStack() as running:

        def start(**options):
            proxy = running.enter_context(proxying(serve(DECK), **options))
            return proxy, visit(proxy.url, size=PHONE)

        yield start


@pytest.mark.parametrize("fault", FAULTS)
def test_the_hand_comes_back_unaided_and_a_call_made_meanwhile_counts_once(through_proxy, fault):
    proxy, page = through_proxy()
    press(open_table(page), "B")
    expect(button(page, "Call $20")).to_be_visible()
    with proxy.going_wrong(FAULTS[fault]):
        expect(page.locator(".offline")).to_have_text("Offline. Reconnecting…")
        expect(page.locator(".stage .sign")).not_to_have_css("filter", "none")
        assert cards(seat(page, 1)) == HAND
        press(page, "C")
        expect(page.locator(".controls")).to_have_attribute("aria-busy", "true")
    expect_chips(page, "$1,010")
    expect(page.locator(".offline")).to_be_empty()
    expect(page.locator(".stage .sign")).to_have_css("filter", "none")


@pytest.mark.parametrize("fault", ["a lost answer", "a JSON 200"])
def test_a_call_that_meets_the_fault_on_its_way_counts_once(through_proxy, fault):
    proxy, page = through_proxy()
    press(open_table(page), "B")
    expect(button(page, "Call $20")).to_be_visible()
    with proxy.going_wrong(FAULTS[fault], "/commands"):
        press(page, "C")
        page.wait_for_event("request", lambda request: request.url.endswith("/commands"))
    expect(page.locator(".controls")).to_have_attribute("aria-busy", "false")
    expect_chips(page, "$1,010")


def test_the_home_page_marks_its_figures_and_keeps_trying_to_open_a_table(through_proxy):
    proxy, page = through_proxy()
    expect(page.get_by_role("img", name="$10,000.00")).to_be_visible()
    with proxy.going_wrong(FAULTS["a plain 404"]):
        expect(page.locator(".sign")).not_to_have_css("filter", "none")
        button(page, "Play now").click()
        expect(page.locator(".offline")).to_have_text("Offline. Reconnecting…")
    expect(button(page, "Bet $10")).to_be_visible()


@pytest.mark.parametrize("fault", ["a 403", "no answer"])
def test_a_dialog_says_that_it_could_not_load_and_then_does(through_proxy, fault):
    proxy, page = through_proxy()
    play_round(open_table(page))
    with proxy.going_wrong(FAULTS[fault], "/standings"):
        standings = choose_from_menu(page, "Standings")
        expect(standings).to_contain_text("The server cannot be reached")
        expect(button(page, "Try again")).to_be_visible()
    expect(standings.locator(".amount")).to_have_text("+$10")


def test_an_open_dialog_shows_that_the_line_is_down(through_proxy):
    proxy, page = through_proxy()
    menu = choose_from_menu(open_table(page), "Pay tables")
    with proxy.going_wrong(FAULTS["a 403"]):
        expect(menu.locator(".offline")).to_be_visible()


def test_a_proxy_that_rewrites_the_host_header_is_named(through_proxy):
    _, page = through_proxy(host="127.0.0.1:1")
    button(page, "Play now").click()
    expect(page.locator(".pitch [role=alert]")).to_contain_text("changes the Host header")


@pytest.mark.parametrize("left_as", ["{}.", "{})", "{}/", "{}%EB%A1%9C", "upper", "{}?from=chat"])
def test_a_link_works_as_a_chat_program_left_it(serve, visit, left_as):
    link = open_table(visit(serve())).url
    guest = visit(link.upper() if left_as == "upper" else left_as.format(link))
    expect(seat(guest, 1)).to_have_attribute("data-state", "waiting")


def upgrade(monkeypatch):
    """From now on the server is another version."""
    monkeypatch.setattr(pages, "build", lambda: "next")
    monkeypatch.setattr(headers, "build", lambda: "next")


def test_a_table_left_open_across_an_upgrade_reloads_between_hands(serve, visit, monkeypatch):
    page = open_table(visit(serve(DECK)))
    friend = Friend(page.url, "Mina")
    press(page, "B")
    friend.bet()
    upgrade(monkeypatch)
    press(page, "C")
    expect(page.locator(".status")).to_have_text("Waiting for the others to decide…")
    expect(page.locator("html")).not_to_have_attribute("data-build", "next")
    friend.send("fold")
    expect(page.locator("html")).to_have_attribute("data-build", "next")
    expect(page.locator(".status")).to_have_text("Your ante wins · +$10")


def test_a_page_that_a_proxy_keeps_serving_is_reloaded_only_once(serve, visit, monkeypatch):
    page = open_table(visit(serve(DECK)))
    loads = []
    page.on("load", loads.append)
    monkeypatch.setattr(headers, "build", lambda: "next")
    with page.expect_event("load"):
        page.evaluate("dispatchEvent(new Event('online'))")
    play_round(page)
    expect_chips(page, "$1,010")
    assert len(loads) == 1


def test_the_home_page_reloads_after_an_upgrade(serve, visit, monkeypatch):
    page = visit(serve())
    upgrade(monkeypatch)
    expect(page.locator("html")).to_have_attribute("data-build", "next")
