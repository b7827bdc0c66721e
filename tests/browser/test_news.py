"""Whatever a host does is announced, and a removal can be undone."""

import pytest
from playwright.sync_api import expect

from caribbean_stud import Bonus, Rules
from caribbean_stud.casino.table.state import UNATTENDED_SECONDS
from tests.browser.hosts import opened, page_of
from tests.browser.looks import LAPTOP, PHONE, SMALL_PHONE, at_each_size, axe_violations, next_frame
from tests.browser.party import (
    Friend,
    button,
    choose_from_menu,
    expect_chips,
    open_table,
    press,
    take_seat,
)
from tests.casino.guests import FLUSH, FULL_HOUSE, JUNK, PAIR
from tests.support import deck_of, eventually


def told(page, sentence):
    expect(page.locator(".toast")).to_contain_text(sentence)


def covered_by_the_toast(page):
    next_frame(page)
    return page.evaluate(
        """() => {
            const toast = document.querySelector(".toast").getBoundingClientRect();
            if (!toast.height) return ["there is no toast"];
            return [...document.querySelectorAll(".mine .card, button:not(.cover, .toast *)")]
                .filter((node) => {
                    const { left, right, top, bottom } = node.getBoundingClientRect();
                    return Math.min(right, toast.right) - Math.max(left, toast.left) > 1
                        && Math.min(bottom, toast.bottom) - Math.max(top, toast.top) > 1;
                }).map((node) => node.ariaLabel ?? node.textContent);
        }"""
    )


def test_a_phone_and_the_shared_screen_are_told_each_thing_that_the_host_does(serve, visit):
    url, host = opened(serve())
    jun = Friend(url, "Jun")
    phone, screen = take_seat(visit(url, size=PHONE)), visit(f"{url}/tv", size=LAPTOP)
    expect(screen.locator(".seat[data-seat='3'] .name")).to_be_visible()

    def does(sentence, type, **fields):
        host.send(type, **fields)
        for page in (phone, screen):
            told(page, sentence)

    does("Time to bet is now 60 seconds.", "configure", betting_seconds=60)
    does("Time to decide is now 45 seconds.", "configure", deciding_seconds=45)
    does("The ante is now $10–$500.", "configure", min_ante=1_000)
    jun.bet()
    does("From the next round, the ante is $10–$50.", "configure", max_ante=5_000)
    does("The host has turned the coach off.", "configure", coach=False)
    does("The host has allowed the coach.", "configure", coach=True)
    does("The host has paused the game.", "pause")
    does("Play has resumed.", "resume")
    does("Computer 4 has joined.", "add_bot")
    does("Computer 4 was removed.", "remove_bot", seat=4)
    does("Jun was removed.", "remove_player", seat=2)
    expect(phone.locator(".toast button")).to_have_count(0)
    does("Jun was let back in.", "readmit", ticket=host.view()["removed"][0]["ticket"])
    does("Mina has left the table.Jun is now the host.", "leave")
    assert axe_violations(phone) + axe_violations(screen) == []
    jun.send("leave")
    told(phone, "You are now the host.")
    expect(phone.locator(".toast p")).to_have_count(0)


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_the_toast_covers_neither_the_hand_nor_a_button(serve, visit, locale):
    page = open_table(visit(serve(), size=SMALL_PHONE, locale=locale, own_clock=True))
    me, rival = Friend.behind(page), Friend(page.url, "W" * 40)
    for each in (me, rival):
        each.bet()
    expect(page.locator(".mine [data-card]")).to_have_count(5)
    me.send("remove_player", seat=2)
    expect(page.locator(".toast button")).to_be_visible()
    assert at_each_size(page, covered_by_the_toast) == []


def test_a_removal_is_undone_from_the_toast_or_from_the_settings(serve, visit):
    host = open_table(visit(serve(), size=PHONE))
    guest = take_seat(visit(host.url, size=PHONE))
    for undo in ("in the toast", "in the settings"):
        settings = choose_from_menu(host, "Table settings")
        settings.locator(".people button").click()
        button(settings, "Remove").click()
        told(guest, "The host has removed you.")
        if undo == "in the settings":
            settings.locator(".removed button").click()
        else:
            host.keyboard.press("Escape")
            button(host, "Undo").click()
            expect(button(host, "Undo")).to_have_count(0)
        told(guest, "The host has let you back in.")
        expect(guest.locator(".bet")).to_be_visible()


def test_a_tournament_tells_who_is_out_and_warns_before_a_removal_ends_it(serve, visit):
    site = serve(deck_of(PAIR, JUNK, FLUSH, dealer=FULL_HOUSE))
    url, host = opened(site, rules="[limits]\nstarting_chips = 40", tournament={"hands": 5})
    everyone = host, _, _ = [host, Friend(url, "Jun"), Friend(url, "Sol")]
    page = page_of(host, visit, url, size=PHONE)
    button(page, "Start with 3 players").click()
    told(page, "Game on: 5 hands, with $40 each.")
    for each in everyone:
        each.bet()
    for each, decision in zip(everyone, ["fold", "call", "fold"], strict=True):
        each.send(decision)
    told(page, "Jun is out of chips.")
    settings = choose_from_menu(page, "Table settings")
    button(page, "Remove Sol").click()
    expect(settings).to_contain_text("the tournament ends for good")
    button(page, "End the tournament").click()
    expect(settings.locator(".removed")).to_contain_text("Sol")
    page.keyboard.press("Escape")
    told(page, "the tournament is over.Sol was removed.")
    expect(button(page, "Undo")).to_have_count(0)
    expect(page.locator(".podium .step", has_text="Sol")).to_contain_text("Removed")


def play_the_only_hand(host, guest):
    host.send("start")
    for each in (host, guest):
        each.bet()
    for each in (host, guest):
        each.send("fold")


def test_a_guest_calls_a_rematch_for_a_silent_host(serve, visit, clock):
    url, host = opened(serve(), tournament={"hands": 1})
    guest = Friend(url, "Jun")
    page = page_of(guest, visit, url, size=PHONE)
    expect(page.locator(".lobby")).to_be_visible()
    play_the_only_hand(host, guest)
    expect(page.locator(".podium")).to_be_visible()
    clock.advance(UNATTENDED_SECONDS)
    told(page, "anyone seated can call a rematch.")
    button(page, "Rematch").click()
    expect(page.locator(".bet")).to_be_visible()


def test_a_rematch_that_another_tap_has_just_called_is_no_error(serve, visit):
    url, host = opened(serve(), tournament={"hands": 1})
    page = page_of(host, visit, url, size=PHONE)
    expect(page.locator(".lobby")).to_be_visible()
    play_the_only_hand(host, Friend(url, "Jun"))
    page.route("**/commands", lambda route: (host.send("rematch"), route.continue_()), times=1)
    with page.expect_response(lambda response: response.status == 409) as second:
        button(page, "Rematch").click()
    second.value.finished()
    button(page, "Start with 2 players").click(trial=True)
    assert page.locator(".refusal").all_text_contents() in ([], [""])


def test_a_stand_in_frees_the_seat_of_an_opener_who_has_gone(serve, visit, clock):
    url, _ = opened(serve())
    stand_in = Friend(url, "Jun")
    for _ in range(2):
        stand_in.bet()
        clock.advance(31)
        eventually(lambda: stand_in.view()["phase"] == "deciding")
        stand_in.send("fold")
    page = page_of(stand_in, visit, url, size=PHONE)
    button(page, "OK").click()
    choose_from_menu(page, "Table settings")
    button(page, "Free the seat of Mina").click()
    button(page, "Free the seat").click()
    expect(page.locator(".seat[data-seat='1']")).to_have_attribute("data-state", "vacant")


def test_a_player_with_a_hand_can_leave_in_a_pause(serve, visit):
    url, host = opened(site := serve())
    page = take_seat(visit(url, size=PHONE))
    host.bet()
    press(page, "B")
    expect_chips(page, "$990")
    expect(page.locator(".mine [data-card]")).to_have_count(5)
    host.send("pause")
    choose_from_menu(page, "Leave the table")
    button(page, "Call $20 and leave").click()
    expect(page).to_have_url(f"{site}/")
    host.send("resume")
    host.send("fold")
    theirs = host.view()["last_round"]["seats"][1]
    assert (theirs["decision"], theirs["automatic"]) == ("call", False)


def test_a_table_says_that_it_has_no_jackpot_and_other_bonus_pays(serve, visit):
    rules = Rules(jackpot_enabled=False, bonus=Bonus(pays={"flush": 16, "three_of_a_kind": 0}))
    special = choose_from_menu(open_table(visit(serve(rules=rules))), "Pay tables")
    expect(special.locator(".special li")).to_contain_text(
        ["5+1 pays: Flush 16 to 1, Three of a kind none", "No jackpot"]
    )
