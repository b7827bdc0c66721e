"""/learn: the drill, and what it makes of a player's answers."""

import json
import re

import pytest
from playwright.sync_api import expect

from caribbean_stud import Card, Hand, Rules
from caribbean_stud.odds import advise, analyze
from caribbean_stud.study import drill
from caribbean_stud.study.drill import Kind, kind_of
from caribbean_stud.study.strategy_card import frequencies
from tests.browser.looks import (
    LAPTOP,
    PHONE,
    SIDEWAYS,
    axe_violations,
    misfits,
)
from tests.browser.study import (
    JACKPOT_WORDS,
    NO_PRIZES,
    cards,
    let_taps_pass,
    poll,
    upgrade,
    warmed,
    with_clock,
)

KEYS = {"call": "C", "fold": "F"}
PERFECT = 0.05224306
KINDS = [kind for kind in Kind if not kind.endswith("draw")]


@pytest.fixture
def visit(visit):
    return lambda url, **options: with_clock(visit(url, **options))


def press(page, key):
    ready(page, key).click()


def ready(page, key):
    button = page.locator(f"[aria-keyshortcuts={key}]")
    button.wait_for()
    let_taps_pass(page)
    return button


def question(page):
    page.wait_for_selector("[aria-keyshortcuts=C]")
    up, *held = cards(page.locator(".drill-felt"))
    return Hand.parse(" ".join(held)), Card.parse(up)


def answer(page, *, rightly):
    """Returns the kind of hand, and the difference between the two plays in antes."""
    hand, up = question(page)
    advice = advise(hand, up)
    press(page, KEYS[advice.decision if rightly else {"call": "fold"}.get(advice.decision, "call")])
    page.wait_for_selector(".verdict")
    return kind_of(hand.ranks, up.rank), float(abs(advice.call_value + 1))


def store(page, answers):
    """As earlier releases did, with no word of the rules."""
    page.evaluate("text => localStorage['caribbean-stud:drill'] = text", json.dumps(answers))
    page.reload()


def test_every_kind_comes_first_and_perfect_answers_give_the_perfect_edge(learn, visit):
    page = visit(learn)
    kinds = set()
    for _ in KINDS:
        expect(page.locator("#own-edge")).to_have_text("–")
        kinds.add(answer(page, rightly=True)[0])
        expect(page.locator(".verdict h2")).to_contain_text("Right:")
        press(page, "N")
    expect(page.locator(".score dd")).to_have_text(["≈5.2%", "5.224%", "100%", "10/10"])
    assert kinds == set(KINDS)


def test_a_mistake_is_priced_explained_and_weighed_by_how_often_such_hands_come(learn, visit):
    page = visit(learn)
    value = float(advise(*question(page)).call_value) * 10
    kind, cost = answer(page, rightly=False)
    price = f"${cost * 10:,.2f}" if cost >= 0.001 else "<$0.01"
    expect(page.locator(".verdict h2")).to_contain_text(f"costs {price}")
    expect(page.locator(".worths dd")).to_contain_text(["−$10.00", f"${abs(value):,.2f}"])
    expect(page.locator(".why")).to_have_text(re.compile(r"\w.*\.$"))
    expect(page.locator(f"[data-kind={kind}]")).to_contain_text("Review0/1")
    [kept] = json.loads(page.evaluate("localStorage['caribbean-stud:drill']"))
    assert (kept["kind"], kept["cost"]) == (kind, pytest.approx(cost))

    answers = [
        {"kind": kind, "chance": 0.1, "cost": int(kind is Kind.SMALL_PAIR)} for kind in KINDS
    ]
    store(page, answers)
    edge = PERFECT + frequencies()[Kind.SMALL_PAIR]
    expect(page.locator("#own-edge")).to_have_text(f"≈{edge:.0%}")


def test_earlier_progress_opens_whole_and_other_rules_have_their_own(learn, visit):
    page = visit(learn)
    store(page, [{"kind": kind, "chance": 0.1, "cost": 0} for kind in KINDS])
    expect(page.locator("#answered")).to_have_text("10/10")
    answer(page, rightly=True)
    page.goto(f"{learn}?pays.flush=6")
    expect(page.locator("#answered")).to_have_text("0/0")
    press(page, "C")
    page.reload()
    expect(page.locator("#answered")).to_contain_text("/1")
    page.goto(learn)
    expect(page.locator("#answered")).to_have_text("11/11")


def test_progress_is_kept_across_visits_and_tabs_until_it_is_erased(learn, visit):
    page = visit(learn)
    answer(page, rightly=False)
    other = page.context.new_page()
    other.goto(learn)
    expect(other.locator("#answered")).to_have_text("0/1")
    assert other.inner_text(".scorecard") == page.inner_text(".scorecard")
    answer(other, rightly=True)
    expect(page.locator("#answered")).to_have_text("1/2")

    page.get_by_role("button", name="Start over").click()
    page.get_by_role("button", name="Erase my answers").click()
    page.reload()
    expect(page.locator("#answered")).to_have_text("0/0")


@pytest.mark.parametrize("stored", ["{", '"text"', '[null, {"kind": "weak"}, {"kind": "other"}]'])
def test_damaged_progress_is_no_obstacle(learn, visit, stored):
    page = visit(learn)
    page.evaluate("stored => localStorage.setItem('caribbean-stud:drill', stored)", stored)
    page.reload()
    answer(page, rightly=True)
    expect(page.locator("#answered")).to_have_text("1/1")


def test_it_is_played_by_keyboard_but_not_from_behind_the_card(learn, visit):
    page = visit(learn)
    for key in "cf":
        ready(page, "C")
        page.keyboard.press(key)
        expect(page.get_by_role("button", name="Next hand")).to_be_focused()
        ready(page, "N")
        page.keyboard.press("Enter")
    ready(page, "C")
    page.get_by_role("link", name="Strategy card").click()
    expect(page.locator(".strategy-card")).to_be_visible()
    let_taps_pass(page)
    page.keyboard.press("c")
    expect(page.locator("#answered")).to_contain_text("/2")


@pytest.mark.parametrize("motion", [False, True])
def test_a_double_tap_does_one_thing(learn, visit, motion):
    page = visit(learn, size=PHONE, motion=motion)
    question(page)  # or the leap of the clock would time out the request for it
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)

    def tap_twice(key, gap, *, brings):
        box = ready(page, key).bounding_box()
        spot = box["x"] + box["width"] * 0.75, box["y"] + box["height"] / 2
        page.touchscreen.tap(*spot)
        page.wait_for_selector(f"[aria-keyshortcuts={brings}]")
        page.clock.run_for(gap)
        under = "([x, y]) => document.elementFromPoint(x, y).closest('button')?.ariaKeyShortcuts"
        assert page.evaluate(under, spot) == brings
        page.touchscreen.tap(*spot)

    for answered, gap in enumerate(range(100, 701, 100), start=1):
        tap_twice("C", gap, brings="N")
        assert page.locator(".verdict").count() == 1
        tap_twice("N", gap, brings="C")
        assert page.locator(".prompt").count() == 1
        assert page.inner_text("#answered").endswith(f"/{answered}")


def test_an_upgrade_reloads_the_page_only_between_hands(learn, visit):
    page = visit(learn)
    asked = question(page)
    upgrade(page)
    poll(page)
    assert question(page) == asked
    answer(page, rightly=True)
    assert page.evaluate("history.state") is None
    with page.expect_event("load"):
        press(page, "N")
    expect(page.locator("#answered")).to_have_text("1/1")
    page.unroute_all(behavior="ignoreErrors")


def test_a_lost_connection_costs_no_progress(learn, visit):
    page = visit(learn)
    answer(page, rightly=True)
    page.context.set_offline(True)
    press(page, "N")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.get_by_role("alert")).to_contain_text("Trying again")
    page.context.set_offline(False)
    answer(page, rightly=True)
    expect(page.locator("#answered")).to_have_text("2/2")


@pytest.mark.parametrize(("locale", "pair"), [("en-US", "pair"), ("ko-KR", "페어")])
def test_under_a_tiny_cap_the_coach_does_not_speak_for_all_pairs(serve, visit, locale, pair):
    rules = Rules(max_payout=1)
    assert advise("2c 2d 3h 4s 5c", "9d", rules=rules).decision == "fold"
    ahead = drill.question(Kind.STRONG, 1, rules)
    assert ahead["advice"]["reason"] == "ahead"
    page = visit(warmed(serve(rules=rules)), locale=locale)
    page.route("**/api/drill*", lambda route: route.fulfill(response=route.fetch(), json=ahead))
    page.reload()
    press(page, "C")
    expect(page.locator(".verdict .gain")).to_be_visible()
    assert pair not in page.inner_text(".why")


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_without_prizes_nothing_mentions_a_jackpot(serve, visit, locale):
    page = visit(warmed(serve(rules=NO_PRIZES)), locale=locale)
    press(page, "C")
    page.wait_for_selector(".verdict")
    assert JACKPOT_WORDS.findall(page.text_content("body")) == []


def test_everything_follows_the_rules_in_force(serve, visit):
    rules = Rules(min_ante=2500, pays={"pair": 0, "high_card": 4})
    page = visit(warmed(serve(rules=rules)))
    expect(page.get_by_role("button", name="Call $50")).to_be_visible()
    edge = f"{float(analyze(rules).house_edge):.3%}"
    expect(page.locator("#perfect-edge")).to_have_text(edge)
    page.get_by_role("link", name="Strategy card").click()
    expect(page.locator(".basics")).to_contain_text("A lower pairAsk the coach")
    expect(page.locator(".basics")).not_to_contain_text("A pair or better")
    assert page.locator("td.calls.exception").count() > 0
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
@pytest.mark.parametrize("size", [LAPTOP, PHONE, SIDEWAYS])
def test_a_question_and_its_answer_need_no_scrolling(learn, visit, size, locale):
    page = visit(learn, size=size, locale=locale)
    question(page)
    expect(page.locator("[aria-keyshortcuts=C]")).to_be_in_viewport(ratio=1)
    answer(page, rightly=False)
    expect(page.locator("[aria-keyshortcuts=N]")).to_be_in_viewport(ratio=1)
    if size == PHONE:  # without a swap, the verdict has other parts
        assert misfits(page) + axe_violations(page) == []
