import pickle
from collections import Counter, defaultdict
from itertools import combinations, pairwise

import pytest
from phevaluator import evaluate_cards

from caribbean_stud import Card, Category, Hand, Outcome
from caribbean_stud.game.cards import DECK
from caribbean_stud.game.settlement import qualifies
from tests.game.dealing import ONE_OF_EACH, called, refused


@pytest.fixture(scope="module")
def every_hand():
    """How many hands there are of each category, and phevaluator's ranks for each strength."""
    categories, ranks, qualifying = Counter(), defaultdict(set), 0
    # phevaluator numbers the cards in the order of a new deck, 2c 2d 2h 2s 3c …
    for cards, numbers in zip(combinations(DECK, 5), combinations(range(52), 5), strict=True):
        hand = Hand(cards)
        categories[hand.category] += 1
        qualifying += qualifies(hand)
        ranks[hand.strength].add(evaluate_cards(*numbers))
    return categories, ranks, qualifying


@pytest.mark.long
def test_all_2_598_960_hands_fall_into_the_known_counts(every_hand):
    categories, _, _ = every_hand
    assert categories == {
        "royal_flush": 4,
        "straight_flush": 36,
        "four_of_a_kind": 624,
        "full_house": 3_744,
        "flush": 5_108,
        "straight": 10_200,
        "three_of_a_kind": 54_912,
        "two_pair": 123_552,
        "pair": 1_098_240,
        "high_card": 1_302_540,
    }


@pytest.mark.long
def test_all_7_462_strengths_are_in_phevaluators_order(every_hand):
    _, ranks, _ = every_hand
    strongest_first = [ranks[strength] for strength in sorted(ranks, reverse=True)]
    assert strongest_first == [{rank} for rank in range(1, 7_463)]


@pytest.mark.long
def test_every_pair_or_better_and_every_ace_king_qualifies(every_hand):
    _, _, qualifying = every_hand
    # Three of eleven kickers, less Q-J-10, in any suits but a flush.
    ace_kings = (165 - 1) * (4**5 - 4)
    assert qualifying == 2_598_960 - 1_302_540 + ace_kings


@pytest.mark.parametrize(
    ("higher", "lower"),
    [
        # No pair. In each case one place decides, and later places point the other way if they can.
        ("Ac Kd Qh 3s 2c", "Ad Kh Js Tc 9d"),
        ("Ac Kd Qh 9s 2c", "Ad Kh Qs 8c 7d"),
        ("Ac Kd Qh 9s 3c", "Ad Kh Qs 9c 2d"),
        ("Ac Kd 4h 3s 2c", "Ad Qh Js Tc 9d"),
        ("Ac 6d 4h 3s 2c", "Kd Qh Js Tc 8d"),
        # One pair
        ("3c 3d 5h 4s 2c", "2h 2s Ac Kd Qh"),
        ("8c 8d Ah 3s 2c", "8h 8s Kc Qd Jh"),
        ("8c 8d Ah Ks 2c", "8h 8s Ac Qd Jh"),
        ("8c 8d Ah Ks 3c", "8h 8s Ac Kd 2h"),
        # Two pair
        ("Ac Ad 2h 2s 3c", "Kc Kd Qh Qs Jc"),
        ("Kc Kd 4h 4s 2c", "Kh Ks 3c 3d Ah"),
        ("Kc Kd 4h 4s 3c", "Kh Ks 4c 4d 2h"),
        # Three of a kind
        ("4c 4d 4h 3s 2c", "2d 2h 2s Ac Kd"),
        ("8c 8d 8h As 2c", "8c 8d 8s Kc Qd"),
        ("8c 8d 8h As 3c", "8c 8d 8s Ac 2d"),
        # Straight
        ("Ac Kd Qh Js Tc", "Kc Qd Jh Ts 9c"),
        ("6c 5d 4h 3s 2c", "5c 4d 3h 2s Ac"),
        # Flush
        ("Ac 6c 4c 3c 2c", "Kd Qd Jd Td 8d"),
        ("Ac Kc 4c 3c 2c", "Ad Qd Jd Td 9d"),
        ("Ac Kc Qc 3c 2c", "Ad Kd Jd Td 9d"),
        ("Ac Kc Qc 9c 2c", "Ad Kd Qd 8d 7d"),
        ("Ac Kc Qc 9c 3c", "Ad Kd Qd 9d 2d"),
        # Full house
        ("4c 4d 4h 2s 2c", "3c 3d 3h As Ac"),
        ("8c 8d 8h 3s 3c", "8c 8d 8s 2s 2c"),
        # Four of a kind
        ("4c 4d 4h 4s 2c", "3c 3d 3h 3s Ac"),
        ("8c 8d 8h 8s 3c", "8c 8d 8h 8s 2c"),
        # Straight flush
        ("Kc Qc Jc Tc 9c", "Qd Jd Td 9d 8d"),
        ("6c 5c 4c 3c 2c", "5d 4d 3d 2d Ad"),
    ],
)
def test_every_kicker_of_every_category_breaks_a_tie(higher, lower):
    higher, lower = Hand.parse(higher), Hand.parse(lower)
    assert higher.category is lower.category
    assert higher.strength > lower.strength


@pytest.mark.parametrize(
    ("hand", "dealer"),
    [
        ("Ac Kd 9h 5s 2c", "As Kh 9d 5c 2s"),
        ("8c 8d Ah Ks 3c", "8h 8s Ac Kd 3h"),
        ("Kc Kd 4h 4s 3c", "Kh Ks 4c 4d 3h"),
        ("Ac 2d 3h 4s 5c", "Ad 2h 3s 4c 5d"),
        ("Ac Kc Qc 9c 3c", "As Ks Qs 9s 3s"),
        ("6c 5c 4c 3c 2c", "6s 5s 4s 3s 2s"),
        ("Ac Kc Qc Jc Tc", "As Ks Qs Js Ts"),
    ],
)
def test_an_exact_tie_is_a_push_in_every_category_that_one_deck_can_tie(hand, dealer):
    assert called(hand, against=dealer).outcome is Outcome.PUSH
    assert called(dealer, against=hand).outcome is Outcome.PUSH


def test_categories_compare_by_strength_and_not_by_spelling():
    assert list(Category) == list(ONE_OF_EACH)
    for weaker, stronger in pairwise(Category):
        assert weaker < stronger > weaker
        assert weaker <= weaker <= stronger >= stronger
        assert not weaker >= stronger


def test_a_hand_is_sorted_as_a_player_would_hold_it():
    assert str(Hand.parse("3c 8d Ah Qs 8c")) == "8c 8d Ah Qs 3c"
    assert str(Hand.parse("Ac 2d 3h 4s 5c")) == "5c 4s 3h 2d Ac"


def test_a_hand_is_a_value_that_pastes_back():
    hand = Hand.parse("3c 8d Ah Qs 8c")
    copies = Hand(reversed(hand.cards)), eval(repr(hand)), pickle.loads(pickle.dumps(hand))
    assert {hand, *copies} == {hand}
    assert {copy.strength for copy in copies} == {hand.strength}
    assert (len(hand), Card.parse("Qs") in hand) == (5, True)
    assert eval(repr(hand.category)) is Category.PAIR


@pytest.mark.parametrize("text", ["", "As Ks Qs Js", "As Ks Qs Js Ts 9s"])
def test_a_hand_has_five_cards(text):
    with refused("card_count", f"not {len(text.split())}"):
        Hand.parse(text)
