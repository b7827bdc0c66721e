"""The dealer's exam, from setting it to its report."""

import re

from playwright.sync_api import expect

from caribbean_stud import Rules
from caribbean_stud.study.exam import exam
from tests.browser.looks import LAPTOP, SMALL_PHONE, at_each_size, axe_violations
from tests.browser.party import button, cards

SEED = 75
MOVES = {"yes": "Yes", "no": "No", "take": "Take", "push": re.compile("^(Push|No prize)$")}
FAULTS = {"wrong_call": "not twice", "ante_limits": "outside", "bonus_limits": "outside"}


def looks(page):
    expect(page.locator("[aria-disabled]")).to_have_count(0)
    return axe_violations(page) + at_each_size(page, sizes=[SMALL_PHONE, LAPTOP])


def answer(page, round, step):
    move = step["right"][-1]
    if move == "collect":
        for seat in round["folds"]:
            page.get_by_label(f"Seat {seat}").check()
        button(page, "Collect the folds").click()
    elif move == "pay":
        field = page.get_by_label("Amount")
        field.fill(str(step["net"] // 100))
        field.press("Enter")
        expect(button(page, "Pay")).to_be_focused()
        button(page, "Pay").click()
        page.wait_for_selector("h2[tabindex]:focus")
    elif move in FAULTS:
        button(page, "Flag").click()
        page.get_by_role("button", name=FAULTS[move]).click()
    else:
        button(page, MOVES[move]).click()


def test_a_class_gets_the_same_rounds_from_a_link_and_a_report_of_its_errors(serve, visit):
    rules = Rules.preset("five-plus-one")
    page = visit(f"{serve()}/exam?preset=five-plus-one", size=SMALL_PHONE)
    page.get_by_label("Rounds").fill("1")
    page.get_by_label("Pass mark").fill("100")
    assert looks(page) == []
    button(page, "Set the exam").click()
    expect(page.locator(".cover-sheet")).to_contain_text("1 round in 20 minutes")
    assert "preset" not in page.url
    page.goto(re.sub(r"\bseed=\d+", f"seed={SEED}", page.url, count=1))
    button(page, "Start").click()
    [round] = exam(SEED, 1, rules)["rounds"]
    folds, dealer, *steps = round["steps"]
    assert {"pay", "take", "wrong_call"} <= {step["right"][0] for step in steps}
    answer(page, round, folds)
    expect(button(page, "Yes")).to_be_visible()
    assert cards(page.locator(".near")).split() == round["dealer"]["cards"]
    button(page, "No" if dealer["right"] == ["yes"] else "Yes").click()
    assert looks(page) == []
    for step in steps:
        answer(page, round, step)
    expect(page.locator(".outcome")).to_contain_text("Not passed")
    expect(page.locator(".report")).to_contain_text(f"{len(steps) + 1} of {len(steps) + 2} steps")
    expect(page.locator(".errors li")).to_contain_text(["so the dealer qualifies"])
    page.get_by_label("Candidate").fill("<b>Mina</b>")
    page.reload()
    expect(page.get_by_label("Candidate")).to_have_value("<b>Mina</b>")
    assert looks(page) == []

    page.get_by_role("link", name="Practise: Qualifying").click()
    button(page, "Collect the folds").click()
    expect(page.locator("#why")).to_contain_text("call")
    expect(page.get_by_role("timer")).to_have_count(0)


def test_a_reload_keeps_the_tray_and_the_clock_and_time_ends_the_exam(serve, visit):
    page = visit(f"{serve()}/exam?seed=1&rounds=2&minutes=60", size=SMALL_PHONE, own_clock=True)
    button(page, "Start").click()
    button(page, "Collect the folds").click()
    button(page, "Yes").click()
    for chip in ["$25", "$25", "$5", "$100", "Undo"]:
        button(page, chip).click()
    page.clock.fast_forward("30:00")
    page.reload()
    expect(page.get_by_label("Amount")).to_have_value("$55")
    expect(page.locator(".built .stacks")).to_have_accessible_name("2 chips of $25, 1 chip of $5")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^(2\d:|30:00)"))
    button(page, "Pay").click()
    page.clock.fast_forward("30:00")
    expect(page.locator(".report")).to_contain_text("Time taken 60:00")
    steps = sum(len(round["steps"]) for round in exam(1, 2, Rules())["rounds"])
    expect(page.locator(".report section").first).to_contain_text(f"not reach {steps - 3} steps")
