from fractions import Fraction

import pytest

from caribbean_stud import Category, Rules
from caribbean_stud.odds import analyze, jackpot_odds


def test_each_prize_comes_as_often_as_its_hand():
    odds = jackpot_odds()
    assert [(prize.category, prize.chance * 2_598_960, prize.amount) for prize in odds.prizes] == [
        (Category.ROYAL_FLUSH, 4, 1_000_000),
        (Category.STRAIGHT_FLUSH, 36, 100_000),
        (Category.FOUR_OF_A_KIND, 624, 10_000),
        (Category.FULL_HOUSE, 3_744, 7_500),
        (Category.FLUSH, 5_108, 5_000),
    ]
    assert odds.hit_chance == Fraction(9_516, 2_598_960)


@pytest.mark.parametrize("dollars", [0, 10_000, 263_205, 10**9])
def test_the_return_follows_the_meter(dollars):
    odds = jackpot_odds(meter=100 * dollars)
    assert odds.expected_return == (598_600 + Fraction("7.6") * dollars) / 2_598_960
    assert odds.break_even_meter == 26_320_526
    assert analyze(meter=100 * dollars).jackpot == odds


def test_without_a_share_of_the_meter_the_bet_breaks_even_never_or_always():
    fixed = {Category.ROYAL_FLUSH: 0, Category.STRAIGHT_FLUSH: 0}
    assert jackpot_odds(Rules(prizes=fixed)).break_even_meter is None
    assert jackpot_odds(Rules(prizes=fixed, stake=20)).break_even_meter == 0


def test_a_folded_hand_wins_a_prize_only_where_the_rules_say_so():
    def never(ranks, up):
        return False

    assert analyze(strategy=never).jackpot.expected_return == 0
    assert analyze(Rules(pays_after_fold=True), strategy=never).jackpot == jackpot_odds()
