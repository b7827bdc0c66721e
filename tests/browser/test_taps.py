"""A double tap acts once, and nobody is locked out for long. The page's clock is the test's."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.looks import PHONE
from tests.browser.party import Friend, button, choose_from_menu, open_table, press, seat
from tests.support import deck_of

ROYAL = deck_of("As Ks Qs Js Ts", dealer="Ac Kd 8h 5c 3d")
GAPS = [100, 430, 700]
every_pace = pytest.mark.parametrize("gap", GAPS)
every_motion = pytest.mark.parametrize("motion", [False, True], ids=["still", "moving"])


class Thumb:
    """At a page whose time passes only when told to. `sent` is the commands since it came."""

    def __init__(self, page):
        self.page, self.sent = page, []
        page.clock.pause_at(time.time() + 600)
        page.on("request", self._note)

    def rest(self):
        self.page.clock.run_for(2000)

    def run(self, spot, gap, first_did, taps=2):
        """Tap one spot again and again. The first tap is seen to act before any time passes."""
        self.page.touchscreen.tap(*spot)
        expect(first_did).to_be_visible()
        for _ in range(taps - 1):
            self.page.clock.run_for(gap)
            self.page.touchscreen.tap(*spot)

    def commands(self):
        self.page.evaluate("fetch('/healthz')")  # so that any earlier request has been heard of
        return self.sent

    def _note(self, request):
        if request.url.endswith("/commands"):
            self.sent.append(request.post_data_json["type"])


def on(control, across=0.5, down=0.5):
    box = control.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


@pytest.fixture
def phone(serve, visit):
    def open(*, motion=False, url=None):
        return visit(url or serve(ROYAL), size=PHONE, motion=motion, own_clock=True)

    return open


def holding_cards(page):
    press(page, "B")
    expect(button(page, "Fold")).to_be_enabled()
    return page


@every_motion
@every_pace
def test_a_double_tap_on_fold_does_not_fold_a_royal_flush(phone, motion, gap):
    page = open_table(phone(motion=motion))
    press(page, "J")
    thumb = Thumb(holding_cards(page))
    thumb.rest()
    spot = on(button(page, "Fold"))
    thumb.run(spot, gap, button(page, "Fold anyway"))
    expect(button(page, "Keep my hand")).to_be_visible()
    for _ in range(6):  # nor does any number of them
        page.clock.run_for(gap)
        page.touchscreen.tap(*spot)
    assert thumb.commands() == []


@every_motion
@every_pace
def test_a_double_tap_on_bet_neither_calls_nor_bets_again(phone, motion, gap):
    page = open_table(phone(motion=motion))
    thumb = Thumb(page)
    thumb.rest()
    thumb.run(on(page.locator(".bet"), 0.9), gap, page.locator(".mine .ante .chips:visible"), 1)
    expect(page.locator(".bet")).to_be_hidden()
    page.clock.run_for(gap)
    page.touchscreen.tap(*on(page.locator(".controls"), 0.9, 0.9))
    assert thumb.commands() == ["bet"]


@every_pace
def test_a_double_tap_on_take_a_seat_places_no_bet(phone, gap):
    page = phone(url=open_table(phone()).url)
    expect(button(page, "Take a seat")).to_be_visible()
    thumb = Thumb(page)
    thumb.rest()
    thumb.run(on(button(page, "Take a seat"), 0.6), gap, page.locator(".bet"))
    assert thumb.commands() == ["sit"]


@every_motion
@every_pace
def test_a_double_tap_on_fold_does_not_switch_the_coin(phone, motion, gap):
    page = holding_cards(open_table(phone(motion=motion)))
    thumb = Thumb(page)
    thumb.rest()
    thumb.run(on(button(page, "Fold"), 0.3), gap, page.locator(".skip" if motion else ".bet"))
    page.clock.run_for(10_000)
    expect(page.locator(".drop")).to_have_attribute("aria-pressed", "false")
    assert thumb.commands() == ["fold"]


@every_pace
@pytest.mark.parametrize("over", [".placard", ".dock"], ids=["pay tables", "coin"])
def test_a_double_tap_to_skip_only_skips(phone, gap, over):
    page = holding_cards(open_table(phone(motion=True)))
    thumb = Thumb(page)
    thumb.rest()
    press(page, "C")
    expect(page.locator(".status")).to_contain_text("Tap to skip")
    page.clock.run_for(900)
    thumb.run(on(page.locator(over), 0.2, 0.8), gap, page.locator(".bet"))
    expect(page.locator(".drop")).to_have_attribute("aria-pressed", "false")
    expect(page.get_by_role("dialog")).to_have_count(0)


@every_motion
def test_space_does_not_press_the_button_that_was_last_clicked(phone, motion):
    page = open_table(phone(motion=motion))
    thumb = Thumb(page)
    thumb.rest()
    button(page, "Coach").click()
    page.keyboard.press("b")
    expect(page.locator(".bet")).to_be_hidden()
    for _ in range(2):
        page.clock.run_for(900)
        page.keyboard.press("Space")
    expect(button(page, "Fold")).to_be_visible()
    expect(button(page, "Coach")).to_have_attribute("aria-pressed", "true")


@every_pace
def test_a_double_tap_opens_the_menu_and_throws_a_switch_once(phone, gap):
    page = open_table(phone())
    thumb = Thumb(page)
    thumb.rest()
    thumb.run(on(page.locator(".drop")), gap, page.locator(".drop[aria-pressed=true]"), 2)
    expect(page.locator(".drop")).to_have_attribute("aria-pressed", "true")
    thumb.run(on(button(page, "Menu")), gap, page.get_by_role("dialog"))
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()


def test_a_tap_or_key_already_on_its_way_misses_what_a_friend_has_just_brought_up(phone):
    page = open_table(phone())
    friend = Friend(page.url, "Mina")
    press(page, "B")
    expect(page.locator(".bet")).to_be_hidden()
    thumb = Thumb(page)
    thumb.rest()
    friend.bet()
    fold = button(page, "Fold")
    expect(fold).to_have_css("opacity", "0.45")
    page.clock.run_for(200)
    page.touchscreen.tap(*on(fold))
    page.keyboard.press("c")
    assert thumb.commands() == []
    page.clock.run_for(200)
    expect(fold).to_have_css("opacity", "1")


@pytest.mark.parametrize("gap", [100, 500])
def test_the_guard_ends_by_itself_however_often_the_player_taps(phone, gap):
    page = open_table(phone())
    thumb = Thumb(page)
    thumb.rest()
    spot = on(page.locator(".bet"), 0.9)
    thumb.run(spot, gap, button(page, "Fold"), 1)
    for _ in range(799 // gap):
        page.clock.run_for(gap)
        page.touchscreen.tap(*spot)
    assert thumb.commands() == ["bet"]
    page.clock.run_for(801 - 799 // gap * gap)
    page.touchscreen.tap(*spot)
    assert thumb.commands() == ["bet", "call"]


def test_at_a_quick_pace_a_round_takes_under_two_seconds_and_the_page_remembers(phone):
    page = open_table(phone(motion=True))
    press(page, "Q")
    page.reload()
    expect(button(page, "Quick pace")).to_have_attribute("aria-pressed", "true")
    Friend.behind(page).send("add_bot")
    expect(seat(page, 2)).to_be_visible()
    Thumb(page).rest()
    spot, waited = on(page.locator(".bet"), 0.9), 0
    for act, key in (("Dealing", "C"), ("Showdown", "B")):
        page.touchscreen.tap(*spot)
        expect(page.locator(".status")).to_contain_text(act)
        while not page.locator(f"[aria-keyshortcuts={key}]:not([aria-disabled])").is_visible():
            page.clock.run_for(50)
            waited += 50
    assert 1000 < waited < 2000


def test_a_late_skip_finds_no_empty_seat_to_press(serve, visit):
    page = open_table(visit(serve()))
    expect(page.locator(".stage button:visible")).to_have_count(0)


def test_back_closes_a_sheet_before_it_leaves_the_table(serve, visit):
    page = open_table(visit(home := serve(), size=PHONE))
    table = page.url
    choose_from_menu(page, "Pay tables")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.url == table
    # One that was closed by hand costs no extra Back.
    choose_from_menu(page, "Pay tables")
    page.keyboard.press("Escape")
    page.evaluate("history.back()")
    expect(page).to_have_url(f"{home}/")


def test_quick_play_on_purpose_is_not_held_up(phone):
    page = open_table(phone())
    thumb = Thumb(page)
    thumb.rest()
    thumb.run(on(button(page, "Raise the ante")), 100, button(page, "Bet $15"), 3)
    page.touchscreen.tap(*on(button(page, "Bet $25"), 0.9))
    expect(button(page, "Fold")).to_be_visible()
    page.clock.run_for(400)
    page.touchscreen.tap(*on(button(page, "Fold")))
    expect(page.locator(".status")).to_have_text("You folded · −$25")
    page.clock.run_for(400)
    page.keyboard.press("b")
    expect(button(page, "Fold")).to_be_visible()
    assert thumb.commands() == ["bet", "fold", "bet"]


def test_a_run_that_opens_a_table_presses_nothing_there(phone):
    page = phone()
    expect(button(page, "Play now")).to_be_enabled()
    thumb = Thumb(page)
    thumb.rest()
    spot = on(button(page, "Play now"))
    thumb.run(spot, 700, seat(page, 1), 1)
    page.evaluate(
        """([x, y]) => document.body.append(Object.assign(document.createElement("button"), {
            id: "under",
            style: `position: fixed; top: ${y}px; left: ${x}px`,
        }))""",
        spot,
    )
    page.clock.run_for(700)
    expect(page.locator("#under")).to_be_disabled()
    expect(button(page, "Menu")).to_be_enabled()
    page.clock.run_for(200)
    expect(page.locator("#under")).to_be_enabled()
