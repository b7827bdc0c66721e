"""Choosing a table, and playing and studying it: in won, with the 5+1 bonus and the swap."""

import re
from contextlib import closing

import httpx2
import pytest
from playwright.sync_api import expect

from caribbean_stud import Rules
from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.game.rules import preset_file
from tests.browser.looks import (
    LAPTOP,
    SIDEWAYS,
    SMALL_PHONE,
    axe_violations,
    misfits,
    scrolling,
)
from tests.browser.party import (
    Friend,
    button,
    cards,
    choose_from_menu,
    expect_chips,
    expect_meter,
    open_table,
    play_round,
    press,
    take_seat,
)
from tests.browser.study import JACKPOT_WORDS
from tests.support import deck_of, serving

EVERYTHING = Rules.parse(preset_file("won") + '[bonus]\nmin_bet = "1천"\nmax_bet = "10만"\n[swap]')
DECK = deck_of("5h 6h 7h 8h Kc", "2s 5s 7s 9s Jd", dealer="Ac Kd 4s 3c 9d", draws="Ah As")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """One server with honest decks, whose analyst has counted the swap once."""
    with (
        closing(HostedCasino(tmp_path_factory.mktemp("any") / "casino.db")) as casino,
        serving(casino) as url,
    ):
        httpx2.get(f"{url}/api/strategy?preset=oasis", timeout=300).raise_for_status()
        yield url


def new_table(page, name):
    button(page, "Play with friends").click()
    page.locator(".tables label", has=page.get_by_text(name, exact=True)).click()
    button(page, "Open a table and invite").click()
    expect(page.locator(".bet")).to_be_visible()
    page.reload()  # past the invitation
    expect(page.locator(".bet")).to_be_visible()
    return page


def test_friends_are_shown_each_presets_limits_and_exact_edge(site, visit):
    page = visit(site, size=SMALL_PHONE)
    button(page, "Play with friends").click()
    expect(page.locator(".tables b")).to_have_text(["5.224%"] * 3 + ["3.704%", "1.037%"])
    expect(page.locator(".tables label").nth(1)).to_contain_text("Ante ₩5,000–₩500,000")
    expect(page.locator(".tables label").nth(2)).to_contain_text("Ante £1–£150")
    page.get_by_role("radio", name="In won").check()
    page.get_by_label("Length").select_option("5")
    button(page, "Tournament").click()
    page.wait_for_url("**/t/*")
    view = Friend.behind(page).view()
    assert (view["rules"]["currency"], view["tournament"]["hands"]) == ("KRW", 5)


def test_in_korean_won_are_one_tap_away_and_remembered(site, visit):
    expect(visit(site).locator(".currencies")).to_be_hidden()
    page = visit(site, size=SMALL_PHONE, locale="ko-KR")
    expect(page.locator(".meter")).to_have_attribute("aria-label", "$10,000.00")
    page.locator(".currencies button", has_text="₩").click()
    expect(page.locator(".meter")).to_have_attribute("aria-label", "₩10,000,000")
    page.reload()
    open_table(page)
    expect_meter(page, "₩10,000,000")
    expect(page.locator(".betting .presets .chip:visible")).to_have_text(
        ["5천", "1만", "2.5만", "5만"]
    )
    play_round(page, "F")
    expect_chips(page, "₩995,000")
    page.goto(site)
    expect(page.locator(".wallets b")).to_have_text(["$1,000", "₩995,000"])


def test_the_largest_ante_in_won_is_one_chip_and_fits_its_spot(serve, visit):
    page = open_table(
        visit(serve(rules=Rules(currency="KRW", max_ante=500_000, starting_chips=10**7)))
    )
    Friend.behind(page).send("bet", ante=500_000)
    expect(page.locator(".mine .ante [data-worth]")).to_have_attribute("data-worth", "500000")
    expect(page.locator(".mine .ante")).to_contain_text("500")
    assert misfits(page) == []


def test_a_guest_is_told_what_differs_until_their_first_bet(site, visit):
    guest = visit(new_table(visit(site), "5+1 bonus").url, size=SMALL_PHONE)
    expect(guest.locator(".unusual")).to_contain_text("5+1 bonus, $1–$100")
    take_seat(guest).locator(".unusual").click()
    expect(guest.locator(".special li")).to_have_text(
        [
            "5+1 bonus, $1–$100",
            "Call pays: Four of a kind 25 to 1, Full house 10 to 1, Flush 7 to 1, Straight 5 to 1",
            "Jackpot prizes are paid after a fold too",
        ]
    )
    guest.keyboard.press("Escape")
    press(guest, "B")
    expect(guest.locator(".unusual")).to_be_hidden()


@pytest.mark.parametrize(
    ("size", "locale"),
    [(SMALL_PHONE, "ko-KR"), (SMALL_PHONE, "en-US"), (SIDEWAYS, "en-US"), (LAPTOP, "ko-KR")],
)
def test_a_round_with_everything_at_a_full_table(serve, visit, size, locale):
    page = open_table(visit(serve(DECK, rules=EVERYTHING), size=size, locale=locale))
    me, friend = Friend.behind(page), Friend(page.url, "Friend")
    for _ in range(5):
        me.send("add_bot")
    friend.send("bet", ante=100_000, bonus=1_000)

    def looks_right():
        expect(page.locator("[aria-disabled]")).to_have_count(0)
        assert (misfits(page), scrolling(page), axe_violations(page)) == ([], [], [])

    press(page, "H")
    press(page, "X")
    page.get_by_role("dialog").get_by_role("button", name="₩2,000").click()
    expect(page.locator(".bet")).to_contain_text("₩7,000")
    looks_right()
    press(page, "B")
    expect(page.locator(".discards > span")).to_have_count(5, timeout=240_000)
    expect(page.locator(".discards .best")).to_contain_text("K♣")
    looks_right()

    page.locator(".mine [data-card=Kc] button").click()
    expect(page.locator("dialog .primary")).to_contain_text("₩5,000")
    page.locator("dialog .primary").click()
    expect(page.locator(".mine .singled")).to_have_attribute("data-card", "Ah")
    expect(page.locator(".mine .card button, .discards")).to_have_count(0)
    expect_chips(page, "₩988,000")
    friend.send("fold")
    press(page, "C")
    # The ante, 5 to 1 on the call and 10 to 1 on the bonus, less the fee.
    expect_chips(page, "₩1,070,000")
    assert cards(page.locator(".won-six")) == "Kc 8h 7h 6h 5h 9d"
    looks_right()
    press(page, "V")
    expect(page.locator("dialog [data-seat='1'] dd")).to_have_text(
        ["+₩5,000", "+₩50,000", "–", "+₩20,000", "−₩5,000", "+₩70,000"]
    )


def test_a_bonus_is_won_in_korean_beside_a_computer_player(serve, visit):
    page = open_table(visit(serve(DECK, rules=EVERYTHING), locale="ko-KR"))
    choose_from_menu(page, "테이블 설정")
    button(page, "컴퓨터 플레이어 추가").click()
    expect(page.locator(".bots li")).to_have_count(1)
    page.keyboard.press("Escape")
    press(page, "X")
    page.get_by_role("dialog").get_by_role("button", name="₩2,000").click()
    play_round(page, "F")
    expect_chips(page, "₩1,015,000")  # 10 to 1 on the bonus, less the ante
    assert cards(page.locator(".won-six")) == "Kc 8h 7h 6h 5h 9d"
    expect(page.locator(".seat[data-seat='2'] .badge[data-bot]")).to_be_visible()
    expect(page.locator(".seat[data-seat='2']")).to_have_attribute("data-outcome", re.compile("."))


def test_a_swap_verifies_and_is_in_that_tables_history(site, visit):
    page = new_table(visit(site), "Oasis Poker")
    press(page, "B")
    expect(page.locator(".mine .card button:not([aria-disabled])")).to_have_count(5)
    page.keyboard.press("1")
    button(page, "Keep it").click()
    expect_chips(page, "$990")
    press(page, "1")
    button(page, "Swap for $10").click()
    press(page, "C")
    press(page, "V")
    expect(page.locator(".verification.fair")).to_be_visible()
    page.keyboard.press("Escape")
    history = choose_from_menu(page, "History")
    expect(history.locator(".past button")).to_contain_text("$")
    history.locator(".past button").click()
    expect(page.get_by_role("dialog")).to_contain_text("Swapped")


def test_the_study_pages_opened_from_a_table_use_its_rules(site, visit):
    page = new_table(visit(site, size=SMALL_PHONE), "Oasis Poker")
    table = page.url
    page.locator(".tools button").last.click()
    page.goto(site + page.get_by_role("link", name="Rules").get_attribute("href"))
    expect(page.locator("#swap")).to_contain_text("On a $10 ante the fee is $10")
    page.get_by_role("link", name="Study", exact=True).click()
    page.get_by_role("link", name="Learn perfect play").click()
    expect(page.locator("#perfect-edge")).to_have_text("1.037%")
    press(page, "3")
    expect(page.locator(".worths.swaps dd")).to_have_count(5)
    expect(page.locator(".kinds li")).to_have_count(14)
    page.get_by_role("link", name="Strategy card").click()
    expect(page.locator(".swap-grid tbody tr").nth(1)).to_have_text("FlushSwapSwapSwapKeep")
    expect(page.locator(".swap-rules")).to_contain_text("0.1783% more than perfect play")
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page).to_have_url(table)


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_the_rules_page_has_each_chapter(serve, visit, locale):
    page = visit(f"{serve(rules=EVERYTHING)}/rules", size=SMALL_PHONE, locale=locale)
    expect(page.locator("#bonus tbody tr")).to_have_count(7)
    expect(page.locator("#swap")).to_contain_text("₩5,000")
    assert "$" not in page.inner_text("main")


@pytest.mark.parametrize(("locale", "fee"), [("en-US", 2), ("ko-KR", 3)])  # each is a new count
def test_rules_made_on_the_odds_page_are_played_with_no_trace_of_a_jackpot(
    site, visit, locale, fee
):
    page = visit(f"{site}/odds", size=SMALL_PHONE, locale=locale)
    page.locator("[name=currency]").select_option("JPY")
    page.locator("[name='jackpot.enabled']").uncheck()
    page.locator("[name='bonus.on']").check()
    page.locator("[name='swap.on']").check()
    page.locator("[name='swap.fee']").fill(str(fee))
    expect(page.locator("progress")).to_be_attached()
    expect(page.locator("#bonus")).to_contain_text("91.44%")
    assert (axe_violations(page), scrolling(page)) == ([], ["down"])
    page.locator(".takeaway .primary").click()
    expect_chips(page, "¥100,000")
    rules = Friend.behind(page).view()["rules"]
    assert (rules["swap"], rules["bonus"]["max_bet"]) == ({"fee": fee}, 10_000)
    page.locator(".unusual").click()
    assert JACKPOT_WORDS.findall(re.sub("No jackpot|잭팟 없음", "", page.inner_text("body"))) == []
    page.goto(f"{site}/rules?table={page.url.rpartition('/')[2]}")
    expect(page.locator("#swap")).to_be_visible()
    assert JACKPOT_WORDS.findall(page.inner_text("main")) == []
