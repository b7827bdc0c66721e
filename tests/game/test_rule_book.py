"""The thirteen numbered rules of docs/rules.md, each under its number."""

import pytest

from caribbean_stud import Card, Decision, Hand, Outcome, Round, Rules, Wager
from caribbean_stud.game.cards import DECK
from caribbean_stud.game.money import dollars
from caribbean_stud.game.round import seat_cards
from tests.game.dealing import (
    ACE_KING,
    ACE_QUEEN,
    FLUSH,
    ONE_OF_EACH,
    ROYAL,
    all_call,
    called,
    dealt,
    folded,
    jackpot_of,
    prizes,
    refused,
)

TEN = Wager(dollars(10))


def test_rule_1_a_table_seats_at_most_seven():
    assert Round.deal(dict.fromkeys(range(1, 8), TEN), DECK).waiting == (1, 2, 3, 4, 5, 6, 7)
    with refused("no_such_seat", "8"):
        Round.deal(dict.fromkeys(range(1, 9), TEN), DECK)


def test_rule_1_each_plays_against_the_dealer_and_not_the_others():
    seats = all_call(dealt("8c 8d Ah Qh 3d", ROYAL, dealer=ACE_KING)).finish().seats
    assert [seat.outcome for seat in seats.values()] == [Outcome.WIN, Outcome.WIN]
    assert seats[1] == called("8c 8d Ah Qh 3d", against=ACE_KING)


def test_rule_2_a_seat_has_an_ante_a_bet_and_a_drop_slot():
    lost = called("2c 4d 6h 8s Tc", against=ACE_KING, jackpot=True)
    assert (lost.ante_net, lost.call_net, lost.coin) == (dollars(-10), dollars(-20), dollars(1))


def test_rule_3_the_ante_is_between_the_posted_minimum_and_maximum():
    posted = Rules(min_ante=dollars(25), max_ante=dollars(100))
    for ante in (25, 26, 100):
        assert Round.deal({1: Wager(dollars(ante))}, DECK, posted).waiting == (1,)
    for ante in (24, 101):
        with refused("ante_out_of_limits", "$25 to $100"):
            Round.deal({1: Wager(dollars(ante))}, DECK, posted)


def test_rule_4_a_player_who_antes_may_drop_a_dollar_which_is_taken_at_the_deal():
    round = Round.deal({1: Wager(dollars(10), jackpot=True), 2: TEN}, DECK)
    assert [round.view(seat).wager.coin() for seat in (1, 2)] == [dollars(1), 0]
    assert round.contribution == 70
    with refused("bad_money", "ante"):
        Wager(0, jackpot=True)


def test_rule_5_everyone_gets_five_cards_from_one_deck():
    round = Round.deal(dict.fromkeys(range(1, 8), TEN), DECK)
    hands = [round.view(seat).hand for seat in range(1, 8)] + [all_call(round).finish().dealer]
    assert len({card for hand in hands for card in hand}) == 8 * 5
    with refused("card_count", "52"):
        Round.deal({1: TEN}, DECK[:51])
    with refused("duplicate_card", "2c"):
        Round.deal({1: TEN}, [*DECK[:51], DECK[0]])


def test_rule_5_the_dealers_last_card_is_face_up():
    assert dealt(FLUSH, dealer="Ac 2d Kd 3c 4h").view(1).up_card == Card.parse("4h")


def test_rule_6_a_fold_loses_the_ante():
    assert folded(ROYAL, against=ACE_KING).net == dollars(-10)


def test_rule_6_a_call_is_exactly_twice_the_ante():
    assert (TEN.call, TEN.cost()) == (dollars(20), dollars(30))
    with refused("bad_decision", "raise"):
        dealt(FLUSH, dealer=ACE_KING).decide(1, "raise")


def test_rule_7_a_player_learns_nothing_of_anothers_cards_or_choice():
    one = dealt(FLUSH, ROYAL, dealer=ACE_KING).decide(2, Decision.CALL)
    other = dealt(FLUSH, "2c 4d 6h 8s Tc", dealer=ACE_KING).decide(2, Decision.FOLD)
    assert one.view(1) == other.view(1)
    assert one.view(1).hand == Hand.parse(FLUSH)
    assert not any(str(card) in repr(one.view(1)) for card in seat_cards(one.deck, 2))


def test_rule_8_the_dealer_opens_only_when_all_have_decided():
    round = dealt(FLUSH, ROYAL, dealer=ACE_KING).decide(1, Decision.CALL)
    with refused("undecided", "Seat 2"):
        round.finish()
    assert round.decide(2, Decision.FOLD).finish().dealer == Hand.parse(ACE_KING)


def test_rule_8_a_folded_ante_is_collected_even_if_the_dealer_does_not_qualify():
    result = folded(FLUSH, against=ACE_QUEEN)
    assert (result.outcome, result.net) == (Outcome.FOLD, dollars(-10))


@pytest.mark.parametrize(
    ("dealer", "qualifies"),
    [
        ("Ac Kd 4h 3c 2d", True),
        ("Ac Qd Jh Tc 9d", False),
        ("Ac Qc Jc Tc 9c", True),
        ("Kc Qd Jh Tc 8d", False),
        ("2c 2d 3h 4c 5d", True),
        ("Ac 2d 3h 4c 5d", True),
    ],
)
def test_rule_9_the_dealer_qualifies_with_ace_king_or_better(dealer, qualifies):
    assert all_call(dealt(ROYAL, dealer=dealer)).finish().dealer_qualifies is qualifies


@pytest.mark.parametrize("hand", ["2c 3d 4h 5s 7c", *ONE_OF_EACH.values()])
def test_rule_10_without_a_qualifying_dealer_any_call_wins_the_ante_and_pushes_the_bet(hand):
    result = called(hand, against=ACE_QUEEN)
    assert (result.outcome, result.ante_net, result.call_net) == ("no_qualify", dollars(10), 0)


@pytest.mark.parametrize(
    ("category", "pays"), list(zip(ONE_OF_EACH, [1, 1, 2, 3, 4, 5, 7, 20, 50, 100], strict=True))
)
def test_rule_11_a_higher_hand_wins_even_money_on_the_ante_and_the_table_on_the_call(
    category, pays
):
    result = called(ONE_OF_EACH[category], against=ACE_KING)
    assert (result.outcome, result.category) == (Outcome.WIN, category)
    assert (result.ante_net, result.call_net) == (dollars(10), dollars(20) * pays)


def test_rule_11_a_lower_hand_loses_the_ante_and_the_call():
    result = called(ACE_KING, against="2c 2h 3h 4c 5d")
    assert (result.outcome, result.net) == (Outcome.LOSE, dollars(-30))


def test_rule_11_the_same_ranks_push_and_suits_never_break_a_tie():
    for hand, dealer in ((FLUSH, "2s 5s 7s 9s Js"), ("2s 5s 7s 9s Js", FLUSH)):
        result = called(hand, against=dealer)
        assert (result.outcome, result.net) == (Outcome.PUSH, 0)


@pytest.mark.parametrize("dealer", [ACE_KING, ACE_QUEEN])
@pytest.mark.parametrize(
    ("category", "prize"),
    list(zip(ONE_OF_EACH, [0, 0, 0, 0, 0, 50, 75, 100, 3_000, 30_000], strict=True)),
)
def test_rule_12_the_coin_wins_with_a_flush_or_better_whether_or_not_the_dealer_qualifies(
    category, prize, dealer
):
    hand = ONE_OF_EACH[category]
    assert called(hand, against=dealer, jackpot=True, meter=30_000).prize == dollars(prize)
    assert called(hand, against=dealer, jackpot=False, meter=30_000).prize == 0


def test_rule_13_players_who_win_the_meter_at_the_same_time_share_it():
    assert prizes(jackpot_of(ROYAL, "Ah Kh Qh Jh Th", meter=30_000)) == [dollars(15_000)] * 2
