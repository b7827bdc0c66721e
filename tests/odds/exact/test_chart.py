from fractions import Fraction
from itertools import product

from caribbean_stud import Card, Category, Decision, Hand, Rules
from caribbean_stud.game.cards import SUITS
from caribbean_stud.odds import advise, analyze
from caribbean_stud.odds.exact.chart import ace_king_chart, hand_counts


def test_the_chart_lists_every_unpaired_ace_king_hand_strongest_first():
    hands = list(ace_king_chart())
    assert (len(hands), hands[0], hands[-1]) == (164, (14, 13, 12, 11, 9), (14, 13, 4, 3, 2))


def test_the_charts_calls_and_the_pairs_or_better_are_all_of_best_plays_calls():
    charted = sum(cell.calls for row in ace_king_chart().values() for cell in row.values())
    made = sum(count for hand, count in hand_counts() if hand.category >= Category.PAIR)
    assert Fraction(charted + 47 * made, 47 * 2_598_960) == analyze().call_rate


def test_a_cell_that_depends_on_the_suits_sums_up_the_advice_for_each():
    rules = Rules(pays={Category.HIGH_CARD: 2})
    ranks, up, cell = next(
        (ranks, up, cell)
        for ranks, row in ace_king_chart(rules).items()
        for up, cell in row.items()
        if cell.decision is None
    )
    hands = [Hand(map(Card, ranks, suits)) for suits in product(SUITS, repeat=5)]
    advice = [
        advise(hand, Card(up, suit), rules=rules)
        for hand in hands
        for suit in SUITS
        if hand.category is Category.HIGH_CARD and Card(up, suit) not in hand
    ]
    assert cell.situations == len(advice)
    assert 0 < cell.calls == sum(each.decision is Decision.CALL for each in advice) < len(advice)
    assert cell.call_value == sum(each.call_value for each in advice) / len(advice)
