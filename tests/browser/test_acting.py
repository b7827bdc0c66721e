"""The round acted out. The page's clock is the test's, so each beat can be looked at."""

import time
from itertools import groupby
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.party import Friend, button, expect_chips, expect_meter, open_table, seat
from tests.support import deck_of, eventually

DECK = deck_of("2h 5h 7h 9h Jh", "2c 4d 6h 8s Tc", "9c 9d 4h 4s Jc", dealer="Ac Kd 8h 5s 3d")
LOOK = """() => ({
    acting: /Dealing|Showdown/.test(document.querySelector(".status").textContent),
    chips: document.querySelector(".balance b").textContent,
    meter: document.querySelector(".meter").ariaLabel,
    coin: document.querySelector(".mine").dataset.coin,
    held: document.querySelectorAll(".mine [data-card]").length,
    dealer: document.querySelectorAll(".dealer [data-card]").length,
    settled: [...document.querySelectorAll("[data-outcome]")].map((at) => +at.dataset.seat).sort(),
    told: document.querySelector(".room > [role=status]").textContent,
})"""
NOTE_A_PUSH = """WebSocket = class extends WebSocket {
    constructor(address) {
        super(address);
        this.addEventListener("message", () => { window.pushed = true });
    }
}"""
COUNT_NOTES = """{
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when) };
}"""


def stop_the_clock(page):
    """The jump would time out a socket that is still opening, and its retry would never come."""
    eventually(lambda: page.evaluate("window.pushed"))
    page.clock.pause_at(time.time() + 600)


@pytest.fixture
def page(serve, visit):
    page = visit(serve(DECK), motion=True, own_clock=True)
    page.add_init_script(NOTE_A_PUSH)
    open_table(page)
    stop_the_clock(page)
    return page


def press(page, key):
    """Once a player would have seen the control."""
    control = page.locator(f"button[aria-keyshortcuts='{key}']")
    expect(control).to_be_visible()
    page.clock.run_for(800)
    control.click()


def beats(page, status, every=300):
    """Each different moment of the act that `status` announces."""
    expect(page.locator(".status")).to_contain_text(status)
    seen = []
    while (moment := page.evaluate(LOOK))["acting"]:
        seen.append(moment)
        page.clock.run_for(every)
    return seen


def steps(moments, *keys):
    return [key for key, _ in groupby(tuple(each[key] for key in keys) for each in moments)]


def test_a_round_unfolds_in_order_and_the_money_does_not_give_it_away(page):
    friends = [Friend(page.url, name) for name in ("Mina", "Jun")]
    for friend in friends:
        friend.bet()
    press(page, "J")
    press(page, "B")
    dealing = steps(beats(page, "Dealing", 100), "coin", "held")
    assert dealing == [("placed", 0), *(("lit", held) for held in range(6))]

    friends[0].send("fold")
    friends[1].send("call")
    press(page, "C")
    showdown = beats(page, "Showdown")
    assert steps(showdown, "dealer", "settled") == [
        (1, []),
        *((turned, [2]) for turned in (2, 3, 4, 5)),
        (5, [1, 2]),
        (5, [1, 2, 3]),
    ]
    assert steps(showdown, "chips", "meter", "told") == [("$969", "$10,000.70", "")]
    expect_chips(page, "$1,159")
    expect_meter(page, "$10,000.00")
    expect(page.locator(".fanfare")).to_contain_text("Flush$50")
    page.clock.run_for(400)
    page.locator(".fanfare").click()
    expect(page.locator(".fanfare")).to_have_count(0)


def test_cards_come_from_the_shoe_and_winnings_from_the_tray(page):
    setting_out = """([travellers, home]) => {
        const middle = (node) => {
            const { x, y, width, height } = node.getBoundingClientRect();
            return [x + width / 2, y + height / 2];
        };
        const [x, y] = middle(document.querySelector(home));
        return [...document.querySelectorAll(travellers)].map((node) => {
            node.style.animation = "none";
            middle(node);
            node.style.animation = "";
            node.getAnimations()[0].pause();
            return Math.hypot(middle(node)[0] - x, middle(node)[1] - y) < 3;
        });
    }"""
    press(page, "B")
    beats(page, "Dealing")
    assert page.evaluate(setting_out, [":is(.mine, .dealer) .card", ".shoe"]) == [True] * 10
    press(page, "C")
    beats(page, "Showdown")
    assert page.evaluate(setting_out, [".mine .winnings > *", ".tray"]) == [True] * 2


def test_no_dialog_tells_a_result_before_the_felt(page):
    press(page, "B")
    beats(page, "Dealing")
    button(page, "Menu").click()
    page.clock.run_for(800)
    button(page, "Standings").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("No round has been played")
    Friend.behind(page).send("call")
    expect(page.locator(".status")).to_contain_text("Showdown")
    page.clock.run_for(1000)
    page.evaluate("fetch('/healthz')")
    expect(dialog).to_contain_text("No round has been played")
    beats(page, "Showdown")
    expect(dialog).to_contain_text("+$110")


def test_a_reloaded_shared_screen_does_not_run_ahead_of_the_phones(page, visit):
    screen, me = visit(f"{page.url}/tv", own_clock=True), Friend.behind(page)
    screen.add_init_script(NOTE_A_PUSH)
    screen.reload()
    expect(screen.locator(".caption")).to_contain_text("Place your bets")
    stop_the_clock(screen)
    me.bet()
    me.send("call")
    expect(screen.locator(".caption")).to_contain_text("Showdown")
    screen.reload()
    expect(screen.locator(".caption")).to_contain_text("Showdown")
    assert "$110" not in screen.inner_text("body")
    screen.clock.resume()
    expect(screen.locator(".board")).to_contain_text("+$110")


def test_a_pause_holds_a_showdown_where_it_is(page):
    friend, me = Friend(page.url, "Mina"), Friend.behind(page)
    for each in (me, friend):
        each.bet()
    for each in (me, friend):
        each.send("call")
    expect(page.locator(".status")).to_contain_text("Showdown")
    me.send("pause")
    expect(page.locator(".aside")).to_have_text("Paused by the host")
    page.clock.run_for(20_000)
    assert (page.evaluate(LOOK)["dealer"], page.evaluate(LOOK)["settled"]) == (1, [])
    button(page, "Menu").click()
    page.clock.run_for(800)
    button(page, "Standings").click()
    expect(page.get_by_role("dialog")).to_contain_text("The showdown is paused")
    page.keyboard.press("Escape")
    page.clock.run_for(800)
    button(page, "Resume").click()
    assert beats(page, "Showdown")[-1]["settled"] == [1, 2]


def test_a_tap_or_the_space_bar_skips_it(page):
    press(page, "B")
    expect(page.locator(".status")).to_have_text("Dealing…")
    page.clock.run_for(400)
    page.keyboard.press("Space")
    press(page, "C")
    expect(page.locator(".status")).to_contain_text("Tap to skip")
    expect_chips(page, "$970")
    page.clock.run_for(400)
    page.mouse.click(720, 380)
    expect_chips(page, "$1,110")
    expect(button(page, "Bet $10")).to_be_visible()


def test_with_reduced_motion_nothing_moves_and_nothing_waits(page):
    page.emulate_media(reduced_motion="reduce")
    press(page, "B")
    press(page, "C")
    expect(seat(page, 1)).to_have_attribute("data-outcome", "win")
    expect(seat(page, 1).locator(".winnings > *").first).to_have_css("animation-name", "none")
    assert page.evaluate("document.getAnimations().length") == 0


def test_the_mute_is_remembered(serve, visit):
    page = visit(serve())
    page.add_init_script(COUNT_NOTES)
    open_table(page)

    def notes_of_a_chip():
        before = page.evaluate("notes")
        button(page, "$25").click()
        return page.evaluate("notes") - before

    assert any(notes_of_a_chip() for _ in range(100))  # once the browser has started its audio
    button(page, "Sound").click()
    assert notes_of_a_chip() == 0
    page.reload()
    expect(button(page, "Sound")).to_have_attribute("aria-pressed", "false")
    assert not any(notes_of_a_chip() for _ in range(5))


def test_a_short_clock_cuts_the_showdown_short(page):
    friend = Friend(page.url, "Mina")
    settings = {"id": str(uuid4()), "type": "configure", "betting_seconds": 10}
    assert page.request.post(
        f"{page.url.replace('/t/', '/api/tables/')}/commands", data=settings
    ).ok
    friend.bet()
    press(page, "B")
    beats(page, "Dealing")
    friend.send("call")
    press(page, "C")
    expect(page.locator(".status")).to_contain_text("Showdown")
    friend.bet()
    expect(page.locator(".bet")).to_be_visible()
