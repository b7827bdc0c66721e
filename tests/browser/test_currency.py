"""A currency chosen anywhere follows the person, and a link still means what its sender saw."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from caribbean_stud import Bonus, Rules
from caribbean_stud.app.hosted import HostedCasino
from tests.browser.looks import SMALL_PHONE, misfits, scrolling
from tests.browser.party import Friend, button, expect_chips, open_table, press
from tests.browser.study import warmed
from tests.support import deck_of, serving

SHOWN = {
    "/rules": "#house",
    "/learn": ".prompt",
    "/deal": ".showdown",
    "/trip": "h2.lead",
    "/odds": ".headline p",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """In dollars, with a house rule."""
    database = tmp_path_factory.mktemp("currency") / "casino.db"
    with (
        closing(HostedCasino(database, Rules(pays={"full_house": 8}))) as casino,
        serving(casino) as url,
    ):
        yield warmed(url).removesuffix("/learn")


def with_won(page):
    """As earlier releases kept that choice."""
    page.evaluate("localStorage['caribbean-stud:won'] = true")
    return page


def test_won_follow_to_every_page_and_its_address_says_so(site, visit):
    page = with_won(visit(f"{site}/healthz"))
    for path, figure in SHOWN.items():
        page.goto(site + path)
        expect(page.locator(figure)).to_contain_text("₩")
        assert "$" not in page.inner_text("main")
        assert "preset=won" in page.url
    page.locator("[name='limits.max_payout']").fill("12,50")
    expect(page.locator(".fault:not(:empty)")).to_contain_text("like ₩5,000,000")
    page.goto(f"{site}/study")
    page.get_by_role("link", name="One hand").click()
    page.get_by_label("Your cards").fill("AKJ83")
    page.get_by_label("Up card").fill("3")
    expect(page.locator(".lead")).to_have_text("Call ₩10,000")
    page.goto(f"{site}/deal")
    page.get_by_role("link", name="Practise with a cap").click()
    expect(page.locator(".showdown")).to_contain_text("A call wins at most ₩1,000,000")


def test_a_link_wins_over_the_choice_and_leaves_it_alone(site, visit):
    sender, page = visit(f"{site}/rules"), with_won(visit(f"{site}/healthz"))
    expect(sender.locator("#house")).to_be_visible()
    for link in (sender.url, f"{site}/trip?budget=500&hours=1", f"{site}/rules?pays.flush=6"):
        page.goto(link)
        expect(page.locator("#house, h2.lead")).to_contain_text("$")
    page.goto(f"{site}/rules")
    expect(page.locator("#house")).to_contain_text("₩")
    page.get_by_role("link", name="The house’s table").click()
    expect(page.locator("#house")).to_contain_text("$")
    page.goto(f"{site}/odds")
    expect(page.locator("#edge")).to_have_text("5.058%")


def test_a_server_in_the_chosen_currency_keeps_its_house_rules(serve, visit):
    url = serve(rules=Rules(currency="KRW", max_payout=70_000))
    page = with_won(visit(f"{url}/healthz"))
    page.goto(f"{url}/rules")
    expect(page.locator("#house")).to_contain_text("A call wins at most ₩70,000")


def test_the_main_button_follows_a_currency_chosen_after_playing_in_another(site, visit):
    page = open_table(visit(site))
    page.goto(f"{site}/odds")
    page.locator("[name=currency]").select_option("JPY")
    page.goto(site)
    expect(page.locator(".pitch a.quiet")).to_have_text("Back to your table")
    expect_chips(open_table(page), "¥100,000")
    page.goto(site)
    expect(page.locator(".pitch a.primary")).to_be_visible()
    button(page, "$ US Dollar").click()
    expect_chips(open_table(page), "$1,000")


def test_a_budget_in_won_leads_to_the_table_in_won(site, visit):
    page = visit(f"{site}/trip", locale="ko-KR")
    offer, budget = page.get_by_role("link", name="원화로 계산하기"), page.locator("[name=budget]")
    for typed, offered in [("500,000원", 1), ("5천 달러", 0), ("오십만", 1), ("50만", 1)]:
        budget.fill(typed)
        expect(offer).to_have_count(offered)
    page.wait_for_url(lambda url: "budget=50%" in url)
    offer.click()
    expect(page.locator("h2.lead")).to_contain_text("₩")
    expect(budget).to_have_value("50만")
    answer = page.inner_text(".answer")
    page.goto(f"{site}/trip")
    budget.fill("500,000원")
    expect(page.locator(".answer")).to_have_text(answer, use_inner_text=True)


def test_the_longest_sign_and_name_fit_the_smallest_phone(serve, visit):
    deck = deck_of("5h 6h 7h 8h Kh", dealer="Ac Kd 4s 3c 9d")
    rules = Rules(currency="MOP", starting_chips=1_000_000, min_ante=10_000, bonus=Bonus())
    page = visit(serve(deck, rules=rules), size=SMALL_PHONE, locale="ko-KR")
    page.evaluate("localStorage['caribbean-stud:currency'] = JSON.stringify('NZD')")
    page.reload()
    expect(page.locator(".currencies button")).to_have_count(3)
    assert misfits(page) == []
    assert "across" not in scrolling(page)
    page.locator(".currencies button", has_text="MOP$").click()
    me = Friend.behind(open_table(page))
    for _ in range(6):
        me.send("add_bot")
    page.reload()  # past the notices of their coming
    expect(page.locator(".badge[data-bot]")).to_have_count(6)
    for key, chips in [(None, "MOP$10,000"), ("B", "MOP$9,900"), ("C", "MOP$11,100")]:
        if key:
            press(page, key)
        expect_chips(page, chips)
        expect(page.locator("[aria-disabled]")).to_have_count(0)
        assert (misfits(page), scrolling(page)) == ([], [])
