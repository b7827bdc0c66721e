from math import sqrt

import numpy as np
import pytest
from numpy.random import SFC64, SeedSequence

from caribbean_stud import Category, Decision, Hand, Rules, settle
from caribbean_stud.game.cards import DECK
from caribbean_stud.game.strategy import three_rules
from caribbean_stud.odds import advise
from caribbean_stud.odds.exact.analysis import best_play
from caribbean_stud.odds.exact.sweep import EVERY_CASE
from caribbean_stud.odds.hand.frequencies import ALL_HANDS
from caribbean_stud.odds.ladder import ladder
from caribbean_stud.odds.simulation.random_rounds import UP_CARD, deal
from caribbean_stud.odds.simulation.results import RESULTS
from caribbean_stud.odds.simulation.table import Table

SEED = SeedSequence(5)


def strays(counts, expected):
    """Chi-squared, in standard deviations from its mean."""
    freedom = counts.size - 1
    return abs(((counts - expected) ** 2 / expected).sum() - freedom) / sqrt(2 * freedom)


def hands_of(cards, turn):
    """The up card, the dealer's hand and the seats'."""
    dealer, *seats = (Hand(DECK[card] for card in hand) for hand in cards[:, :, turn])
    return DECK[cards[0, UP_CARD, turn]], dealer, seats


@pytest.fixture(scope="module")
def dealt():
    return deal(SEED, 500_000, 7)


def test_the_cards_are_drawn_by_numpys_sfc64():
    generators = [SFC64() for _ in range(64)]
    states = SEED.generate_state(4 * 64, np.uint64).reshape(4, 64).T
    for generator, state in zip(generators, states, strict=True):
        generator.state = generator.state | {"state": {"state": state.copy()}}

    def places(left):
        """Among the cards left, for 256 rounds: four from each generator, by Lemire's method."""
        while True:
            words = np.array([generator.random_raw() for generator in generators], np.uint64)
            chosen, rest = np.divmod(words.view(np.uint16).astype(int) * left, 2**16)
            if rest.min() >= 2**16 % left:
                return chosen

    expected = []
    for _ in range(5):
        for drawn in np.transpose([places(52 - card) for card in range(10)]):
            deck = list(range(52))
            expected.append([deck.pop(place) for place in drawn])
    assert deal(SEED, len(expected), 1)[0].reshape(10, -1).T.tolist() == expected


def test_no_round_holds_a_card_twice(dealt):
    cards = np.sort(dealt[0].reshape(40, -1), axis=0)
    assert (cards[1:] > cards[:-1]).all()
    assert cards.max() == 51


@pytest.mark.parametrize(("first", "second"), [(0, 1), (4, 5), (0, 39), (38, 39), (17, 29)])
def test_any_two_places_hold_every_two_cards_equally_often(dealt, first, second):
    cards = dealt[0].reshape(40, -1).astype(int)
    counts = np.bincount(52 * cards[first] + cards[second], minlength=52**2).reshape(52, 52)
    assert strays(counts[~np.eye(52, dtype=bool)], cards.shape[1] / (52 * 51)) < 4


@pytest.mark.parametrize("later", [1, 4, 256])
def test_a_round_says_nothing_about_a_later_one(dealt, later):
    first = dealt[0][0, 0].astype(int)
    counts = np.bincount(52 * first[:-later] + first[later:])
    assert strays(counts, counts.mean()) < 4


def test_every_strength_comes_as_often_as_it_should(dealt):
    levels = dealt[1].ravel()
    counts = np.bincount(levels, minlength=len(ladder().hands))
    assert strays(counts, ladder().frequencies * len(levels) / ALL_HANDS) < 4


def check_against_the_game(table, rules, rounds, turns, calls):
    (cards, levels), results = deal(SEED, rounds, table.seats), table.play(SEED, rounds).results
    chosen = turns(cards, levels)
    assert len(chosen) >= 100
    for turn in chosen:
        up, dealer, hands = hands_of(cards, turn)
        for hand, result in zip(hands, results[:, turn], strict=True):
            others = [card for other in hands if other is not hand for card in other]
            decision = Decision.CALL if calls(hand, up, others) else Decision.FOLD
            settled = settle(hand, dealer, table.ante, decision, rules=rules)
            assert RESULTS[result] == (settled.category, settled.outcome)
            assert table.nets[result] == settled.net


def unusual(cards, levels):
    """The first rounds, the last, and those with the best hands or with ties."""
    best, ties = np.argsort(levels.max(axis=0))[-100:], np.flatnonzero(levels[0] == levels[1])
    return [*range(100), *range(-100, 0), *best, *ties[:50]]


@pytest.mark.parametrize("seats", [1, 4, 7])
def test_a_rule_of_thumb_is_followed_and_settled_as_the_game_does(seats):
    rules = Rules(max_payout=7_777)
    table = Table(rules, seats, "three-rules", False, 900)
    check_against_the_game(
        table, rules, 100_001, unusual, lambda hand, up, _: three_rules(hand.ranks, up.rank)
    )


@pytest.mark.parametrize("rules", [Rules(), Rules(pays=dict.fromkeys(Category, 0))], ids=repr)
def test_best_play_follows_the_advice_even_where_only_the_suits_decide(rules):
    def close_calls(cards, levels):
        cases = best_play(rules, 1_000).calls[levels[1], cards[0, UP_CARD] // 4]
        return np.flatnonzero((cases != 0) & (cases != EVERY_CASE))[:1_000]

    def calls(hand, up, others):
        return advise(hand, up, rules=rules).decision is Decision.CALL

    check_against_the_game(
        Table(rules, 1, "optimal", False, 1_000), rules, 10**6, close_calls, calls
    )


@pytest.mark.parametrize("seats", [1, 3, 7])
def test_seats_that_share_cards_follow_the_advice_for_all_that_they_see(seats):
    def calls(hand, up, others):
        return advise(hand, up, others).decision is Decision.CALL

    table = Table(Rules(), seats, "optimal", True, 1_000)
    check_against_the_game(table, Rules(), 3_000, unusual, calls)
