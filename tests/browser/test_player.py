"""Keeping a player through a lost phone, a borrowed one or a new address."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.looks import PHONE, SMALL_PHONE, axe_violations, scrolling, small_targets
from tests.browser.party import (
    Friend,
    button,
    cards,
    choose_from_menu,
    open_table,
    press,
    rename,
    seat,
    take_seat,
)


def named(page, name):
    rename(page, name)
    return page


def make_code(page):
    page.get_by_role("dialog").get_by_role("button", name=re.compile("^(Get|Make) a")).click()
    return page.locator(".code-maker code").inner_text()


def code_from_menu(page):
    choose_from_menu(page, "Your code")
    code = make_code(page)
    page.keyboard.press("Escape")
    return code


def enter(page, code):
    page.locator("input.code").fill(code)
    button(page, "Next").click()


def expect_player(page, name):
    expect(page.locator(".balance bdi")).to_have_text(name)


def test_a_code_is_offered_between_hands_once_five_are_played_until_it_is_put_off(serve, visit):
    page = open_table(visit(home := serve(), size=PHONE))
    me, offer, table = Friend.behind(page), page.locator(".code-offer"), page.url
    for _ in range(5):
        expect(offer).to_be_hidden()
        me.bet()
        me.send("fold")
    expect(offer).to_be_visible()
    press(page, "B")
    expect(button(page, "Fold")).to_be_visible()
    expect(offer).to_be_hidden()
    press(page, "F")
    expect(offer).to_be_visible()

    page.goto(home)
    expect(offer).to_be_visible()
    page.goto(table)
    button(page, "Later").click()
    expect(offer).to_be_hidden()
    page.goto(home)
    expect(page.locator(".greeting")).to_contain_text("Welcome back")
    expect(offer).to_be_hidden()


def test_the_newest_code_brings_a_player_to_a_new_address_and_signs_the_old_out(serve, visit):
    site = serve()
    old = named(open_table(visit(site, size=SMALL_PHONE)), "Mina")
    first = code_from_menu(old)
    expect(choose_from_menu(old, "Your code")).to_contain_text("the old one stops working")
    code = make_code(old)
    button(old, "Copy").click()
    expect(old.get_by_text("Copied.")).to_be_visible()
    assert old.evaluate("String(getSelection())") == code
    assert axe_violations(old) + small_targets(old) + scrolling(old) == []
    old.keyboard.press("Escape")
    press(old, "B")
    expect(old.locator(".mine [data-card]")).to_have_count(5)
    held = cards(seat(old, 1))

    new = visit(site.replace("127.0.0.1", "localhost"), size=PHONE)
    button(new, "Played here before?").click()
    enter(new, first)
    expect(new.locator("dialog .outcome")).to_contain_text("No player has that code")
    enter(new, code.lower().replace("-", " "))
    expect(new.get_by_role("dialog", name="Continue as Mina?")).to_be_visible()
    button(new, "Continue").click()
    new.get_by_role("link", name="Finish your hand").click()
    expect(new.locator(".mine [data-card]")).to_have_count(5)
    assert cards(seat(new, 1)) == held

    expect(old.get_by_role("dialog", name="Signed out")).to_contain_text("Mina")
    assert cards(old.locator(".seat")) == ""
    assert old.request.get(f"{site}/api/me").status == 401


def test_a_newcomer_to_a_link_comes_back_with_a_code_and_keeps_the_other_browser(serve, visit):
    old = named(open_table(visit(serve())), "Mina")
    new = visit(old.url, size=PHONE)
    button(new, "Played here before?").click()
    enter(new, code_from_menu(old))
    new.get_by_label("Stay signed in on my other browser").check()
    button(new, "Continue").click()
    expect_player(new, "Mina")
    press(new, "B")
    expect(old.locator(".mine [data-card]")).to_have_count(5)
    rename(new, "Minah")
    expect_player(old, "Minah")
    expect(old.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("how", ["signing out", "moving on", "moving on while it is offline"])
def test_a_borrowed_phone_goes_back_to_its_owner(serve, visit, how):
    own = named(open_table(visit(serve())), "Mina")
    lent = named(take_seat(visit(table := own.url, size=PHONE)), "Jun")
    code = code_from_menu(own)
    choose_from_menu(lent, "Played here before?")
    enter(lent, code)
    expect(lent.locator(".claim .panel")).to_contain_text("now plays as Jun, with $1,000")
    expect(button(lent, "Get a code for Jun first")).to_be_visible()
    button(lent, "Continue").click()
    expect_player(lent, "Mina")
    button(lent, "$50").click()

    if how == "signing out":
        choose_from_menu(lent, "Sign out")
        expect(lent.locator(".code-maker")).to_be_visible()
        button(lent, "Sign out").click()
    else:
        if "offline" in how:
            lent.context.set_offline(True)
            expect(lent.locator(".offline")).not_to_be_empty()
        own.get_by_role("dialog").get_by_role("button", name="Played here before?").click()
        enter(own, code)
        button(own, "Continue").click()
        expect_player(own, "Mina")
        lent.context.set_offline(False)
    expect(lent.get_by_role("dialog", name="Now playing as Jun")).to_contain_text("Mina")
    lent.goto(table)
    expect_player(lent, "Jun")
    expect(lent.locator(".bet")).not_to_contain_text("$50")


def test_signing_out_offers_a_code_first_and_reaches_every_tab(serve, visit):
    page = open_table(visit(home := serve(), size=PHONE))
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator(".seat.mine")).to_be_visible()
    choose_from_menu(page, "Sign out")
    expect(button(page, "Sign out without a code")).to_be_visible()
    make_code(page)
    button(page, "Sign out").click()
    expect(page).to_have_url(f"{home}/")
    expect(page.locator(".pitch button.primary")).to_have_text("Play now")
    expect(other.locator(".status")).to_contain_text("You are watching")
    assert page.request.get(f"{home}/api/me").status == 401
    expect(page.get_by_role("link", name="Back to your table")).to_be_hidden()


def test_a_tap_by_someone_who_is_no_longer_known_makes_no_new_guest(serve, visit):
    page = open_table(visit(site := serve()))
    page.context.clear_cookies()
    press(page, "B")
    expect(page.get_by_role("dialog", name="Signed out")).to_be_visible()
    assert page.context.cookies(site) == []


def test_remove_hits_only_whom_the_host_saw(serve, visit):
    page = open_table(visit(serve()))
    me, mina = Friend.behind(page), Friend(page.url, "Mina")
    me.send("add_bot", seat=7)
    settings = choose_from_menu(page, "Table settings")

    def just_before_the_next_command(change):
        page.route("**/commands", lambda route: (change(), route.continue_()), times=1)

    def takes_the_computers_seat():
        me.send("remove_bot", seat=7)
        mina.send("leave")
        mina.send("sit", seat=7)

    def gives_it_to_jun():
        mina.send("leave")
        jun.send("sit", seat=7)

    jun = Friend(page.url, "Jun")
    jun.send("leave")
    just_before_the_next_command(takes_the_computers_seat)
    button(page, "Remove Computer 7").click()
    expect(settings.locator(".outcome")).to_contain_text("No computer player sits there now")
    just_before_the_next_command(gives_it_to_jun)
    button(page, "Remove Mina").click()
    button(page, "Remove").click()
    expect(settings.locator(".outcome")).to_contain_text("That seat has changed hands")
    assert jun.view()["you"]["seat"] == 7
    button(page, "Remove Jun").click()
    button(page, "Remove").click()
    expect(seat(page, 7)).to_have_attribute("data-state", "vacant")
