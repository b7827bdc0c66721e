"""/rules: what it shows is true, and comes from the rules in force."""

from fractions import Fraction

import pytest
from playwright.sync_api import expect

from caribbean_stud import Category, Hand, Rules
from caribbean_stud.game.money import Share
from caribbean_stud.game.settlement import qualifies
from caribbean_stud.study.guide import guide
from tests.browser.looks import PHONE, axe_violations, misfits
from tests.browser.study import JACKPOT_WORDS, NO_PRIZES, poll, upgrade, with_clock

HOUSE = Rules(
    min_ante=2500,
    max_ante=20_000,
    max_payout=500_000,
    pays={"two_pair": 3},
    stake=200,
    seed=2_500_000,
    contribution=Fraction(3, 5),
    pays_after_fold=True,
    share_fixed_prizes=True,
    prizes={"straight_flush": Share(Fraction(1, 4)), "flush": 0, "straight": 1000},
)

# What the rules leave open, and this house's answers, in English and in Korean.
ANSWERS = [
    ("A-2-3-4-5 is the lowest straight", "A-2-3-4-5는 가장 낮은 스트레이트"),
    ("cannot wrap around", "‘백스트레이트’라 하여 두 번째로 높은"),
    ("If the dealer beats you Your prize is still paid", "딜러에게 졌을 때 그래도 상금은 받습니다"),
    ("No prize is paid, because a folded hand", "걷어 가므로 상금을 받지 못합니다"),
    ("The $1 is never returned", "$1 코인은 당첨되더라도 돌려받지 않습니다"),
    (
        "starts at $10,000, and 70% of each coin",
        "$10,000에서 시작하고, 카드를 돌릴 때 코인마다 70%",
    ),
    ("share one meter", "전광판 하나를 함께"),
    ("the same round at the same table", "같은 테이블, 같은 판"),
    ("first, from the weakest hand up", "낮은 족보부터 먼저"),
    ("What does not divide stays on the meter", "나누고 남은 금액은 전광판에"),
    ("in full to every winner", "당첨자마다 전액"),
    ("leave at least $10,000 on the meter", "$10,000 이상 남도록"),
    ("$5 to $500, in steps of $1", "최소 $5, 최대 $500이며 $1 단위"),
    ("There is no cap", "상한이 없습니다"),
    ("three times the ante ($30 for a $10 ante)", "앤티의 세 배(앤티가 $10이면 $30)"),
    ("recorded as automatic", "자동 결정으로 기록"),
]


def read(page):
    page.wait_for_selector("#house")
    return " ".join(page.inner_text("main").split())


def pictured(place):
    cards = place.locator("[data-card]").evaluate_all("all => all.map(card => card.dataset.card)")
    return Hand.parse(" ".join(cards))


def posted(page, category):
    cells = page.locator(f"tr:has([data-category={category}]) td").all_inner_texts()
    return [" ".join(cell.split()) for cell in cells]


@pytest.mark.parametrize(("locale", "column"), [("en-US", 0), ("ko-KR", 1)])
def test_it_answers_everything_that_the_rules_leave_open(serve, visit, locale, column):
    text = read(visit(f"{serve()}/rules", locale=locale))
    assert [answer[column] for answer in ANSWERS if answer[column] not in text] == []


def test_each_picture_is_the_hand_that_it_stands_for(serve, visit):
    page = visit(f"{serve()}/rules")
    read(page)
    ranking = [pictured(row).category for row in page.locator(".rank").all()]
    assert ranking == sorted(Category, reverse=True)
    for category in Category:
        assert pictured(page.locator(f"[data-category={category}]")).category is category
    assert [qualifies(pictured(each)) for each in page.locator(".boundary").all()] == [True, False]
    assert pictured(page.locator(".notes")).ranks == (5, 4, 3, 2, 14)


def test_the_standard_game_has_both_pay_tables_and_no_house_marks(serve, visit):
    page = visit(f"{serve()}/rules")
    read(page)
    assert posted(page, "royal_flush") == ["100 to 1", "100% of the meter"]
    assert posted(page, "full_house") == ["7 to 1", "$75"]
    assert posted(page, "pair") == ["1 to 1", "–"]
    expect(page.locator("[data-outcome=win] dd")).to_have_text(["+$10", "+$40", "+$50"])
    expect(page.locator(".tag")).to_have_count(0)


def test_every_amount_follows_the_house_s_own_rules(serve, visit):
    page = visit(f"{serve(rules=HOUSE)}/rules", size=PHONE)
    text = read(page)
    assert posted(page, "two_pair") == ["3 to 1 House rule", "–"]
    assert posted(page, "straight_flush") == ["50 to 1", "25% of the meter House rule"]
    assert posted(page, "flush") == ["5 to 1", "– House rule"]
    expect(page.locator("[data-outcome=win] dd")).to_have_text(["+$25", "+$150", "+$175"])
    expect(page.get_by_role("img", name="$25,000.00")).to_be_visible()
    for sentence in (
        "from $25 to $200. Drop $2",
        "$50 on a $25 ante",
        "starts at $25,000, and 60% of each coin",
        "this house checks folded hands too",
        "the same hand split its prize",
        "A call wins at most $5,000",
    ):
        assert sentence in text
    assert "$10,000" not in text
    assert misfits(page) + axe_violations(page) == []


def test_an_address_can_point_at_a_chapter(serve, visit):
    expect(visit(f"{serve()}/rules#jackpot").locator("#jackpot h2")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("locale", "sentence"),
    [
        ("en-US", "That would be $400, but this house caps it at $50."),
        ("ko-KR", "배당표대로는 $400이지만, 상한 때문에 $50만 받습니다."),
    ],
)
def test_a_capped_example_says_so(serve, visit, locale, sentence):
    page = visit(f"{serve(rules=Rules(min_ante=10_000, max_payout=5_000))}/rules", locale=locale)
    expect(page.locator(".endings .words strong")).to_have_text([sentence])


@pytest.mark.parametrize(
    ("rules", "given"),
    [
        (Rules(), True),
        (HOUSE, True),
        (Rules(max_payout=5_000), False),
        (Rules(pays={"pair": 0}), False),
        (Rules(prizes={"high_card": 2_000}), False),
    ],
)
def test_the_rule_of_thumb_is_given_only_where_it_holds(serve, visit, rules, given):
    text = read(visit(f"{serve(rules=rules)}/rules"))
    assert ("A good start: call with a pair" in text) == given


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_without_prizes_nothing_mentions_a_jackpot(serve, visit, locale):
    page = visit(f"{serve(rules=NO_PRIZES)}/rules", locale=locale)
    assert JACKPOT_WORDS.findall(read(page)) == []
    expect(page.locator(".coin, .sign")).to_have_count(0)


def test_the_meter_is_current_or_says_that_it_is_not(serve, visit):
    page = visit(f"{serve()}/rules")
    read(page)

    def grown(route):
        response = route.fetch()
        route.fulfill(response=response, json=response.json() | {"meter": 1_234_500})

    page.route("**/api/house", grown)
    poll(page)
    expect(page.get_by_role("img", name="$12,345.00")).to_be_visible()
    page.route("**/api/house", lambda route: route.fulfill(status=404, body="Not found"))
    poll(page)
    expect(page.locator(".sign")).to_contain_text("Not up to date")


def test_it_follows_a_server_that_restarts_with_other_rules(serve, visit):
    page = visit(f"{serve()}/rules")
    read(page)
    house = guide(HOUSE, HOUSE.seed)  # which has the keys of /api/house too

    def restarted(route):
        route.fulfill(response=route.fetch(), json=house)

    page.route("**/api/*", restarted)
    poll(page)
    expect(page.locator("#house")).to_contain_text("A call wins at most $5,000")
    page.unroute_all(behavior="ignoreErrors")


def test_it_reloads_after_an_upgrade(serve, visit):
    page = visit(f"{serve()}/rules")
    read(page)
    upgrade(page)
    with page.expect_event("load"):
        poll(page)
    page.unroute_all(behavior="ignoreErrors")


def test_a_proxy_s_answer_passes_unaided(serve, visit):
    page = visit(f"{serve()}/rules")
    page.route("**/api/rules", lambda route: route.fulfill(status=404, body="Not found"))
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute("**/api/rules")
    assert "A round in four steps" in read(page)


def test_trying_again_does_not_wait_for_a_request_that_hangs(serve, visit):
    page, held = with_clock(visit(f"{serve()}/rules")), []
    read(page)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.route("**/api/rules", lambda route: held.append(route), times=1)
    page.route("**/api/rules", lambda route: route.abort(), times=1)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    with page.expect_request("**/api/rules"):
        page.clock.run_for(1_000)
    page.get_by_role("button", name="Try again").click()
    assert "A round in four steps" in read(page)
