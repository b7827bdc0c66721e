"""What the numbered rules leave open, and the house rules that change each answer."""

import pickle
from dataclasses import replace
from fractions import Fraction

import pytest

from caribbean_stud import Category, Decision, Hand, Outcome, Round, Rules, Share, Wager
from caribbean_stud.game.cards import DECK
from caribbean_stud.game.money import dollars
from tests.game.dealing import (
    ACE_KING,
    FLUSH,
    ROYAL,
    all_call,
    called,
    dealt,
    folded,
    jackpot_of,
    prizes,
    refused,
)

OTHER_FLUSH = "2d 5d 7d 9d Jd"
STRAIGHT_FLUSH = "2c 3c 4c 5c 6c"
UNUSUAL = Rules(
    max_payout=dollars(5_000),
    pays={"full_house": 8},
    contribution=Fraction("0.715"),
    prizes={"flush": 0, "straight": dollars(10), "four_of_a_kind": Share(Fraction(1, 100))},
)


def test_ace_to_five_is_the_lowest_straight():
    assert called("Ac 2d 3h 4s 5c", against="Ad Ah As Kc Qd").outcome is Outcome.WIN
    assert called("Ac 2d 3h 4s 5c", against="2c 3d 4h 5s 6c").outcome is Outcome.LOSE
    assert called("Ac 2c 3c 4c 5c", against="2d 3d 4d 5d 6d").outcome is Outcome.LOSE
    assert Hand.parse("Ac 2c 3c 4c 5c").category is Category.STRAIGHT_FLUSH


@pytest.mark.parametrize("hand", ["Jc Qd Kh As 2c", "Qd Kh As 2c 3d", "Kh As 2c 3d 4h"])
def test_a_straight_does_not_wrap_around(hand):
    assert Hand.parse(hand).category is Category.HIGH_CARD


@pytest.mark.parametrize(
    ("dealer", "outcome"), [("Kc Kd Ks 3c 3d", Outcome.LOSE), (OTHER_FLUSH, Outcome.PUSH)]
)
def test_a_jackpot_hand_is_paid_even_if_it_does_not_beat_the_dealer(dealer, outcome):
    result = called(FLUSH, against=dealer, jackpot=True)
    assert (result.outcome, result.prize) == (outcome, dollars(50))


def test_a_folded_jackpot_hand_is_not_paid_unless_the_house_pays_after_a_fold():
    assert folded(FLUSH, against=ACE_KING, jackpot=True).prize == 0
    generous = Rules(pays_after_fold=True)
    assert folded(FLUSH, against=ACE_KING, jackpot=True, rules=generous).net == dollars(39)
    assert folded(FLUSH, against=ACE_KING, rules=generous).prize == 0


def test_a_folded_royal_flush_takes_no_share_from_one_that_called():
    round = dealt(ROYAL, "Ah Kh Qh Jh Th", dealer=ACE_KING, jackpot=True)
    showdown = all_call(round.decide(1, Decision.FOLD)).finish(dollars(30_000))
    assert prizes(showdown) == [0, dollars(30_000)]


def test_the_coin_is_never_returned():
    assert called(FLUSH, against=ACE_KING, jackpot=True).net == dollars(10 + 100 + 50 - 1)
    assert called("As Kh 4d 3s 2c", against=ACE_KING, jackpot=True).net == dollars(-1)
    dearer = Rules(stake=250)
    assert called("As Kh 4d 3s 2c", against=ACE_KING, jackpot=True, rules=dearer).net == -250


def test_the_meter_starts_at_ten_thousand_and_gains_seventy_cents_a_coin_at_the_deal():
    round = dealt(ROYAL, "2c 4d 6h 8s Tc", dealer=ACE_KING, jackpot=True)
    assert all_call(round).finish().seats[1].prize == dollars(10_000) + 2 * 70


def test_the_house_sets_the_seed_and_the_contribution_and_keeps_part_of_a_cent():
    house = {"seed": dollars(500), "contribution": Fraction("0.715")}
    round = dealt(None, None, dealer=ACE_KING, jackpot=True, **house)
    assert round.contribution == 2 * 71
    showdown = round.decide(1, Decision.FOLD).decide(2, Decision.FOLD).finish()
    assert showdown.meter == dollars(500) + 2 * 71


def test_winners_in_different_rounds_are_paid_in_turn_and_do_not_share():
    first = jackpot_of(STRAIGHT_FLUSH, meter=100_000)
    second = all_call(dealt(STRAIGHT_FLUSH, dealer=None, jackpot=True)).finish(first.meter)
    assert prizes(first) + prizes(second) == [dollars(10_000), dollars(9_000)]


def test_shares_are_paid_weakest_hand_first_from_the_meter_as_it_then_stands():
    showdown = jackpot_of(ROYAL, STRAIGHT_FLUSH, "Ah Kh Qh Jh Th", meter=50_000)
    assert prizes(showdown) == [dollars(22_500), dollars(5_000), dollars(22_500)]


def test_odd_cents_stay_on_the_meter():
    round = dealt(STRAIGHT_FLUSH, "2d 3d 4d 5d 6d", dealer=None, jackpot=True)
    showdown = all_call(round).finish(2_000_039)
    assert (prizes(showdown), showdown.meter) == ([100_001, 100_001], 1_800_037)


def test_fixed_prizes_are_paid_after_the_shares_in_full_and_out_of_the_meter():
    showdown = jackpot_of(FLUSH, STRAIGHT_FLUSH, OTHER_FLUSH, meter=50_000)
    assert prizes(showdown) == [dollars(50), dollars(5_000), dollars(50)]
    assert (showdown.meter, showdown.reseed) == (dollars(44_900), 0)


def test_the_house_may_have_the_holders_of_one_hand_split_a_fixed_prize():
    hands = FLUSH, OTHER_FLUSH, "2s 5s 7s 9s Js", "Kc Kd Ks 3c 3d"
    showdown = jackpot_of(*hands, meter=50_000, share_fixed_prizes=True)
    assert prizes(showdown) == [1666, 1666, 1666, dollars(75)]
    assert showdown.meter == dollars(50_000 - 75) - 3 * 1666


@pytest.mark.parametrize(
    ("hands", "meter", "added"),
    [([FLUSH], 10_050, 0), ([FLUSH], 10_020, 30), ([ROYAL, FLUSH], 20_000, 10_050)],
)
def test_the_house_adds_what_pays_the_prizes_and_leaves_the_meter_at_its_seed(hands, meter, added):
    showdown = jackpot_of(*hands, meter=meter)
    assert (showdown.reseed, showdown.meter) == (dollars(added), dollars(10_000))


def test_antes_are_five_to_five_hundred_in_whole_dollars():
    for cents in (500, 700, 50_000):
        assert Round.deal({1: Wager(cents)}, DECK).wagers[1].ante == cents
    for cents in (400, 499, 50_001, 50_100):
        with refused("ante_out_of_limits", "$5 to $500"):
            Round.deal({1: Wager(cents)}, DECK)
    with refused("ante_not_whole"):
        Round.deal({1: Wager(1250)}, DECK)


def test_a_win_on_a_call_has_no_cap():
    assert called(ROYAL, against=ACE_KING, ante=500).call_net == dollars(100_000)


def test_a_posted_cap_limits_the_call_but_not_the_ante_or_the_prize():
    capped = Rules(max_payout=dollars(300))
    result = called(ROYAL, against=ACE_KING, ante=500, jackpot=True, rules=capped)
    assert (result.ante_net, result.call_net) == (dollars(500), dollars(300))
    assert result.prize == dollars(10_000)
    assert called(FLUSH, against=ACE_KING, rules=capped).call_net == dollars(100)
    assert called(ACE_KING, against=ROYAL, ante=500, rules=capped).net == dollars(-1_500)


def test_a_bet_needs_three_antes_and_the_coin():
    assert Wager(dollars(10), jackpot=True).cost() == dollars(31)
    assert Wager(dollars(10), jackpot=True).cost(Rules(stake=dollars(5))) == dollars(35)


@pytest.mark.parametrize(
    ("hand", "decision"),
    [("2c 2h 3d 4s 5c", Decision.CALL), (FLUSH, Decision.CALL), ("Ah Kh Qs Js 9s", Decision.FOLD)],
)
def test_a_time_out_calls_with_a_pair_or_better_and_is_recorded_as_automatic(hand, decision):
    round = dealt(hand, None, dealer=ACE_KING).time_out(1).decide(2, Decision.FOLD)
    assert (round.view(1).decision, round.timed_out) == (decision, {1})


def test_rules_name_only_the_pays_and_prizes_that_differ():
    assert called("Tc Td Th 5s 5c", against=ACE_KING, rules=UNUSUAL).call_net == dollars(160)
    assert called(FLUSH, against=ACE_KING, jackpot=True, rules=UNUSUAL).net == dollars(109)
    assert called("5c 6d 7h 8s 9d", ACE_KING, jackpot=True, rules=UNUSUAL).prize == dollars(10)


def test_rules_survive_being_copied_hashed_pickled_and_pasted():
    copies = replace(UNUSUAL), pickle.loads(pickle.dumps(UNUSUAL)), eval(repr(UNUSUAL))
    assert {UNUSUAL, *copies} == {UNUSUAL} != {Rules()}
    assert repr(Rules()) == "Rules()"


@pytest.mark.parametrize(
    ("house", "code", "naming"),
    [
        ({"min_ante": dollars(600)}, "bad_rules", "min_ante ($600) is above max_ante ($500)"),
        ({"min_ante": 550}, "bad_rules", "whole dollars"),
        ({"min_ante": 5}, "bad_money", "min_ante must be at least $1"),
        ({"max_ante": 500.0}, "bad_money", "max_ante must be an int"),
        ({"max_payout": 0}, "bad_rules", "Leave it out"),
        ({"stake": 0}, "bad_money", "stake"),
        ({"seed": -1}, "bad_money", "seed"),
        ({"contribution": 0.7}, "bad_percent", "Fraction"),
        ({"contribution": Fraction(2)}, "bad_percent", "0% to 100%"),
        ({"pays_after_fold": "no"}, "bad_rules", "pays_after_fold"),
        ({"pays": {"flush": -1}}, "bad_rules", "flush"),
        ({"pays": {"flush": 5.5}}, "bad_rules", "flush"),
        ({"pays": {"flash": 5}}, "bad_category", "flash"),
        ({"pays": [5]}, "wrong_type", "pays"),
        ({"prizes": {"flush": "10%"}}, "bad_money", "flush prize"),
    ],
)
def test_impossible_rules_are_refused_by_name(house, code, naming):
    with refused(code, naming):
        Rules(**house)


def test_a_result_lists_the_bets_that_were_made():
    def bets(result):
        return [(bet.spot, bet.staked, bet.returned) for bet in result.bets]

    assert bets(called(FLUSH, against=ACE_KING, jackpot=True)) == [
        ("ante", 1_000, 2_000),
        ("call", 2_000, 12_000),
        ("jackpot", 100, 5_000),
    ]
    assert bets(folded(FLUSH, against=ACE_KING)) == [("ante", 1_000, 0)]
