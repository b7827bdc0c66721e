"""Coming back unaided to the same seat, cards and chips."""

import re
from contextlib import closing
from urllib.parse import urlsplit

from playwright.sync_api import expect

from caribbean_stud.app.hosted import HostedCasino
from tests.browser.party import Friend, button, cards, expect_chips, open_table, press, seat
from tests.support import deck_of, serving, stacked

HAND = "Kc Qd 9h 4s 2c"
DECK = deck_of(HAND, dealer="Ac Qh 8h 5s 3d")
OFFLINE = "Offline. Reconnecting…"


def holding_cards(page):
    press(open_table(page), "B")
    expect(button(page, "Call $20")).to_be_visible()
    return page


def finish_the_round(page):
    expect_chips(page, "$990")
    assert cards(seat(page, 1)) == HAND
    button(page, "Call $20").click()
    expect_chips(page, "$1,010")


def test_after_a_reload(serve, visit):
    page = holding_cards(visit(serve(DECK)))
    page.reload()
    finish_the_round(page)


def test_after_the_server_is_restarted(tmp_path, visit):
    database = tmp_path / "casino.db"
    with closing(HostedCasino(database, deck_for=stacked(DECK))) as casino, serving(casino) as url:
        page = holding_cards(visit(url))
    expect(page.get_by_text(OFFLINE)).to_be_visible()
    with closing(HostedCasino(database)) as casino, serving(casino, urlsplit(url).port):
        expect(page.get_by_text(OFFLINE)).to_be_hidden()
        finish_the_round(page)
        Friend(page.url, "Mina")
        expect(seat(page, 2)).to_contain_text("Mina")


def test_a_tap_made_without_wifi_is_sent_when_it_is_back(serve, visit):
    page = holding_cards(visit(serve(DECK)))
    page.context.set_offline(True)
    expect(page.get_by_text(OFFLINE)).to_be_visible()
    button(page, "Call $20").click()
    expect(page.locator(".controls")).to_have_attribute("aria-busy", "true")
    page.context.set_offline(False)
    expect_chips(page, "$1,010")
    expect(page.get_by_text(OFFLINE)).to_be_hidden()


def test_a_tap_whose_answer_is_lost_is_sent_again_under_the_same_id(serve, visit):
    page = open_table(visit(serve(DECK)))
    sent = []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data_json)
        answer = route.fetch()
        route.abort() if len(sent) == 1 else route.fulfill(response=answer)

    page.route("**/commands", lose_the_first_answer)
    with page.expect_response("**/commands") as second:
        press(page, "B")
    assert second.value.ok
    assert sent == [sent[0], sent[0]]
    finish_the_round(page)


def test_a_dead_socket_that_looks_open_is_found_out(serve, visit):
    page = visit(serve(DECK), own_clock=True)
    page.route_web_socket("**/live?*", lambda socket: None)  # open, and silent
    holding_cards(page)

    Friend(page.url, "Mina")
    expect(seat(page, 2)).to_have_attribute("data-state", "vacant")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # a phone unlocked
    expect(seat(page, 2)).to_contain_text("Mina")

    Friend(page.url, "Jun")
    page.clock.run_for(10_000)
    expect(seat(page, 3)).to_contain_text("Jun")
    finish_the_round(page)


def test_the_home_page_leads_back_to_a_hand_left_at_an_earlier_table(serve, visit):
    page = holding_cards(visit(home := serve(DECK)))
    page.goto(home)
    page.get_by_role("button", name="Play with friends").click()
    page.get_by_role("button", name="Open a table and invite").click()
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value(re.compile("/t/"))
    expect(page.locator(".bet")).to_be_visible()
    page.goto(home)
    page.get_by_role("link", name="Finish your hand").click()
    finish_the_round(page)
    page.goto(home)
    expect(page.get_by_role("link", name="Back to your table")).to_be_visible()


def test_after_playing_at_another_casino_on_the_same_computer(serve, visit, tmp_path):
    page = holding_cards(visit(serve(DECK)))
    table = page.url
    with closing(HostedCasino(tmp_path / "other.db")) as other, serving(other) as url:
        page.goto(url)
        expect_chips(open_table(page), "$1,000")
        page.goto(table)
    finish_the_round(page)
