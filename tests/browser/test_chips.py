"""No chip moves unless the player chose it or is told of it."""

import pytest
from playwright.sync_api import expect

from caribbean_stud import Rules
from tests.browser.looks import PHONE, axe_violations, misfits
from tests.browser.party import (
    COMPILING_MS,
    Friend,
    button,
    cards,
    choose_from_menu,
    expect_chips,
    open_table,
    play_round,
    press,
    take_seat,
)
from tests.support import deck_of, eventually

PAIR = deck_of("9c 9d Kd 4h 2s", dealer="Ac Ad 8h 5s 3d")
FLUSH = deck_of("Jh 9h 7h 5h 2h", dealer="Ac Qd 9c 7s 3c")


def missed(page):
    return page.get_by_role("dialog", name="While you were away")


@pytest.mark.parametrize(
    ("choice", "chips", "told"),
    [("Call $200 and leave", "$700", "−$300"), ("Fold and leave", "$900", "−$100")],
)
def test_leaving_with_a_hand_asks_what_to_do_with_it(serve, visit, choice, chips, told):
    page = open_table(visit(serve(PAIR), size=PHONE))
    button(page, "$100").click()
    press(page, "B")
    expect(choose_from_menu(page, "Leave the table")).to_contain_text("Your $100 ante")
    assert axe_violations(page) == []
    button(page, "Stay").click()
    expect_chips(page, "$900")
    expect(button(page, "Call $200")).to_be_visible()

    choose_from_menu(page, "Leave the table")
    button(page, choice).click()
    expect(missed(page).locator(".row b")).to_have_text(told)
    expect(missed(page)).not_to_contain_text("automatically")
    expect(page.locator(".greeting")).to_contain_text(f"You have {chips}.")


@pytest.mark.parametrize("back_at", ["the table", "the home page"])
def test_a_hand_settled_while_away_is_told_once_whatever_the_browser_stored(
    serve, visit, clock, back_at
):
    page = open_table(visit(home := serve(FLUSH), size=PHONE))
    friend = Friend(page.url, "Mina")
    press(page, "J")
    press(page, "B")
    friend.bet()
    expect(button(page, "Fold")).to_be_visible()
    page.context.set_offline(True)
    page.evaluate("localStorage.clear()")
    clock.advance(31)
    eventually(lambda: friend.view()["round"] == 2)
    friend.bet()
    clock.advance(31)
    eventually(lambda: friend.view()["you"]["cards"])
    friend.send("fold")

    page.context.set_offline(False)
    if back_at == "the home page":
        page.goto(home)
    expect(missed(page).locator(".row b")).to_have_text("Jackpot! +$59")
    expect(missed(page)).to_contain_text("Flush · Ante wins · Played automatically")
    assert cards(missed(page).locator("[data-seat]")) == "Jh 9h 7h 5h 2h"
    assert axe_violations(page) == []
    with page.expect_response("**/seen"):
        button(page, "OK").click()
    assert page.request.get(f"{home}/api/me/missed").json() == {"rounds": []}


def test_a_hand_that_the_clock_played_is_told_if_nobody_touched_the_page(serve, visit, clock):
    page = open_table(visit(serve(PAIR)))
    friend = Friend(page.url, "Mina")
    press(page, "B")
    friend.bet()
    expect(button(page, "Fold")).to_be_visible()
    clock.advance(31)
    expect(page.locator(".status")).to_have_text("Time ran out · Dealer wins · −$30")
    friend.bet()
    clock.advance(31)
    expect(missed(page).locator(".row b")).to_have_text("−$30")


def test_a_result_that_was_watched_is_not_told_again(serve, visit):
    page = open_table(visit(home := serve(PAIR)))
    with page.expect_response("**/seen"):
        play_round(page)
    assert page.request.get(f"{home}/api/me/missed").json() == {"rounds": []}


def test_a_raised_minimum_needs_a_fresh_choice_and_the_host_is_warned_first(serve, visit):
    host = open_table(visit(serve()))
    guest = take_seat(visit(host.url, size=PHONE))
    settings = choose_from_menu(host, "Table settings")
    settings.get_by_label("Minimum ante").select_option(label="$300")
    expect(settings).to_contain_text("A newcomer has $1,000")
    button(host, "Keep $5").click()
    expect(settings.get_by_label("Minimum ante")).to_have_value("500")
    expect(button(guest, "Bet $10")).to_be_enabled()

    settings.get_by_label("Minimum ante").select_option(label="$300")
    button(host, "Set $300").click()
    expect(guest.locator(".raised")).to_have_text("The minimum ante is now $300.")
    expect(guest.locator(".bet")).to_be_disabled()
    assert misfits(guest) == []
    button(guest, "$300").click()
    expect(button(guest, "Bet $300")).to_be_enabled()
    expect(guest.locator(".raised")).to_be_empty()


def test_the_home_page_and_the_table_agree_on_the_chips(serve, visit):
    page = open_table(visit(home := serve(PAIR, rules=Rules(min_ante=30_000))))
    press(page, "B")
    expect_chips(page, "$700")
    page.evaluate("localStorage.clear()")
    page.goto(home)
    expect(page.locator(".greeting")).to_contain_text("You have $700. Another $300 is bet")
    expect(page.get_by_role("link", name="Finish your hand")).to_be_visible()


def test_only_what_can_be_afforded_is_offered(serve, visit):
    page = open_table(visit(serve(PAIR)))
    button(page, "$100").click()
    for _ in range(4):
        press(page, "ArrowUp")
    button(page, "Bet $300").click()
    press(page, "C")
    expect_chips(page, "$100")
    expect(button(page, "Bet $10")).to_be_enabled()  # and not all that is left
    button(page, "$25").click()
    for _ in range(2):
        press(page, "ArrowUp")
    expect(button(page, "Bet $33")).to_be_enabled()
    expect(page.locator(".presets button:disabled")).to_have_text(["50", "100"])
    expect(button(page, "Raise the ante")).to_be_disabled()


def test_someone_who_is_broke_can_sit_out(serve, visit):
    page = open_table(visit(serve(PAIR, rules=Rules(min_ante=30_000)), size=PHONE))
    play_round(page)
    friend = Friend(page.url, "Mina")
    friend.bet(300)
    expect(button(page, "Take more play money")).to_be_visible()
    expect(button(page, "Sit out")).to_be_visible()
    assert misfits(page) == []
    button(page, "Sit out").click()
    eventually(lambda: friend.view()["phase"] == "deciding")
    expect(page.locator(".status")).to_have_text("You are sitting this round out.")


def test_a_missed_clock_and_a_freed_seat_are_explained(serve, visit, clock):
    page = open_table(visit(serve()))
    friend = Friend(page.url, "Mina")
    friend.bet()
    clock.advance(31)
    expect(page.locator(".status")).to_contain_text("Time to bet ran out.")
    friend.send("fold")
    clock.advance(30 * 60 - 1)
    expect(page.locator(".status")).to_contain_text("your seat was freed")
    take_seat(page)
    expect(page.locator(".status")).to_have_text("Choose your ante.")


def test_history_shows_a_top_up_and_its_chart_leaves_it_out_on_every_page(serve, visit, clock):
    page = open_table(visit(serve(PAIR)))
    me, table = Friend.behind(page), page.url
    page.goto("about:blank")
    me.bet(333)
    me.send("call")
    clock.advance(24 * 3600)
    me.send("top_up")
    for _ in range(100):
        clock.advance(1)
        me.bet(5)
        me.send("fold")
    page.goto(table)
    button(page, "OK").click()

    history = choose_from_menu(page, "History")
    expect(history.get_by_role("img", name="from $1 to −$499")).to_be_visible(timeout=COMPILING_MS)
    button(page, "Show earlier rounds").click()
    expect(history.get_by_role("img", name="from $1,000 to −$499")).to_be_visible()
    expect(history.locator(".top-up")).to_have_text("Top-up+$999")
    expect(history.locator(".date")).to_have_count(2)
