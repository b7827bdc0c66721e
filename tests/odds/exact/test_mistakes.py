"""A strategy's mistakes, against the published totals and against advice on single hands."""

import re
import runpy
import sys
from fractions import Fraction
from itertools import product
from math import comb
from pathlib import Path

import pytest

from caribbean_stud import Card, Category, Decision, RuleError, Rules
from caribbean_stud.odds import advise, analyze

DEALS, SPOTS = 19_933_230_517_200, comb(52, 5) * 47
BEST_LOSS = 1_041_372_912_372
OASIS = Rules.preset("oasis")


@pytest.mark.parametrize(
    ("strategy", "loss"),
    [("optimal", BEST_LOSS), ("three-rules", 1_041_417_758_724), ("always", 3_310_360_338_060)],
)
def test_they_add_up_to_the_published_difference(strategy, loss):
    mistakes = analyze(strategy=strategy).mistakes
    costs = [each.cost for each in mistakes.worst]
    assert mistakes.cost == sum(costs) == Fraction(loss - BEST_LOSS, DEALS)
    assert costs == sorted(filter(None, costs), reverse=True)
    assert all(cost > 0 for cost in costs)


@pytest.mark.parametrize(
    ("rules", "ante"), [(Rules(max_payout=1234), 700), (Rules(pays={"pair": 10**12}), 1000)]
)
def test_and_to_the_difference_in_edge_under_any_rules(rules, ante):
    timid = analyze(rules, strategy=lambda ranks, up: ranks[0] > up, ante=ante)
    assert timid.mistakes.cost == timid.house_edge - analyze(rules, ante=ante).house_edge


def cost_by_advice(mistake, rules):
    """Over every suit of its five cards, against an up card of one suit, which stands for four."""
    up, total = Card(mistake.up, "c"), 0
    hands = {frozenset(map(Card, mistake.ranks, suits)) for suits in product("cdhs", repeat=5)}
    for hand in hands:
        if len(hand) == 5 and up not in hand and len({card.suit for card in hand}) > 1:
            advice = advise(" ".join(map(str, hand)), up, rules=rules)
            played = advice.call_value if mistake.play == "call" else advice.fold_value
            total += max(advice.call_value, advice.fold_value, *advice.swaps.values()) - played
    return 4 * total / SPOTS


def test_one_costs_what_the_advice_on_its_hands_says():
    worst = analyze(strategy="pair").mistakes.worst
    assert (worst[0].ranks[:2], worst[0].play, worst[0].best) == ((14, 13), "fold", "call")
    for mistake in (worst[0], worst[-1]):
        assert mistake.cost == cost_by_advice(mistake, Rules())


def test_a_swap_that_is_not_made_is_one_too():
    thumb = analyze(OASIS, strategy="three-rules")
    best_edge = Fraction(8_683_003_637_268, 837_195_681_722_400)
    assert thumb.mistakes.cost == thumb.house_edge - best_edge
    worst = thumb.mistakes.worst[0]
    assert (worst.best, worst.category) == ("swap", Category.HIGH_CARD)
    assert worst.cost == cost_by_advice(worst, OASIS)


def test_a_strategy_may_answer_in_words_and_is_asked_only_once():
    asked = []

    def in_words(ranks, up):
        asked.append(up)
        return "call" if ranks.category >= Category.PAIR else "fold"

    analysis, times = analyze(strategy=in_words), len(asked)
    assert analysis == analyze(strategy="pair")
    assert (analysis.mistakes.worst[0].play, len(asked)) == (Decision.FOLD, times)
    with pytest.raises(RuleError, match="'raise'"):
        analyze(strategy=lambda ranks, up: "raise")


def test_the_learner_comes_near_best_play(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["learner.py", "30000"])
    runpy.run_path(str(Path(__file__).parents[3] / "examples/learner.py"))
    edge, mistakes, *worst = map(float, re.findall(r"([\d.]+)%", capsys.readouterr().out))
    assert edge == pytest.approx(5.224 + mistakes, abs=0.002)
    assert edge < 7  # it began by calling everything, at 16.6%
    assert len(worst) == 5
