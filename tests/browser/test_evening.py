"""Invitations, names, the host's settings, standings and checking a deal."""

import json

from playwright.sync_api import expect

from caribbean_stud import verify
from tests.browser.looks import PHONE, scrolling
from tests.browser.party import (
    Friend,
    bet_more_than_is_offered,
    button,
    cards,
    choose_from_menu,
    open_table,
    play_round,
    press,
    rename,
    seat,
    take_seat,
)
from tests.support import deck_of

DECK = deck_of("9c 9d Kd 4h 2s", "2h 5h 7h 9h Jh", dealer="Ac Kh 8h 5s 3d")


def test_a_friend_joins_by_the_invitation_on_a_plain_http_address(serve, visit):
    host = open_table(visit(serve(lan_hosts=["table.local", "other.local"])))
    host.locator(".tools").get_by_role("button", name="Invite").click()
    code = host.get_by_role("img", name="QR code")
    expect(code).to_be_visible()
    assert code.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    link = host.get_by_role("textbox").input_value()
    assert link == host.url.replace("127.0.0.1", "table.local")
    first_code = code.get_attribute("src")
    host.get_by_role("button", name="another address").click()
    expect(host.get_by_role("textbox")).to_have_value(link.replace("table.local", "other.local"))
    assert code.get_attribute("src") != first_code
    host.keyboard.press("Escape")

    guest = take_seat(visit(link, size=PHONE))
    assert guest.evaluate("isSecureContext") is False
    button(host, "Sit out").click()
    play_round(guest)

    guest.locator(".tools").get_by_role("button", name="Invite").click()
    button(guest, "Copy").click()
    expect(guest.get_by_text("Copied.")).to_be_visible()
    guest.keyboard.press("Escape")

    # Without crypto.subtle, Verify still recomputes the deck.
    button(guest, "Details").click()
    expect(guest.get_by_text("This deal checks out")).to_be_visible()
    expect(guest.locator(".verification li.gain")).to_have_count(3)
    guest.locator(".verification summary:not([aria-disabled])").click()
    expect(guest.get_by_text("caribbean-stud verify round-1.json")).to_be_visible()
    with guest.expect_download() as saved:
        guest.get_by_role("link", name="Save the record").click()
    assert saved.value.suggested_filename == "round-1.json"
    assert verify(saved.value.path().read_bytes())


def test_an_invitation_that_nobody_else_could_open_says_what_to_do(serve, visit):
    page = open_table(visit(serve()))
    button(page, "Invite").click()
    expect(page.get_by_text("caribbean-stud serve --lan")).to_be_visible()


def test_a_new_name_is_seen_by_all_and_stays_text(serve, visit):
    name = "<img src=x onerror=alert(1)>&amp;" + "W" * 7
    host = open_table(visit(serve(DECK), size=PHONE))
    guest = take_seat(visit(host.url, size=PHONE))
    rename(guest, name)
    expect(seat(host, 2).locator("bdi")).to_have_text(name)
    expect(guest.locator(".balance bdi")).to_have_text(name)

    press(guest, "J")
    for key in "BC":
        press(guest, key)
        press(host, key)
    expect(host.locator(".fanfare bdi")).to_have_text(name)
    host.keyboard.press("Escape")
    for title in ("Standings", "Last round"):
        expect(choose_from_menu(host, title)).to_contain_text(name)
        assert host.locator("img[src=x]").count() == 0
        assert host.locator(".dialog-body").evaluate("body => body.scrollWidth <= innerWidth")
        host.keyboard.press("Escape")
    assert scrolling(host) == scrolling(guest) == []


def test_an_empty_name_is_refused_with_the_reason(serve, visit):
    page = open_table(visit(serve()))
    page.locator(".balance").click()
    page.get_by_label("Your name").fill("   ")
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_contain_text("A name has 1 to 40 characters")


def test_only_the_host_sets_limits_and_clocks(serve, visit):
    host = open_table(visit(serve()))
    guest = take_seat(visit(host.url))
    settings = choose_from_menu(host, "Table settings")
    settings.get_by_label("Minimum ante").select_option(label="$25")
    settings.get_by_label("Time to bet").select_option(label="60 seconds")
    expect(guest.locator(".print .limits b")).to_have_text("$25–$500")

    settings.get_by_label("Maximum ante").select_option(label="$10")
    expect(settings).to_contain_text("The minimum ante cannot be above the maximum.")
    expect(settings.get_by_label("Maximum ante")).to_have_value("50000")

    assert Friend(host.url, "Mina").view()["settings"]["betting_seconds"] == 60
    button(guest, "Menu").click()
    expect(button(guest, "Standings")).to_be_visible()
    expect(button(guest, "Table settings")).to_have_count(0)


def test_the_host_adds_and_removes_computer_players_who_are_marked(serve, visit):
    page = open_table(visit(serve(DECK)))
    button(page, "Invite").click()
    button(page, "Add a computer player").click()
    expect(seat(page, 2).locator(".name")).to_have_text("Computer 2")
    expect(seat(page, 2).locator(".badge[data-bot]")).to_be_visible()
    expect(seat(page, 1).locator(".badge[data-bot]")).to_be_hidden()
    play_round(page)
    expect(seat(page, 2).locator(".amount")).to_have_text("+$55")

    standings = choose_from_menu(page, "Standings")
    expect(standings.locator(".amount")).to_have_text(["+$55", "+$30"])
    expect(standings.locator("tbody tr").first).to_contain_text("Computer 2")
    page.keyboard.press("Escape")

    choose_from_menu(page, "Table settings")
    button(page, "Add a computer player").click()
    button(page, "Remove Computer 2").click()
    expect(page.locator(".bots li")).to_have_text(["Computer 3Remove"])
    expect(seat(page, 2)).to_have_attribute("data-state", "vacant")


def test_a_phone_itemises_each_seats_result_and_keeps_a_folded_hand_hidden(serve, visit):
    page = open_table(visit(serve(DECK), size=PHONE))
    friend = Friend(page.url, "Mina")
    friend.bet(coin=True)
    press(page, "B")
    press(page, "C")
    friend.send("fold")
    expect(page.locator(".status")).to_have_text("You win · +$30")
    last = choose_from_menu(page, "Last round")
    expect(last.locator("[data-seat='1'] dd")).to_have_text(["+$10", "+$20", "–", "+$30"])
    expect(last.locator("[data-seat='2'] dd")).to_have_text(["−$10", "–", "−$1", "−$11"])
    assert cards(last.locator("[data-seat='2']")) == ""


def failed_checks(page):
    button(page, "Details").click()
    expect(page.locator(".verification li")).to_have_count(3)
    failed = page.locator(".verification li:not(.gain) span").all_text_contents()
    verdict = "This deal does not match its record" if failed else "This deal checks out"
    expect(page.locator(".verification h3")).to_have_text(verdict)
    page.keyboard.press("Escape")
    return failed


def test_each_bet_brings_a_fresh_seed_and_an_honest_deal_checks_out(serve, visit):
    page = open_table(visit(serve()))
    seeds = set()
    for _ in range(2):
        with page.expect_request("**/commands") as bet:
            play_round(page)
        seeds.add(bet.value.post_data_json["seed"])
        assert failed_checks(page) == []
    assert [len(seed) for seed in seeds] == [32, 32]


def test_verify_catches_a_stacked_deck(serve, visit):
    page = open_table(visit(serve(DECK)))
    play_round(page)
    assert failed_checks(page) == ["The seeds give exactly the cards that were shown"]


def test_verify_catches_a_sound_record_of_some_other_deal(serve, visit):
    page = open_table(visit(serve()))
    play_round(page)
    first = page.request.get(page.url.replace("/t/", "/api/tables/") + "/rounds/1").json()
    play_round(page)
    other = json.dumps({**first, "round": 2})
    page.route("**/rounds/2", lambda route: route.fulfill(response=route.fetch(), body=other))
    assert len(failed_checks(page)) == 3


def test_verify_is_not_offered_for_a_bet_that_was_refused(serve, visit):
    page = open_table(visit(serve()))
    friend = Friend(page.url, "Mina")
    bet_more_than_is_offered(page)
    expect(page.locator(".refusal")).not_to_be_empty()
    button(page, "Sit out").click()
    expect(seat(page, 1)).to_have_attribute("data-state", "passed")
    friend.bet()
    friend.send("call")
    expect(page.locator(".dealer[data-qualifies]")).to_be_visible()
    expect(button(page, "Details")).to_be_hidden()
    expect(choose_from_menu(page, "Last round").locator("[data-seat='2']")).to_be_visible()
    expect(page.locator(".verification, .loading")).to_have_count(0)


def test_verify_is_not_green_for_a_bet_made_in_another_browser(serve, visit):
    page = open_table(visit(serve()))
    elsewhere = Friend.behind(page)
    elsewhere.bet()
    elsewhere.send("call")
    button(page, "Details").click()
    expect(page.locator(".verification h3")).to_have_text("This deal could be only partly checked")
    expect(page.locator(".verification li b")).to_have_text(["Not checked", "Not checked", "Yes"])
    expect(page.locator(".verification.fair")).to_have_count(0)
