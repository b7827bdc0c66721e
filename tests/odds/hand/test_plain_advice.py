"""The advice in plain Python, held to the compiled advice."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from caribbean_stud import RuleError, Rules, odds
from caribbean_stud.game.cards import DECK
from caribbean_stud.odds import hand as plain
from tests.game.generated import any_table_rules, meters

# How much a card tends to the top of the deck. An honest shuffle seldom gives a flush or a tie.
LEANINGS = [lambda card: 0, lambda card: (card.suit == "s") * 0.8, lambda card: card.rank / 3]


@st.composite
def questions(draw, rules):
    chance, leaning = draw(st.randoms(use_true_random=True)), draw(st.sampled_from(LEANINGS))
    deck = sorted(DECK, key=lambda card: -leaning(card) - chance.random())
    shown, seen = draw(st.integers(1, 5)), draw(st.just(0) | st.integers(0, 40))
    return {
        "hand": deck[:5],
        "up": deck[5 : 5 + shown],
        "seen": chance.sample(deck[11:], seen),
        "rules": draw(rules),
        "ante": draw(st.integers(1, 10**6)),
        "jackpot": draw(st.booleans()),
        "meter": draw(st.none() | meters),
    }, {"discarded": deck[10], "drawn": chance.choice(deck[:5])}


@settings(max_examples=100, derandomize=True, deadline=None)
@given(questions(any_table_rules.filter(lambda rules: not rules.swap)))
def test_it_is_the_compiled_advice_under_any_rules(asked):
    question, _ = asked
    assert plain.advise(**question) == odds.advise(**question)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(questions(any_table_rules.filter(lambda rules: rules.swap)))
def test_it_is_the_compiled_advice_before_and_after_a_swap(asked):
    question, swap = asked
    before = plain.advise(**question)
    assert len(before.swaps) == 5
    assert before == odds.advise(**question)
    assert plain.advise(**question, **swap) == odds.advise(**question, **swap)


def test_it_is_the_compiled_advice_for_ranks_alone():
    advice = plain.advise("AKJ83", "Q")
    assert advice.as_flush
    assert advice == odds.advise("AKJ83", "Q")


def test_the_dealer_may_have_one_hand_left_but_not_none():
    assert plain.advise(DECK[:5], DECK[5], DECK[6:48]).dealer_hands == 1
    with pytest.raises(RuleError, match="Too few cards"):
        plain.advise(DECK[:5], DECK[5], DECK[6:48], rules=Rules.preset("oasis"))


def test_it_loads_no_other_package():
    program = """
import sys
before = set(sys.modules)
from caribbean_stud import Bonus, Rules
from caribbean_stud.odds import hand
hand.advise("As Ks Qs Js 2d", "3c", rules=Rules.preset("oasis"), jackpot=True)
hand.jackpot_odds(), hand.price_bonus(Bonus())
print(*{name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert loaded.split() == ["caribbean_stud"]


def test_every_name_in_odds_can_be_imported_and_no_other():
    assert all(getattr(odds, name) for name in odds.__all__)
    assert set(odds.__all__) <= set(dir(odds))
    assert not hasattr(odds, "analyse")
