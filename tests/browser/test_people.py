"""Who is who, who is in charge, and who is awaited."""

import re

import pytest
from playwright.sync_api import expect

from caribbean_stud import Category, Rules
from tests.browser.looks import PHONE, SMALL_PHONE, at_each_size, scrolling
from tests.browser.party import (
    Friend,
    button,
    choose_from_menu,
    open_table,
    play_round,
    press,
    rename,
    seat,
    take_seat,
)
from tests.support import deck_of

ROYAL = deck_of(None, "As Ks Qs Js Ts", dealer="Ac Qd 9c 7s 3c")


def test_when_the_host_goes_the_longest_seated_hosts_and_all_see_who(serve, visit):
    host = open_table(visit(serve()))
    heir = take_seat(visit(table := host.url, size=PHONE))
    Friend(table, "Mina")
    expect(seat(heir, 1).get_by_role("img", name="Host")).to_be_visible()
    button(heir, "Menu").click()
    choose_from_menu(host, "Leave the table")
    button(heir, "Table settings").click()
    button(heir, "Add a computer player").click()

    host.goto(table)
    expect(seat(host, 2).get_by_role("img", name="Host")).to_be_visible()
    expect(heir.locator(".bots li")).to_have_count(1)
    take_seat(host)
    expect(heir.get_by_role("dialog")).to_have_count(0)
    expect(heir.get_by_role("img", name="Host")).to_have_count(1)


def test_like_names_are_told_apart_at_the_table_and_in_its_standings(serve, visit):
    page = open_table(visit(serve(), size=PHONE))
    rename(page, "김민수")
    friends = [Friend(page.url, name) for name in ("김민수", "Computer 4")]
    Friend.behind(page).send("add_bot")
    plates = ["김민수#1", "김민수#2", "Computer 4#3", "Computer 4"]
    for number, plate in enumerate(plates, 1):
        expect(seat(page, number).locator(".name")).to_have_text(plate)
    for friend in friends:
        friend.bet()
    press(page, "B")
    press(page, "F")
    for friend in friends:
        friend.send("fold")
    expect(page.locator(".dealer[data-qualifies]")).to_be_visible()
    rows = choose_from_menu(page, "Standings").locator(".name")
    expect(rows).to_have_count(4)
    assert {re.sub(r"^\d|You$", "", row) for row in rows.all_text_contents()} == set(plates)


def test_the_longest_name_wraps_on_the_home_page(serve, visit):
    page = open_table(visit(home := serve(), size=(390, 844)))
    rename(page, "김" * 38)
    page.goto(home)
    expect(page.locator(".greeting")).to_contain_text("김김")
    assert "across" not in scrolling(page)


@pytest.mark.parametrize(("locale", "jackpot"), [("en-US", "Jackpot!"), ("ko-KR", "잭팟!")])
def test_a_winners_plate_holds_their_name_and_says_that_it_was_the_jackpot(
    serve, visit, locale, jackpot
):
    page = open_table(visit(serve(ROYAL, rules=Rules(seed=900_623)), size=PHONE, locale=locale))
    winner = Friend(page.url, "김민수")
    Friend.behind(page).send("add_bot", seat=7)
    winner.bet(coin=True)
    press(page, "B")
    winner.send("call")
    press(page, "F")
    page.locator(".fanfare .cover").click()
    expect(seat(page, 2).locator(".plate")).to_have_text(f"김민수{jackpot}+$9,015.93+9.02K")
    assert at_each_size(page) == []


def test_a_jackpot_is_seen_over_a_dialog_with_the_name_of_a_winner_who_has_left(serve, visit):
    page = open_table(visit(serve(ROYAL), size=PHONE))
    winner, slow = Friend(page.url, "김민수"), Friend(page.url, "Jun")
    for friend in (winner, slow):
        friend.bet(coin=friend is winner)
    press(page, "S")
    choose_from_menu(page, "Pay tables")
    winner.send("call")
    winner.send("leave")
    slow.send("fold")
    expect(page.locator(".fanfare li")).to_have_text("김민수Royal flush$10,000.70")
    assert page.evaluate("document.elementFromPoint(180, 600).closest('.fanfare') !== null")
    page.locator(".fanfare .cover").click()
    expect(page.get_by_role("dialog", name="Pay tables")).to_be_visible()


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_seven_jackpot_winners_fit_every_screen(serve, visit, locale):
    rules = Rules(prizes=dict.fromkeys(Category, 1_234_567))
    page = open_table(visit(serve(rules=rules), size=PHONE, locale=locale, own_clock=True))
    friends = [Friend(page.url, name) for name in ("W" * 40, "김" * 40, *["김민수"] * 4)]
    everyone = [Friend.behind(page), *friends]
    for player in everyone:
        player.bet(coin=True)
    expect(page.locator(".mine [data-card]")).to_have_count(5)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    for player in everyone:
        player.send("call")
    expect(page.locator(".fanfare li")).to_have_count(7)
    off_screen = """() => [...document.querySelectorAll(".fanfare :is(.sign, .name, b)")]
        .filter((node) => {
            const { left, top, right, bottom } = node.getBoundingClientRect();
            return Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0;
        }).map((node) => node.textContent)"""
    assert at_each_size(page, lambda page: page.evaluate(off_screen)) == []


def test_the_chips_keep_their_numbers_on_the_smallest_phone(serve, visit):
    page = open_table(visit(serve(), size=SMALL_PHONE))
    expect(page.locator(".presets text:visible")).to_have_text(["5", "10", "25", "50"])


def test_whoever_sits_out_after_a_round_is_seen_to(serve, visit):
    page = open_table(visit(serve()))
    friend = Friend(page.url, "Mina")
    friend.bet()
    press(page, "B")
    press(page, "F")
    friend.send("fold")
    expect(seat(page, 2).locator(".state")).to_have_text("Fold")
    friend.send("pass")
    expect(seat(page, 2).locator(".state")).to_have_text("Sitting out")


def test_open_dialogs_follow_the_table(serve, visit):
    page = open_table(visit(serve()))
    me, friend = Friend.behind(page), Friend(page.url, "Mina")
    me.send("add_bot", seat=7)
    settings = choose_from_menu(page, "Table settings")
    expect(settings.locator(".bots li")).to_have_count(1)
    me.send("remove_bot", seat=7)
    me.send("configure", betting_seconds=45)
    expect(settings.locator(".bots li")).to_have_count(0)
    expect(settings.get_by_label("Time to bet")).to_have_value("45")
    page.keyboard.press("Escape")

    standings = choose_from_menu(page, "Standings")
    for total in ("−$10", "−$20"):
        me.send("pass")
        friend.bet()
        friend.send("fold")
        expect(standings.locator(".amount")).to_have_text(total)


@pytest.mark.parametrize(
    ("locale", "words"), [("en-US", "(?i)jackpot|coin|slot"), ("ko-KR", "잭팟|코인|슬롯")]
)
def test_with_no_prizes_all_that_is_said_of_a_jackpot_is_that_there_is_none(
    serve, visit, locale, words
):
    page = visit(home := serve(rules=Rules(prizes=dict.fromkeys(Category, 0))), locale=locale)

    def mentions():
        expect(page.locator(".loading")).to_have_count(0)
        body = page.locator("body")
        return re.findall(
            words, re.sub("No jackpot|잭팟 없음", "", body.inner_text() + body.aria_snapshot())
        )

    play_round(open_table(page))
    assert mentions() == []
    for item in range(5):
        page.locator(".tools button").last.click()
        assert mentions() == []
        page.locator(".menu button").nth(item).click()
        assert mentions() == []
        page.keyboard.press("Escape")
    page.goto(home)
    expect(page.locator(".pitch a")).to_be_visible()
    assert mentions() == []
