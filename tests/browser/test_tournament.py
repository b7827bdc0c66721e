"""An evening with friends: seven phones and a shared screen, from the home page to a rematch."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.looks import (
    LAPTOP,
    PHONE,
    SIDEWAYS,
    SMALL_PHONE,
    TALL_PHONE,
    at_each_size,
    axe_violations,
    cut_short,
    misfits,
    scrolling,
    small_targets,
)
from tests.browser.party import (
    COMPILING_MS,
    Friend,
    button,
    cards,
    choose_from_menu,
    expect_chips,
    open_table,
    press,
    seat,
)
from tests.support import deck_of

TELEVISION = (1920, 1080)
WIFI = ["192.168.0.7"]
HANDS = [
    "Kc Kd Kh 7s 7c",
    "9c 9d 4h 4s Jc",
    "2h 5h 7h 9h Qh",
    "2c 4d 6h 8s Tc",
    "6c 6s Ah Ts 3c",
    "Qc Qd Js 8d 2s",
    "As Ks Jh 8c 3s",
]
DEALER = "Td Th Ac 5s 3d"
DECKS = [deck_of(*HANDS[n:], *HANDS[:n], dealer=DEALER) for n in range(5)]
GUESTS = {
    "민지": (SMALL_PHONE, "ko-KR"),
    "Bold Heron": (SMALL_PHONE, "en-US"),
    "Calm Crab": (SIDEWAYS, "en-US"),
    "날쌘 가오리": (PHONE, "ko-KR"),
    "<b>Manta</b>": (PHONE, "en-US"),
    "Wild Egret": (TALL_PHONE, "en-US"),
}


def open_tournament(page, hands="5"):
    button(page, "Play with friends").click()
    page.get_by_label("Length").select_option(hands)
    assert axe_violations(page) == []
    button(page, "Tournament").click()
    expect(page.locator(".roll [data-own]")).to_be_visible()
    return page


def main_button(page):
    return page.locator(".interval-foot .primary")


def looks_right(page):
    expect(page.locator("[aria-disabled]")).to_have_count(0)
    assert (axe_violations(page), misfits(page), scrolling(page)) == ([], [], [])


def test_seven_phones_and_a_television(serve, visit, tmp_path):
    site = serve(*DECKS, lan_hosts=WIFI)
    host = open_tournament(visit(site, size=TALL_PHONE))
    widest = {"name": "Sunny Toucan"}  # of those that guests are given, and here with a crown
    Friend.behind(host).client.http.patch("/api/me", json=widest).raise_for_status()
    tv = visit(f"{host.url}/tv", size=TELEVISION)
    expect(tv.locator(".lobby .qr img")).to_be_visible()
    phones = [host]
    for name, (size, locale) in GUESTS.items():
        phones.append(guest := visit(host.url, size=size, locale=locale))
        main_button(guest).click()
        guest.locator(".naming input").fill(name)
        guest.locator(".naming button").click()
        expect(tv.locator(".roll")).to_contain_text(name)
    for page in (tv, *phones[:4]):
        looks_right(page)
    assert small_targets(host) == []
    button(host, "Start with 7 players").click()
    expect(host.locator(".race")).to_have_text("Hand 1 of 51st of 7 · level")
    expect(button(host, "Coach")).to_be_hidden()

    for number in range(1, 6):
        for page in phones[:-1]:
            press(page, "B")
        expect(tv.locator(".caption")).to_contain_text("Waiting for Wild Egret")
        expect(seat(tv, 1).locator(".chip")).to_have_count(0)
        if number == 5:
            expect(tv.locator(".board h2")).to_have_text("Last hand!")
            for page in (tv, *phones[:4], phones[-1]):
                looks_right(page)
        press(phones[-1], "B")
        for page in phones:
            press(page, "F" if page is phones[3] else "C")
        if number == 1:
            # Nothing on a phone runs ahead of the screen, and no tap can make it.
            expect(tv.locator(".caption")).to_contain_text("민지 · Two pair · +$50")
            expect(host.locator(".race")).to_contain_text("Hand 1 of 5")
            expect(host.locator(".skip")).to_be_hidden()
            expect(seat(phones[-1], 7)).not_to_have_attribute("data-state", "settled")
            expect(phones[2].locator(".race")).to_have_text("Hand 2 of 52nd of 7 · $40 behind")
            looks_right(tv)
            assert cut_short(tv, ".plate") == []

    for page in (tv, *phones[:4]):
        expect(page.locator(".result .honours")).to_be_visible(timeout=COMPILING_MS)
        looks_right(page)
    view = Friend.behind(host).view()["tournament"]
    expect(tv.locator(".podium")).to_contain_text(f"{view['standings'][0]['name']} wins!")
    expect(tv.locator(".chart polyline")).to_have_count(7)

    button(host, "Share").click()
    with host.expect_download() as saved:
        host.get_by_role("link", name="Save the picture").click()
    picture = Image.open(saved.value.path()).convert("RGB")
    assert (picture.width, picture.height > 1700) == (1080, True)
    assert len(set(picture.resize((100, 100)).tobytes())) > 100
    assert axe_violations(host) == []
    assert host.locator("dialog input").input_value().endswith(f"/r/{view['result']}")
    host.keyboard.press("Escape")

    button(host, "Rematch").click()
    expect(phones[1].locator(".race")).to_contain_text("5판 중 1번째")
    expect_chips(phones[1], "$1,000")
    kept = visit(f"{site}/r/{view['result']}", size=LAPTOP)
    expect(kept.locator(".honours")).to_contain_text("Best hand · Full house")
    looks_right(kept)


def test_the_screen_shows_no_cards_in_a_players_own_browser(serve, visit):
    page = open_table(visit(serve(DECKS[0], lan_hosts=WIFI)))
    press(page, "B")
    expect(page.locator(".mine [data-card]")).to_have_count(5)
    tv, frames = page.context.new_page(), []
    tv.on("websocket", lambda socket: socket.on("framereceived", lambda data: frames.append(data)))
    tv.goto(f"{page.url}/tv")
    expect(seat(tv, 1).locator(".card.back")).to_have_count(5)
    press(page, "F")
    expect(tv.locator(".ladder b")).to_have_text("−$10")
    expect(tv.locator(".board .qr")).to_be_visible()
    looks_right(tv)
    assert frames
    assert re.findall('Kc|Kd|7s|full_house"[^:]', "".join(frames)) == []


def test_the_host_pauses_turns_off_the_coach_and_removes_someone(serve, visit):
    host = open_table(visit(serve(), size=SMALL_PHONE))
    guest = visit(host.url, size=PHONE)
    button(guest, "Take a seat").click()
    press(guest, "B")
    choose_from_menu(host, "Pause")
    expect(guest.locator(".status")).to_contain_text("The host has paused the game")
    expect(guest.locator(".clock")).to_be_hidden()
    looks_right(host)
    button(host, "Resume").click()
    expect(guest.locator(".clock")).to_be_visible()

    settings = choose_from_menu(host, "Table settings")
    settings.get_by_label("Allow the coach").click()
    expect(button(guest, "Coach")).to_be_hidden()
    settings.locator(".people button").click()
    assert axe_violations(host) == []
    button(settings, "Remove").click()
    expect(guest.locator(".status")).to_contain_text("The host has removed you")
    expect(button(guest, "Take a seat")).to_be_hidden()
    expect_chips(guest, "$1,000")


def test_a_latecomer_watches_and_joins_the_rematch_after_the_host_has_left(serve, visit):
    host = open_tournament(visit(serve(), size=PHONE))
    table, friend = host.url, Friend(host.url, "Friend")
    main_button(host).click()
    late = visit(table, size=PHONE)
    expect(late.locator(".status")).to_contain_text("Watch, and join the rematch")
    choose_from_menu(host, "Leave the table")
    button(host, "Leave").click()
    expect(host.get_by_role("link", name="Back to your table")).to_be_visible()
    for _ in range(5):
        friend.bet(5)
        friend.send("fold")
    button(late, "Join the rematch").click()
    expect(late.locator(".interval-foot")).to_contain_text("The host can start a rematch")
    friend.send("rematch")
    expect(late.locator(".roll .name")).to_have_count(2)


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_a_hand_moves_to_another_phone_once(serve, visit, locale):
    site = serve(DECKS[0], lan_hosts=WIFI)
    old = open_table(visit(site, size=PHONE))
    press(old, "B")
    expect(old.locator(".mine [data-card]")).to_have_count(5)
    held = cards(seat(old, 1))
    dialog = choose_from_menu(old, "Another phone")
    expect(dialog).to_contain_text(re.compile("You are the host.*You hold a hand"))
    link = f"{site}/move#{dialog.locator('input').input_value().partition('#')[2]}"
    assert axe_violations(old) == []

    new = open_table(visit(site, size=SMALL_PHONE, locale=locale))
    Friend.behind(new).bet()
    before, sent = Friend.behind(new).view()["you"]["name"], []
    new.on(
        "request", lambda request: sent.append(f"{request.url.partition('#')[0]} {request.headers}")
    )
    new.goto(link)
    expect(new.locator(".panel")).to_contain_text(before)
    warned = {"en-US": "hosts a table.*has a bet", "ko-KR": "방장입니다.*건 칩이"}[locale]
    expect(new.locator(".panel")).to_contain_text(re.compile(warned))
    assert axe_violations(new) + at_each_size(new) == []
    new.locator("button.primary").click()
    expect(new.locator(".mine [data-card]")).to_have_count(5)
    assert cards(seat(new, 1)) == held
    expect(old.get_by_role("dialog", name="Signed out")).to_be_visible()
    assert link.partition("#")[2] not in str(sent)
    expect(visit(link).locator("main")).to_contain_text("has been used")
    new.goto(link)
    expect(new.locator(".returning")).to_be_visible()
    assert at_each_size(new) == []
    new.locator("main a.primary").click()
    expect(new.locator(".mine [data-card]")).to_have_count(5)
