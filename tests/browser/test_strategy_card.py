"""/learn: the strategy card, on the screen and on paper."""

import re
from itertools import combinations
from random import Random

import pytest
from playwright.sync_api import expect

from caribbean_stud import Card, Hand, Rules
from caribbean_stud.game.rules import PRESETS
from caribbean_stud.game.strategy import ace_king_rule
from caribbean_stud.odds import advise
from tests.browser.looks import PHONE, axe_violations, misfits
from tests.browser.study import (
    JACKPOT_WORDS,
    cards,
    warmed,
)

A4_INSIDE_MARGINS = (718, 1047)


def test_the_card_shows_the_three_rules_and_the_exact_chart(learn, visit):
    page = visit(f"{learn}#card")
    expect(page.locator("[data-hand]")).to_have_count(164)
    for number, rule in enumerate(page.locator(".three-rules li").all(), 1):
        *held, up = cards(rule)
        assert ace_king_rule(Hand.parse(" ".join(held)).ranks, Card.parse(up).rank) == number
        assert advise(held, up).decision == "call"

    def row(hand):
        return " ".join(
            cell or "." for cell in page.locator(f"[data-hand={hand}] td").all_inner_texts()
        )

    assert row("AKJ83") == ". 3 . . . . 8 . . J . K A"
    assert row("AKQ97") == "2 3 4 5 6 7 8 9 . 3+ Q K A"
    expect(page.locator("tr:has(.exception) th")).to_have_text(["8-3-2"])
    expect(page.locator(".suit-notes li")).to_have_count(7)
    expect(page.locator(".caution")).to_have_count(0)


def as_read(page):
    """The printed card, as a function from ranks, up card and the ranks in its suit to a play."""
    notes = {}
    for note in page.locator(".suit-notes li").all_text_contents():
        hand, up, sets = re.fullmatch(r"(\S+) against (\w+): (.*)", note).groups()
        notes[hand, up] = [each.split("-") for each in sets.split(", ")]
    cells = page.locator(".block").evaluate_all(
        """blocks => blocks.flatMap(({ rows: [head, ...rows] }) => rows.flatMap(({ cells }) =>
            [...cells].slice(1).map((cell) => [
                head.cells[0].textContent + cells[0].textContent,
                head.cells[cell.cellIndex].textContent,
                cell.textContent,
            ])))"""
    )
    marks = {(hand, up): mark for hand, up, mark in cells}

    def calls(ranks, up, suited):
        mark = marks["-".join(ranks), up]
        if mark.endswith("*") and list(suited) in notes["-".join(ranks), up]:
            return True
        return len(suited) >= int(mark[0]) if mark.endswith(("+", "*")) else bool(mark)

    return calls


@pytest.mark.parametrize("rules", [Rules(), Rules(max_payout=1500)], ids=["standard", "capped"])
def test_the_card_agrees_with_advise_on_every_ace_king_hand_and_up_card(serve, visit, rules):
    page, random = visit(f"{warmed(serve(rules=rules))}#card"), Random(1)
    page.wait_for_selector(".strategy-card")
    calls, wrong = as_read(page), []
    faces = ["A", "K", "Q", "J", *map(str, range(10, 1, -1))]
    hands = [("A", "K", *rest) for rest in combinations(faces[2:], 3)][1:]  # less the straight
    for ranks in hands:
        for up in faces:
            free = [rank for rank in ranks if rank != up]
            for suited in (each for count in range(5) for each in combinations(free, count)):
                others = random.sample("hhddcc", 5)  # which never make a flush
                held = [
                    rank + ("s" if rank in suited else other)
                    for rank, other in zip(ranks, others, strict=True)
                ]
                best = advise(held, f"{up}s", rules=rules).decision
                if calls(ranks, up, suited) != (best == "call"):
                    wrong.append((held, up))
    assert (len(hands), wrong) == (164, [])


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_the_card_says_when_the_ante_or_the_coin_can_overrule_it(serve, visit, locale):
    rules = Rules(max_payout=1500, prizes={"high_card": 2000})
    assert advise("2c 4d 6h 8s 9c", "Ad", rules=rules, jackpot=True).decision == "call"
    page = visit(f"{warmed(serve(rules=rules))}#card", locale=locale)
    expect(page.locator(".caution")).to_contain_text(["$10", JACKPOT_WORDS])
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1


def test_a_phone_shows_the_chart_a_block_at_a_time(learn, visit):
    page = visit(f"{learn}#card", size=PHONE)
    page.get_by_role("button", name="A-K-J").click()
    expect(page.locator("[data-hand=AKJ83]")).to_be_visible()
    expect(page.locator("[data-hand=AKQ83]")).to_be_hidden()


def test_the_whole_card_prints_even_from_the_drill_on_a_phone(learn, visit):
    page = visit(f"{learn}#drill", size=PHONE)
    page.wait_for_selector(".strategy-card", state="attached")
    page.evaluate(
        """matchMedia("print").addEventListener("change", ({ matches }) => {
            const rows = [...document.querySelectorAll("[data-hand]")];
            if (matches) window.printed = rows.filter((row) => row.checkVisibility()).length;
        })"""
    )
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    assert page.evaluate("printed") == 164


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_each_presets_card_is_one_legible_page(learn, visit, locale):
    page = visit(learn, size=A4_INSIDE_MARGINS, locale=locale)
    for preset in PRESETS:
        page.goto(f"{learn}?preset={preset}#card")
        page.wait_for_selector(".strategy-card")
        page.emulate_media(media="print")
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, (preset, paper)
        # Paper is held nearer than a screen, so 7 pt is allowed.
        assert [each for each in misfits(page) if not is_legible_size(each)] == [], preset
        if preset in ("standard", "oasis"):
            assert [each for each in axe_violations(page) if "color-contrast" in each] == []


def is_legible_size(misfit):
    size = re.search(r"is ([\d.]+) px$", misfit)
    return size and float(size[1]) >= 9.3
