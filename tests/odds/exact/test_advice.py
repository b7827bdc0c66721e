import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from caribbean_stud import Card, Category, Decision, Hand, Outcome, RuleError, Rules, settle
from caribbean_stud.game.cards import DECK, parse_cards
from caribbean_stud.odds import advise

CAPPED = Rules(max_payout=2_550, pays={Category.PAIR: 3})


def agrees_with_settling_every_dealer_hand(hand, up, seen, rules):
    rest = [card for card in DECK if card not in {*hand, *up, *seen}]
    settled = [
        settle(hand, Hand(up + hidden), 700, Decision.CALL, rules=rules)
        for hidden in combinations(rest, 5 - len(up))
    ]
    advice = advise(hand, up, seen, rules=rules, ante=700)
    assert Counter(advice.outcomes) == Counter(each.outcome for each in settled)
    assert advice.call_value == Fraction(sum(each.net for each in settled), 700 * len(settled))


@pytest.mark.parametrize(
    ("hand", "up", "total", "decision"),
    [
        ("As Kd Jh 8c 3s", "3d", -136_252, Decision.CALL),
        ("As Kd Jh 8c 3s", "Qd", -191_103, Decision.FOLD),
        ("Ac Kd Qh 9s 7c", "2d", -159_825, Decision.CALL),
    ],
)
def test_the_reference_hands_have_their_known_values(hand, up, total, decision):
    advice = advise(Hand.parse(hand), up)
    assert advice.dealer_hands == 163_185
    assert advice.call_value == Fraction(total, 163_185)
    assert (advice.decision, advice.fold_value) == (decision, -1)
    assert sum(advice.chances.values()) == 1


@pytest.mark.long
def test_a_flush_against_its_own_suit_agrees_with_settling_all_163185_dealer_hands():
    agrees_with_settling_every_dealer_hand(
        Hand.parse("2h 5h 7h 9h Jh"), parse_cards("Qh"), (), Rules()
    )


@pytest.mark.parametrize("seed", range(60))
def test_any_cards_shown_and_out_agree_with_settling_every_dealer_hand(seed):
    chance, shown = random.Random(seed), 1 + seed % 5
    cards = chance.sample(DECK, 52)
    if seed % 3 == 1:  # the hand, the dealer's cards and what is left are all rich in one suit
        cards.sort(key=lambda card: (card.suit == "s") * 2 + chance.random() * 2.3, reverse=True)
    if seed % 3 == 2:  # and here in high ranks, for ties, sets and straights
        cards.sort(key=lambda card: card.rank + chance.random() * 3, reverse=True)
    left = (15, 20, 40, 43, 20)[shown - 1]
    hand, up, seen = Hand(cards[:5]), tuple(cards[5 : 5 + shown]), cards[5 + shown + left :]
    agrees_with_settling_every_dealer_hand(hand, up, seen, CAPPED if seed % 2 else Rules())


@pytest.mark.parametrize(
    ("hand", "up"),
    [
        ("As Ks Qs Js Ts", "Ah Kh"),
        ("5c 6c 7c 8c 9c", "Tc Jc"),
        ("Ac 2d 3h 4s 5c", "2s 3s"),
        ("Ah Kh 4h 3h 2d", "Ac Kc"),
        ("2c 4d 6h 8s Tc", "9c 9d 9h 9s"),
    ],
)
def test_the_edges_of_the_ladder_agree_with_settling_every_dealer_hand(hand, up):
    agrees_with_settling_every_dealer_hand(Hand.parse(hand), parse_cards(up), (), Rules())


def test_cards_may_be_text_cards_or_lists():
    expected = advise(Hand.parse("As Kd Jh 8c 3s"), "10d", "2c 2d")
    assert advise("A♠,k♦,jh,8C,3s", Card.parse("Td"), ["2c", Card.parse("2d")]) == expected


def test_a_prize_that_a_fold_would_forfeit_can_make_a_beaten_hand_a_call():
    beaten = ("2h 5h 7h 9h Jh", "Kc Kd Ks 3c 3d")
    assert advise(*beaten).decision is Decision.FOLD
    with_coin = advise(*beaten, jackpot=True)
    assert (with_coin.decision, with_coin.forfeited_prize) == (Decision.CALL, 5_000)
    assert with_coin.call_value == -3
    assert with_coin.chances[Outcome.LOSE] == 1
    assert advise(*beaten, jackpot=True, ante=2_600).decision is Decision.FOLD
    kept = advise(*beaten, jackpot=True, rules=Rules(pays_after_fold=True))
    assert (kept.decision, kept.forfeited_prize) == (Decision.FOLD, 0)


def test_a_share_of_the_meter_is_forfeited_at_the_given_meter():
    assert advise("5c 6c 7c 8c 9c", "2d", jackpot=True, meter=123_456).forfeited_prize == 12_345


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"up": "As"}, "duplicate_card"),
        ({"seen": "3d"}, "duplicate_card"),
        ({"seen": ["2c", "2c"]}, "duplicate_card"),
        ({"up": ""}, "card_count"),
        ({"up": "2c 2d 2h 2s 4c 4d"}, "card_count"),
        ({"hand": "As Kd Jh 8c"}, "card_count"),
        ({"up": 3}, "bad_card"),
        ({"ante": 0}, "bad_money"),
        ({"meter": -1}, "bad_money"),
        ({"rules": "house.toml"}, "wrong_type"),
    ],
)
def test_an_impossible_question_is_refused(changes, code):
    with pytest.raises(RuleError) as refusal:
        advise(**{"hand": "As Kd Jh 8c 3s", "up": "3d"} | changes)
    assert refusal.value.code == code


def test_enough_cards_must_be_left_for_the_dealer():
    assert advise(DECK[:5], DECK[5], DECK[6:48]).dealer_hands == 1
    with pytest.raises(RuleError, match="Too few cards"):
        advise(DECK[:5], DECK[5], DECK[6:49])
