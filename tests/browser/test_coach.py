"""The coach at the table, and the history that tells skill from luck."""

from playwright.sync_api import expect

from caribbean_stud.game.money import format_money
from caribbean_stud.odds import advise, jackpot_odds
from tests.browser.looks import PHONE, axe_violations, misfits, scrolling, small_targets
from tests.browser.party import (
    COMPILING_MS,
    button,
    choose_from_menu,
    open_table,
    play_round,
    press,
    take_seat,
)
from tests.support import deck_of

ACE_KING, JUNK = "Ah Kh Qc 7d 3s", "2c 4d 6h 8s Tc"
QUALIFIES, DOES_NOT = "Ac Ad 9h 5s 3d", "Ac Qd 9h 5s 3d"


def call_value(hand):
    return float(advise(hand, "3d").call_value) * 1000


def dollars(cents):
    return format_money(round(abs(cents)), "USD")


def switch_on(page):
    press(page, "H")
    expect(page.locator(".worth")).not_to_be_empty(timeout=COMPILING_MS)
    return page


def test_the_coach_prices_the_decision_and_the_coin_for_whoever_asks(serve, visit):
    page = open_table(visit(serve(deck_of(ACE_KING, dealer=QUALIFIES)), size=PHONE))
    other = take_seat(visit(page.url))
    worth = float(jackpot_odds().expected_return)
    expect(switch_on(page).locator(".worth")).to_have_text(f"Worth ${worth:.2f}")
    page.reload()
    press(other, "B")
    press(page, "B")

    coach, exact = page.locator(".coach"), advise(ACE_KING, "3d")
    expect(coach.locator("strong")).to_have_text("Call", timeout=COMPILING_MS)
    expect(coach).to_contain_text(f"call −{dollars(call_value(ACE_KING))}, fold −$10.00")
    expect(coach).to_contain_text(f"No qualify {float(exact.chances['no_qualify']):.1%}")
    expect(coach).to_contain_text("match the up card")
    assert scrolling(page) + misfits(page) + axe_violations(page) == []
    expect(button(other, "Call $20")).to_be_visible()
    expect(other.locator(".coach")).to_be_empty()

    press(other, "F")
    press(page, "C")
    expect(page.locator(".status")).to_have_text("Dealer wins · −$30")
    expect(coach).to_have_text("Calling was right.")
    press(page, "H")
    expect(coach).to_be_empty()
    expect(page.locator(".worth")).to_be_empty()


def test_a_rare_loss_is_not_shown_as_impossible(serve, visit):
    page = switch_on(open_table(visit(serve(deck_of("Kc Kd Kh 7s 7c", dealer=QUALIFIES)))))
    press(page, "B")
    expect(page.locator(".chances")).to_contain_text("Lose <0.1%", timeout=COMPILING_MS)


def test_a_lucky_mistake_is_still_a_mistake_and_history_tells_them_apart(serve, visit):
    url = serve(deck_of(JUNK, dealer=DOES_NOT), deck_of(JUNK, dealer=QUALIFIES))
    page = switch_on(open_table(visit(url, size=PHONE)))
    expect(choose_from_menu(page, "History")).to_contain_text("Play a round")
    page.keyboard.press("Escape")

    play_round(page)
    cost = dollars(call_value(JUNK) + 1000)
    expect(page.locator(".status")).to_have_text("Your ante wins · +$10")
    mistake = f"Folding was better, by {cost} on average."
    expect(page.locator(".coach")).to_have_text(mistake, timeout=COMPILING_MS)
    play_round(page, "F")
    expect(page.locator(".coach")).to_have_text("Folding was right.")

    history = choose_from_menu(page, "History")
    expected = dollars(call_value(JUNK) - 1000)
    expect(history.locator("dd")).to_have_text(["$0", f"−{expected}", f"+{expected}", f"−{cost}"])
    expect(history.locator(".past b")).to_have_text(["−$10", "+$10"])
    expect(history.get_by_role("img", name="from $1,000 to $1,000")).to_be_visible()
    start, peak, end = history.locator("polyline.actual").evaluate(
        "l => [...l.points].map(p => p.y)"
    )
    assert peak < start == end
    assert axe_violations(page) + small_targets(page) == []

    history.locator(".past button").last.click()
    expect(page.get_by_role("dialog", name="Round 1")).to_contain_text(mistake)
    expect(page.locator(".verification")).to_be_visible()
    assert axe_violations(page) == []


def test_history_does_not_wait_for_the_analyst(serve, visit):
    page = open_table(visit(serve(deck_of(JUNK, dealer=DOES_NOT)), size=PHONE))
    play_round(page)
    held = []
    page.route("**/api/me/review*", lambda route: held.append(route), times=1)
    history = choose_from_menu(page, "History")
    expect(history.locator("dd")).to_have_text(["+$10", "…", "…", "…"])
    expect(history.locator(".past li:last-child")).to_contain_text("+$10")
    held[0].abort()
    expect(history.locator(".past li:last-child")).to_contain_text("Mistake", timeout=COMPILING_MS)
    expect(history.locator("dd").nth(1)).to_have_text(f"−{dollars(call_value(JUNK))}")
