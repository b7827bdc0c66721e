"""A casino night on a guest's phone: getting in, a place in the whole room, and the end."""

import re

from playwright.sync_api import expect

from tests.browser.hosts import opened, page_of
from tests.browser.looks import SMALL_PHONE, TALL_PHONE, at_each_size, axe_violations, misfits
from tests.browser.party import Friend, button, choose_from_menu, press, seat

WIFI = ["192.168.0.7"]
KOREAN_KEYS = str.maketrans("CDFGHJKMNPQRTVWX", "ㅊㅇㄹㅎㅗㅓㅏㅡㅜㅔㅂㄱㅅㅍㅈㅌ")


def gather(site, count):
    """The invite's address, and everyone who has come by it. The first is the host."""
    url, host = opened(site, tournament={"hands": 2, "name": "Club night"})
    return url, [host, *(Friend(url, f"Guest {n}") for n in range(2, count + 1))]


def address_of(friend, site):
    return f"{site}/t/{friend.view()['id']}"


def play(friends, dollars=5):
    for each in friends:
        each.bet(dollars)
    for each in friends:
        each.send("fold")


def looks_right(page):
    expect(page.locator("[aria-disabled]")).to_have_count(0)
    assert misfits(page) == []


def type_code(page, code):
    page.locator(".by-code input").fill(code)
    expect(page.locator(".by-code button").first).to_be_enabled()
    page.keyboard.press("Enter")


def test_a_guest_types_the_code_gives_a_name_and_plays_in_a_room(serve, visit):
    site = serve(lan_hosts=WIFI)
    url, friends = gather(site, 7)
    host = friends[0]
    code = host.client.get(f"{host.client.table}/invite")["code"]
    page = visit(site, size=SMALL_PHONE)
    field = page.get_by_label("Have a code?")
    expect(field).to_be_in_viewport(ratio=1)
    type_code(page, "ccc cccc")
    expect(page.locator(".by-code")).to_contain_text("No table has this code")
    expect(field).to_have_value("ccc cccc")
    type_code(page, "ABCD-EFGH-JKMN-PQRS-TVWX")
    button(page, "Use it to come back").click()
    expect(page.locator("input.code")).to_have_value("ABCD-EFGH-JKMN-PQRS-TVWX")
    page.locator("input.code").fill(code)
    button(page, "Next").click()
    expect(page.get_by_role("dialog")).to_contain_text("That looks like a table’s code")
    page.keyboard.press("Escape")
    type_code(page, f" {code[:3]} {code[3:]}".translate(KOREAN_KEYS))

    expect(page.locator("h1:visible")).to_have_text("Club night")
    page.get_by_label("Your name").fill("So")
    neighbour = Friend(url, "Jun")  # who arrives in the middle of a word
    expect(page.locator(".head-count")).to_have_text("8 in the room, at 2 tables")
    page.keyboard.type("l")
    looks_right(page)
    page.keyboard.press("Enter")
    expect(page).to_have_url(own_table := address_of(neighbour, site))
    expect(page.locator(".roll [data-own]")).to_have_text("Sol")
    expect(page.locator(".gathered h2")).to_have_text("You are at table 2")
    expect(page.locator(".spoken-code")).to_contain_text(
        re.compile(f"{WIFI[0]}.*{code[:3]} {code[3:]}")
    )
    assert axe_violations(page) == []
    Friend(own_table, cookies=host.client.http.cookies).send("rename", seat=2, to="Sol Kim")
    expect(page.locator(".toast")).to_contain_text("The host has renamed you Sol Kim.")

    host.send("start")
    page.goto(url)
    expect(page).to_have_url(own_table)
    expect(page.locator(".race span")).to_have_text("1st of 9 · level")
    neighbour.bet(50)
    press(page, "B")
    asked = []
    page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    neighbour.send("fold")
    press(page, "F")
    expect(page.locator(".other-tables")).to_contain_text("Waiting for the other tables")
    expect(page.locator(".status")).to_have_text("You folded · −$10")
    expect(seat(page, 1)).to_have_attribute("data-state", "settled")
    expect(page.locator(".race span")).to_have_text("1st of 9 · level")
    looks_right(page)
    play(friends, 5)
    expect(page.locator(".race")).to_have_text("Last hand!8th of 9 · $5 behind")
    expect(page.locator(".other-tables")).to_be_empty()
    # As at any table: the decision, and that its result was seen.
    assert {each.rpartition("/")[2] for each in asked} <= {"commands", "seen"}
    assert at_each_size(page) == []

    standings = choose_from_menu(page, "Standings")
    expect(standings.locator("li")).to_have_count(9)
    expect(standings.locator("[data-own]")).to_have_text("8Sol Kim$990")
    page.keyboard.press("Escape")
    play([*friends, neighbour, Friend.behind(page)])
    expect(page.locator(".own-place")).to_have_text("You finished 8th of 9.")
    expect(page.locator(".podium")).to_be_visible()
    page.goto(url)
    expect(page).to_have_url(own_table)
    host.send("rematch")
    expect(page.locator(".head-count")).to_have_text("9 in the room, at 2 tables")


def test_a_host_names_the_event_and_need_not_play(serve, visit):
    site = serve()
    page = visit(site, size=SMALL_PHONE)
    page.route("**/host", lambda route: route.fulfill(body="The console has its own tests."))
    button(page, "Play with friends").click()
    page.get_by_label("Length").select_option("5")
    button(page, "Casino night for a whole room").click()
    page.get_by_label("Name of the event").fill("<b>Club</b> night")
    looks_right(page)
    button(page, "Host without playing").click()
    expect(page).to_have_url(re.compile("/t/.*/host"))
    page.goto(url := page.url.removesuffix("/host"))
    expect(page.locator("h1:visible")).to_have_text("<b>Club</b> night")
    expect(page.locator(".gathered h2")).to_have_text("Players · 0")
    console = page.get_by_role("link", name="Host’s console")
    expect(console).to_have_attribute("href", url.removeprefix(site) + "/host")

    friends = [Friend(url, f"Guest {n}") for n in range(7)]
    button(page, "Join").click()
    button(page, "Start with 8 players").click()
    expect(page.locator(".race span")).to_have_text("1st of 8 · level")
    expect(page).not_to_have_url(url)
    button(page, "Menu").click()
    expect(console).to_have_attribute("href", url.removeprefix(site) + "/host")
    page.keyboard.press("Escape")
    for _ in range(5):
        play([*friends, Friend.behind(page)])
    button(page, "Rematch").click()
    expect(page.locator(".race b")).to_have_text("Hand 1 of 5")


def test_a_latecomer_is_told_why_not_and_follows_the_race(serve, visit):
    url, friends = gather(serve(), 8)
    host = friends[0]
    host.send("close_door")
    page = visit(url, size=TALL_PHONE)
    expect(page.locator(".interval-foot")).to_contain_text("The host has closed the door")
    host.send("open_door")
    expect(button(page, "Join")).to_be_visible()
    host.send("start")
    expect(page.locator(".status")).to_contain_text("The tournament has begun")
    expect(page.locator(".race span")).to_have_text("Table 1 · 8 players")
    looks_right(page)
    button(page, "Standings").click()
    expect(page.locator(".ladder li")).to_have_count(8)
    play(friends[:7], 20)
    play(friends[7:], 5)
    expect(page.locator(".ladder li").first).to_have_text("1Guest 8$995")


def test_a_showdown_keeps_the_place_and_the_gap_until_the_cards_have_turned(serve, visit):
    site = serve()
    _, friends = gather(site, 8)
    host, last = friends[0], friends[7]
    page = page_of(
        last, visit, address_of(last, site), size=TALL_PHONE, motion=True, own_clock=True
    )
    host.send("start")
    play(friends[:7], 5)
    last.bet(20)
    expect(button(page, "Fold")).to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    last.send("fold")
    expect(page.locator(".status")).to_contain_text("Showdown")
    expect(page.locator(".race")).to_have_text("Hand 1 of 21st of 8 · level")
    page.clock.resume()
    expect(page.locator(".race span")).to_have_text("8th of 8 · $15 behind")


def test_a_removal_warns_of_the_end_only_for_the_last_rival_in_the_room(serve, visit):
    site = serve()
    url, friends = gather(site, 8)
    host, far = friends[0], friends[7]
    host.send("start")
    for number in range(3, 8):
        host.send("remove_player", seat=number)
    page = page_of(host, visit, url, size=TALL_PHONE)
    settings = choose_from_menu(page, "Table settings")
    button(page, "Remove Guest 2").click()
    expect(settings).to_contain_text("Remove Guest 2?")
    button(page, "Cancel").click()
    there = Friend(address_of(far, site), cookies=host.client.http.cookies)
    there.send("remove_player", seat=1)
    button(page, "Remove Guest 2").click()
    expect(settings).to_contain_text("the tournament ends for good")

    removed = page_of(far, visit, url, size=SMALL_PHONE)
    expect(removed).to_have_url(address_of(far, site))
    expect(removed.locator(".status")).to_contain_text("The host has removed you")
