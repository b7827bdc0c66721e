"""Layout, accessibility and weight."""

import pytest
from playwright.sync_api import expect

from caribbean_stud.game.rules import STANDARD, Rules, preset_file
from tests.browser import looks
from tests.browser.looks import (
    at_each_size,
    axe_violations,
    enlarge_text,
    misfits,
    scrolling,
    small_targets,
)
from tests.browser.party import (
    COMPILING_MS,
    Friend,
    button,
    choose_from_menu,
    open_table,
    play_round,
    press,
)
from tests.support import deck_of

DECK = deck_of("2h 5h 7h 9h Jh", "Tc Td Th 3c 2d", "5c 6d 7s 8c 9s", dealer="Ac Kd 8h 5s 3d")
NAMES = ["Mina", "W" * 40, "느긋한 거북이와 날쌘 돌고래", "J", "Lucky Toucan", "🎲🎲🎲"]
SCREENS = [
    *(*looks.FIVE_SIZES, looks.PHONE, looks.WIDE_SIDEWAYS, looks.DESKTOP, (1024, 768)),
    *((375, 553), (568, 320), (1280, 600)),  # what browsers leave of a small phone and a laptop
]
EVERYTHING = Rules.parse(preset_file("won") + '[bonus]\nmin_bet = "1천"\nmax_bet = "10만"\n[swap]')
PLANTED = """<body style="margin: 0; font-size: 16px">
    <p style="font-size: 10px">tiny</p>
    <p style="width: 20px; overflow: hidden">cutting</p>
    <button style="width: 20px; padding: 0">spilt</button>
    <p style="height: 0; margin: 0">above</p><p style="margin: 0">below</p>
    <button style="display: block; height: 40px"></button>
    <div style="position: relative; height: 40px; margin-top: -40px"></div>
    <p style="margin-left: 400px">away</p>"""


def in_one_screenful(page):
    return misfits(page) + scrolling(page) + small_targets(page)


def test_the_check_finds_each_kind_of_misfit(visit):
    page = visit("about:blank", size=looks.PHONE)
    page.set_content(PLANTED)
    assert set(misfits(page)) >= {
        "p “tiny” is 10.0 px",
        "p “cutting” is cut",
        "button “spilt” spills out of button “spilt”",
        "p “below” is over p “above”",
        "button “” is under div “”",
        "p “away” is off the screen",
        "the page scrolls across",
    }


@pytest.mark.parametrize(
    ("locale", "rules", "friends"),
    [
        ("en-US", STANDARD, 0),
        ("en-US", EVERYTHING, 6),
        ("ko-KR", EVERYTHING, 3),
        ("ko-KR", STANDARD, 6),
    ],
    ids=["alone", "everything", "everything in Korean", "full in Korean"],
)
def test_a_round_with_the_coach_fits_every_screen_and_large_text_hides_nothing(
    serve, visit, locale, rules, friends
):
    page = open_table(visit(serve(DECK, rules=rules), size=looks.PHONE, locale=locale))
    others = [Friend(page.url, name) for name in NAMES[:friends]]

    def fits(page, ready):
        expect(page.locator(ready).first).to_be_attached(timeout=COMPILING_MS)
        found = at_each_size(page, in_one_screenful, SCREENS)
        enlarge_text(page)
        found += [f"200%, {fault}" for fault in at_each_size(page)]
        enlarge_text(page, 1)
        assert not found, "\n".join(found)

    for friend in others[1:]:
        friend.send("bet", ante=rules.starting_chips // 5, jackpot=True)
    press(page, "H")
    press(page, "ArrowUp")
    expect(page.locator("[data-state=bet]")).to_have_count(len(others[1:]))
    fits(page, ".worth:not(:empty)")

    for friend in others[:1]:
        friend.send("bet", ante=rules.min_ante)
    press(page, "B")
    fits(page, ".advice")

    for friend in others:
        friend.send("call")
    press(page, "C")
    fits(page, ".verdict")
    if friends == 6:
        fits(visit(page.url, locale=locale), "[data-outcome]")
        screen = visit(f"{page.url}/tv", locale=locale)
        expect(screen.locator(".ladder")).to_be_visible()
        assert at_each_size(screen, in_one_screenful, [looks.LAPTOP, (1920, 1080)]) == []


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_each_sheet_fits_every_screen_with_text_of_any_size(serve, visit, locale):
    page = open_table(visit(serve(DECK, rules=EVERYTHING), size=looks.PHONE, locale=locale))
    friend, found = Friend(page.url, NAMES[1]), []

    def look():
        expect(page.locator("dialog[open]")).to_have_count(1)
        expect(page.locator(".loading")).to_have_count(0)
        for times in (2, 1):
            enlarge_text(page, times)
            found.extend(f"text × {times}, {fault}" for fault in at_each_size(page))
        page.keyboard.press("Escape")

    friend.send("bet", ante=200_000)
    press(page, "X")
    look()
    press(page, "J")
    press(page, "B")
    for key in "1F":
        press(page, key)
        look()
    friend.send("call")
    press(page, "C")
    expect(page.locator(".fanfare")).to_be_visible()
    page.keyboard.press("Escape")
    press(page, "V")
    look()
    page.locator(".balance").click()
    look()
    page.locator(".balance").click()
    page.locator(".menu").last.locator("button").nth(2).click()  # the standings
    expect(page.locator("table.standings")).to_be_visible()
    look()
    assert not found, "\n".join(found)


def test_a_phone_shows_one_invite_alone_and_any_friends_hand_in_a_crowd(serve, visit):
    page = open_table(visit(serve(DECK), size=looks.SMALL_PHONE))
    expect(page.locator(".seat:visible")).to_have_count(1)
    expect(button(page, "Invite")).to_have_count(1)
    friends = [Friend(page.url, name) for name in NAMES]
    for step in (Friend.bet, lambda friend: friend.send("call")):
        for each in (Friend.behind(page), *friends):
            step(each)
    expect(page.locator("[data-spotlit] .tag")).to_have_text("Straight")
    button(page, "Show the hand of Mina").click()
    expect(page.locator("[data-spotlit] .tag")).to_have_text("Three of a kind")
    colours = page.locator(".plate .badge").evaluate_all(
        "all => all.map((badge) => getComputedStyle(badge).backgroundColor)"
    )
    assert len(set(colours)) == 7


@pytest.mark.parametrize("size", [looks.DESKTOP, looks.PHONE], ids=["desktop", "phone"])
def test_axe_finds_nothing_on_any_page_or_dialog(serve, visit, size):
    url = serve(DECK, lan_hosts=["table.local", "other.local"])
    page = visit(url, size=size)

    def check(ready):
        expect(page.locator(ready).first).to_be_visible()
        expect(page.locator(".loading")).to_have_count(0)
        assert axe_violations(page) + small_targets(page) == []
        assert "across" not in scrolling(page)

    check(".meter .wheel")
    open_table(page)
    friend = Friend(page.url, "Mina")
    friend.bet()
    check(".clock")
    press(page, "J")
    press(page, "B")
    check(".mine [data-card]")
    press(page, "F")
    check("dialog")
    button(page, "Keep my hand").click()
    friend.send("fold")
    press(page, "C")
    check(".fanfare")
    page.keyboard.press("Escape")
    check("[data-outcome]")

    for name in ("Invite", "Menu"):
        page.locator(".tools").get_by_role("button", name=name).click()
        check("dialog")
        page.keyboard.press("Escape")
    for name in ("Standings", "Last round", "Pay tables", "Table settings"):
        choose_from_menu(page, name)
        check("dialog")
        page.keyboard.press("Escape")
    page.context.set_offline(True)
    check(".offline")
    page.context.set_offline(False)
    page.goto(f"{url}/t/nosuchtable")
    check(".dead-end")


def test_a_first_visit_loads_under_300_kb(serve, visit):
    """From the home page to the end of a round, with headers. `visit` refuses any other host."""
    url = serve()
    page = visit(f"{url}/healthz")
    network, sizes = page.context.new_cdp_session(page), []
    network.on("Network.loadingFinished", lambda loaded: sizes.append(loaded["encodedDataLength"]))
    network.send("Network.enable")
    page.goto(url)
    play_round(open_table(page))
    print(f"{sum(sizes):,} bytes in {len(sizes)} requests")
    assert 30_000 < sum(sizes) < 300_000
