"""Sitting down and playing."""

import re

import pytest
from playwright.sync_api import expect

from caribbean_stud import Category, Rules
from tests.browser.party import (
    Friend,
    bet_more_than_is_offered,
    button,
    cards,
    choose_from_menu,
    expect_chips,
    open_table,
    play_round,
    press,
    seat,
    take_seat,
)
from tests.support import deck_of, eventually

NINES = deck_of("4h 9c Kd 9d 2s", dealer="Ac Kh 8h 5s 3d")
FLUSH = deck_of("2h 5h 7h 9h Jh", dealer="Ac Qd 9c 7s 3c")


@pytest.mark.quick
def test_two_taps_lead_from_the_home_page_to_a_sorted_and_named_hand(serve, visit):
    page = visit(serve(NINES))
    expect(page.get_by_role("img", name="$10,000.00")).to_be_visible()
    button(page, "Play now").click()
    button(page, "Bet $10").click()

    expect(seat(page, 1).locator(".tag")).to_have_text("Pair of 9s")
    assert re.fullmatch("9. 9. Kd 4h 2s", cards(seat(page, 1)))
    dealer = page.get_by_role("group", name="Dealer")
    expect(dealer.get_by_role("img", name="Face-down card")).to_have_count(4)
    assert cards(dealer) == "3d"
    expect(page.locator(".controls button:visible")).to_have_text(["Fold", "Call $20"])


def test_the_felt_shows_the_servers_rules(serve, visit):
    rules = Rules(min_ante=2500, max_ante=20_000, max_payout=500_000, stake=200)
    page = open_table(visit(serve(rules=rules)))
    expect(page.locator(".print .limits b")).to_have_text(["$25–$200", "$5,000"])
    expect(page.locator(".pays tr").first).to_have_text("Royal flush100 to 1")
    expect(page.locator(".prizes caption")).to_have_text("$2 jackpot pays")
    expect(page.locator(".prizes td")).to_have_text(["100%", "10%", "$100", "$75", "$50"])
    for spot in (".ante", ".call", ".slot .lamp"):
        expect(page.locator(f".seat {spot}:visible")).to_have_count(7)
    expect(button(page, "Bet $25")).to_be_visible()


def test_one_tap_repeats_the_last_bet_even_after_a_reload(serve, visit):
    page = open_table(visit(serve(NINES)))
    button(page, "$25").click()
    button(page, "Raise the ante").click()
    press(page, "J")
    expect(seat(page, 1).get_by_role("img", name="Ante $30")).to_be_visible()
    play_round(page)
    page.reload()
    button(page, "Bet $31").click()
    expect(button(page, "Call $60")).to_be_visible()
    expect(page.get_by_role("img", name="Red light on")).to_be_visible()


def test_folding_a_prize_is_asked_about_first(serve, visit):
    page = open_table(visit(serve(FLUSH)))
    press(page, "J")
    press(page, "B")
    button(page, "Fold").click()
    expect(page.get_by_role("dialog")).to_contain_text("Flush wins $50")
    expect(button(page, "Keep my hand")).to_be_enabled()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "Fold").click()
    button(page, "Fold anyway").click()
    expect(page.locator(".status")).to_have_text("You folded · −$11")


def test_a_flush_without_the_coin_folds_unasked(serve, visit):
    page = open_table(visit(serve(FLUSH)))
    play_round(page, "F")
    expect_chips(page, "$990")


@pytest.mark.parametrize(
    ("locale", "why"), [("en-GB", "Your chips no longer cover"), ("ko-KR", "칩이 모자랍니다")]
)
def test_a_refusal_says_why_in_the_players_language_and_changes_nothing(serve, visit, locale, why):
    page = open_table(visit(serve(), locale=locale))
    bet_more_than_is_offered(page)
    expect(page.locator(".banner")).to_contain_text(why)
    expect_chips(page, "$1,000")
    expect(page.locator(".bet")).to_contain_text("$10")


def test_someone_who_is_broke_takes_more_play_money(serve, visit):
    losing = deck_of("2c 4d 6h 8s Tc", dealer="Ac Ad 9h 7s 3c")
    page = open_table(visit(serve(losing, rules=Rules(min_ante=30_000))))
    play_round(page)
    expect_chips(page, "$100")
    button(page, "Take more play money").click()
    expect_chips(page, "$1,000")
    expect(button(page, "Bet $300")).to_be_visible()
    expect(choose_from_menu(page, "Standings").locator(".you .amount")).to_have_text("−$900")


def test_new_chips_start_at_the_usual_ante(serve, visit):
    losing = deck_of("2c 4d 6h 8s Tc", dealer="Ac Ad 9h 7s 3c")
    page = open_table(visit(serve(losing)))
    button(page, "$100").click()
    for _ in range(5):
        press(page, "ArrowUp")
    expect(page.locator(".bet")).to_have_text("Bet $333")
    play_round(page)
    button(page, "Take more play money").click()
    expect(page.locator(".bet")).to_have_text("Bet $10")


@pytest.mark.parametrize(
    ("rules", "ante"),
    [
        (Rules(), 33_300),
        (Rules(currency="GBP", ante_step=50), 750),
        (Rules(currency="KRW", max_ante=10**9, starting_chips=10**10), 987_654_300),
    ],
)
def test_the_stacks_add_up_to_what_was_bet_and_won(serve, visit, rules, ante):
    page = open_table(visit(serve(NINES, rules=rules)))
    me = Friend.behind(page)
    me.send("bet", ante=ante)
    me.send("call")
    expect(seat(page, 1)).to_have_attribute("data-outcome", "win")
    piles = page.locator(".mine .chips").evaluate_all(
        "all => all.map((pile) => [...pile.children].map((chip) => +chip.dataset.worth))"
    )
    assert [sum(pile) for pile in piles] == [ante, ante, 2 * ante, 2 * ante]
    assert max(map(len, piles)) < 30


def test_a_drawn_flush_is_said_to_win_no_jackpot(serve, visit):
    deck = deck_of("5h 6h 7h 8h Kc", dealer="Ac Kd 4s 3c 9d", draws="Ah")
    page = open_table(visit(serve(deck, rules=Rules.parse("[swap]"))))
    press(page, "J")
    press(page, "B")
    page.locator(".mine [data-card=Kc] button").click()
    expect(page.get_by_role("dialog")).to_contain_text("go by the cards first dealt")
    page.locator("dialog .primary").click()
    expect(page.locator(".mine .tag")).to_have_text("Flush · drawn, so no jackpot")
    press(page, "C")
    expect(page.locator(".status")).to_have_text("You win · +$99")
    expect(page.locator(".mine .tag")).to_have_text("Flush · drawn, so no jackpot")


def test_the_language_is_switched_at_the_table_and_remembered(serve, visit):
    url = serve(NINES)
    page = open_table(visit(url))
    press(page, "B")
    choose_from_menu(page, "한국어")
    expect(button(page, "콜 $20")).to_be_visible()
    expect(seat(page, 1).locator(".tag")).to_have_text("원 페어 (9)")
    page.goto(url)
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    page.get_by_role("link", name="하던 판 마저 하기").click()
    expect(button(page, "콜 $20")).to_be_visible()


@pytest.mark.quick
def test_a_round_is_played_by_keyboard_and_told_to_screen_readers(serve, visit):
    page = open_table(visit(serve(NINES)))
    told = page.locator(".room > [role=status]")
    page.keyboard.press("Tab")
    expect(button(page, "Bet $10")).to_be_focused()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("j")
    expect(button(page, "Bet $16")).to_be_enabled()
    page.keyboard.press("Enter")
    expect(told).to_contain_text("Pair of 9s: 9 of")
    expect(told).to_contain_text("The dealer shows 3 of diamonds.")

    expect(button(page, "Call $30")).to_be_enabled()
    page.keyboard.press("Tab")
    expect(button(page, "Fold")).to_be_focused()
    expect(button(page, "Fold")).to_have_css("outline-style", "solid")
    # The C key, while the keyboard is typing Hangul.
    page.dispatch_event("body", "keydown", {"key": "ㅊ", "code": "KeyC"})
    expect(told).to_contain_text("Dealer qualifies · Ace-king. You win · +$44")


def test_the_clock_plays_for_someone_who_does_not_answer(serve, visit, clock):
    page = open_table(visit(serve(FLUSH)))
    friend = Friend(page.url, "Mina")
    press(page, "J")
    press(page, "B")
    expect(page.locator(".status")).to_have_text("Waiting for the others to bet…")
    friend.bet()
    button(page, "Fold").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(page).to_have_title("Your turn · Caribbean Stud")
    expect(page.locator(".clock")).to_be_visible()

    clock.advance(31)
    expect(page.locator(".status")).to_have_text("Time ran out · Jackpot! · +$59")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".clock")).to_be_hidden()


def test_someone_who_is_no_longer_waited_for_comes_back_with_a_tap(serve, visit, clock):
    page = open_table(visit(serve()))
    friend = Friend(page.url, "Mina")
    for _ in range(2):
        friend.bet()
        clock.advance(31)
        eventually(lambda: friend.view()["phase"] == "deciding")
        friend.send("fold")
    button(page, "I’m back").click()
    button(page, "Sit out").click()
    expect(page.locator(".status")).to_have_text("You are sitting this round out.")


def test_a_newcomer_picks_a_seat_and_plays_from_the_next_round(serve, visit):
    host = open_table(visit(serve()))
    press(host, "B")
    expect(button(host, "Fold")).to_be_visible()
    guest = visit(host.url)
    seat(guest, 6).get_by_role("button", name="Sit here").click()
    expect(guest.get_by_role("group", name="Your seat, 6")).to_be_visible()
    expect(guest.locator(".status")).to_have_text("You play from the next round.")
    press(host, "F")
    expect(button(guest, "Bet $10")).to_be_visible()


def test_a_double_tap_on_a_seat_makes_one_guest(serve, visit):
    guest = visit(open_table(visit(serve())).url)
    asked = []
    guest.on("request", lambda request: asked.append(request.url))
    expect(seat(guest, 6).get_by_role("button")).to_be_enabled()
    seat(guest, 6).get_by_role("button").evaluate("seat => { seat.click(); seat.click() }")
    play = button(guest, "Bet $10")
    play.click()
    expect(play).to_be_hidden()
    assert sum(url.endswith("/api/players") for url in asked) == 1


def test_leaving_frees_the_seat(serve, visit):
    host = open_table(visit(serve()))
    guest = take_seat(visit(host.url))
    expect(seat(host, 2)).to_have_attribute("data-state", "waiting")
    choose_from_menu(guest, "Leave the table")
    expect(guest.get_by_text("Welcome back")).to_be_visible()
    expect(button(guest, "Play now")).to_be_visible()
    expect(seat(host, 2)).to_have_attribute("data-state", "vacant")


def test_a_wrong_link_says_so_and_leads_home(serve, visit):
    page = visit(f"{serve()}/t/nosuchtable")
    expect(page.get_by_text("Check that you have the whole link")).to_be_visible()
    page.get_by_role("link", name="Go to the home page").click()
    expect(button(page, "Play now")).to_be_visible()


def test_a_coin_that_cannot_win_is_not_offered(serve, visit):
    rules = Rules(min_ante=1000, max_ante=1000, prizes=dict.fromkeys(Category, 0))
    page = open_table(visit(serve(rules=rules)))
    expect(page.locator(".drop")).to_be_hidden()
    expect(page.locator(".prizes")).to_have_text("Ante$10")
