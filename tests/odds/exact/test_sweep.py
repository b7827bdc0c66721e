"""The sweep against the count for one hand, which test_advice holds to `settle`."""

import random
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_stud import Category, Hand, Rules
from caribbean_stud.game.cards import DECK
from caribbean_stud.game.posted import HIGHEST_PAY
from caribbean_stud.odds.exact.gains import call_gains, round_up
from caribbean_stud.odds.exact.outcome_counts import count_outcomes
from caribbean_stud.odds.exact.sweep import sweep
from caribbean_stud.odds.hand.frequencies import FIVE_CARDS
from caribbean_stud.odds.hand.payoffs import FOLD, OUTCOMES, net
from caribbean_stud.odds.ladder import CATEGORIES, ladder

pytestmark = pytest.mark.long

ANTE = 700
HOUSES = {
    "standard": Rules(),
    "mean": Rules(pays=dict.fromkeys(Category, 0)),
    "lavish": Rules(pays=dict.fromkeys(Category, HIGHEST_PAY)),
    "capped": Rules(max_payout=333),
}
HANDS = [
    "Ah Kd Qc 9s 5h",
    "Ah Kd 4c 3s 2h",
    "2c 2d 5h 4s 3c",
    "3c 3d Ah Ks 9c",
    "Ah Qd Jc Ts 9h",
    "7h 5h 4h 3h 2h",
    "Ac 2c 3c 4c 5c",
    "9c 9d 9h 9s 2c",
]


@cache
def hands_like(hand):
    """Each hand of that strength, as the places of its cards in a new deck."""
    ranks = [card.rank - 2 for card in hand]
    every = {frozenset(4 * np.array(ranks) + suits) for suits in product(range(4), repeat=5)}
    whole = (cards for cards in every if len(cards) == 5)
    return [cards for cards in whole if Hand(DECK[c] for c in cards).strength == hand.strength]


def played_one_at_a_time(hand, up_ranks, rules):
    """The deals by outcome, with each situation decided in Python's unbounded integers."""
    ups = [
        up
        for up in combinations([c for c in range(52) if c // 4 in up_ranks], len(up_ranks))
        if [card // 4 for card in up] == up_ranks
    ]
    cases = [(up, cards) for cards in hands_like(hand) for up in ups if cards.isdisjoint(up)]
    if not cases:
        return [0] * len(OUTCOMES)
    shown, out = np.array([[sum(1 << int(c) for c in part) for part in case] for case in cases]).T
    levels = np.full((len(cases), 1), ladder().strengths.searchsorted(hand.strength))
    counts = count_outcomes(shown.copy(), out.copy(), levels)[:, 0]
    gains = np.array([net(each, hand.category, ANTE, rules) + ANTE for each in OUTCOMES], object)
    calls = counts @ gains[:FOLD] > 0
    return [*counts[calls].sum(axis=0), counts[~calls].sum()]


@pytest.mark.parametrize("house", HOUSES)
def test_the_sweep_plays_each_hand_as_if_it_were_alone(house):
    rules, chance = HOUSES[house], random.Random(house)
    deals = sweep(call_gains(rules, ANTE), by_level=True).deals
    for hand in [*map(Hand.parse, HANDS), *(Hand(chance.sample(DECK, 5)) for _ in range(3))]:
        for up in range(13):
            swept = deals[ladder().strengths.searchsorted(hand.strength), up].tolist()
            assert swept == played_one_at_a_time(hand, [up], rules), (hand, up)


@pytest.mark.parametrize("house", HOUSES)
def test_so_it_does_when_two_of_the_dealers_cards_are_known(house):
    rules, queen = HOUSES[house], 10
    deals = sweep(call_gains(rules, ANTE), 2, by_level=True).deals
    for hand in map(Hand.parse, HANDS):
        alone = [played_one_at_a_time(hand, [queen, other], rules) for other in range(queen, 13)]
        assert (
            deals[ladder().strengths.searchsorted(hand.strength), queen] == np.sum(alone, axis=0)
        ).all()


@given(st.fractions(0, 50), st.integers(1, 60))
def test_rounding_up_finds_the_least_fraction_that_is_not_below(value, largest):
    ceilings = (Fraction(-(-value * below // 1), below) for below in range(1, largest + 1))
    assert round_up(value, largest) == min(ceilings)


def test_the_ladder_holds_every_hand_once():
    rungs = ladder()
    assert len(rungs.hands) == len(set(rungs.strengths)) == 7_462
    assert rungs.frequencies.sum() == 2_598_960
    assert rungs.frequencies[: rungs.first_qualifier].sum() == 1_135_260
    assert len(np.unique(rungs.levels)) == 7_462
    by_category = np.bincount(rungs.categories, rungs.frequencies).tolist()
    assert dict(zip(CATEGORIES, by_category, strict=True)) == FIVE_CARDS
