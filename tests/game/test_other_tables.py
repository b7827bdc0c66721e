"""The presets, the 5+1 bonus, the swap, and a table with no jackpot."""

from itertools import combinations
from random import Random

import pytest
from phevaluator import evaluate_cards

from caribbean_stud import Bonus, Card, Category, Hand, Round, Rules, Swap, Wager
from caribbean_stud.game.bets.bonus import best_of_six
from caribbean_stud.game.cards import DECK, names
from caribbean_stud.game.draws import Draw, draw_after, draw_of
from tests.game.dealing import ACE_KING, ACE_QUEEN, FLUSH, all_call, called, folded, refused
from tests.support import deck_of

BOTH = Rules(bonus=Bonus(), swap=Swap())
card = Card.parse


def dealt(*hands, dealer=ACE_KING, draws="", rules=BOTH, **side_bets):
    wagers = {seat: Wager(1_000, **side_bets) for seat, hand in enumerate(hands, 1) if hand}
    return Round.deal(wagers, deck_of(*hands, dealer=dealer, draws=draws), rules)


def test_the_presets_are_as_posted():
    prizes = {"four_of_a_kind": 100_000, "full_house": 75_000, "flush": 50_000}
    amounts = {"ante_step": 1_000, "starting_chips": 10**6, "stake": 1_000, "seed": 10**7}
    assert Rules.preset("standard") == Rules()
    assert Rules.preset("won") == Rules(
        currency="KRW", min_ante=5_000, max_ante=500_000, prizes=prizes, **amounts
    )
    assert Rules.preset("uk") == Rules(
        currency="GBP",
        min_ante=100,
        max_ante=15_000,
        pays_after_fold=True,
        prizes={"four_of_a_kind": 50_000, "full_house": 10_000, "flush": 7_500},
    )
    pays = {"four_of_a_kind": 25, "full_house": 10, "flush": 7, "straight": 5}
    assert Rules.preset("Five plus one") == Rules(pays=pays, pays_after_fold=True, bonus=Bonus())
    assert Rules.preset("oasis") == Rules(swap=Swap(fee=1))
    for name in ("../presets/won", "", None):
        with refused("no_such_preset", "oasis"):
            Rules.preset(name)


def test_an_amount_that_is_not_named_keeps_its_number_of_units():
    yen = Rules.parse('currency = "JPY"')
    assert [yen.money(yen.min_ante), yen.money(yen.max_ante)] == ["¥500", "¥50,000"]


def test_a_table_can_start_at_fifty_pence():
    rules = Rules.parse('currency = "GBP"\n[limits]\nmin_ante = "50p"\nante_step = "50p"')
    rules.check_ante(150)
    with refused("ante_not_whole", "a multiple of £0.50"):
        rules.check_ante(175)


@pytest.mark.parametrize(
    "rules", [Rules(jackpot_enabled=False), Rules(prizes=dict.fromkeys(Category, 0))]
)
def test_with_no_jackpot_no_coin_is_taken(rules):
    round = dealt(FLUSH, dealer=ACE_QUEEN, rules=rules, jackpot=True)
    assert (round.contribution, round.wagers[1].cost(rules)) == (0, 3_000)
    assert [bet.spot for bet in all_call(round).finish().seats[1].bets] == ["ante", "call"]


def test_the_bonus_is_judged_on_the_best_five_of_six_as_another_evaluator_finds_them():
    random = Random(1)
    for _ in range(500):
        up, *five = six = random.sample(DECK[random.choice([0, 28]) :], 6)
        best = min(combinations(six, 5), key=lambda hand: evaluate_cards(*names(hand)))
        assert best_of_six(Hand(five), up) is Hand(best).category


@pytest.mark.parametrize("play", [called, folded])
def test_the_bonus_is_paid_whatever_the_dealer_holds_and_also_after_a_fold(play):
    four_kings = "Kc Kd Kh Ks 9d"
    options = {"rules": Rules(bonus=Bonus(), max_payout=1), "bonus": 500}
    won = play("5c 6d 7h 8s 2d", four_kings, up=card("9d"), **options)
    lost = play("5c 6d 7h 8s 2d", four_kings, up=card("Ks"), **options)
    assert (won.bonus_category, won.bonus_net, lost.bonus_net) == ("straight", 5_000, -500)
    assert won.net - lost.net == 5_500


def test_a_removed_line_of_the_bonus_loses():
    round = dealt(FLUSH, rules=Rules(bonus=Bonus(pays={"flush": 0})), bonus=100)
    assert all_call(round).finish().seats[1].bonus_net == -100


def test_a_bonus_is_any_amount_within_its_limits():
    dealt(FLUSH, bonus=137)
    for amount in (99, 10_001):
        with refused("bonus_out_of_limits", "$1 to $100"):
            dealt(FLUSH, bonus=amount)
    with refused("no_bonus"):
        dealt(FLUSH, rules=Rules(), bonus=100)


@pytest.mark.parametrize("seat", range(1, 8))
@pytest.mark.parametrize("others_swap", [False, True])
def test_seat_s_draws_place_39_plus_s_whatever_the_others_do(seat, others_swap):
    round = Round.deal(dict.fromkeys(range(1, 8), Wager(1_000)), DECK, BOTH)
    for each in [*(n for n in range(7, 0, -1) if others_swap and n != seat), seat]:
        round = round.swap(each, round.view(each).hand.cards[0])
    assert DECK[39 + seat] == round.view(seat).drawn
    assert round.view(seat).drawn in round.view(seat).hand


@pytest.mark.parametrize(("decision", "net"), [("call", 10_000), ("fold", -2_000)])
def test_the_fee_is_never_returned(decision, net):
    round = dealt("2h 5h 7h 9h Jc", draws="Qh").swap(1, card("Jc"))
    result = round.decide(1, decision).finish().seats[1]
    assert (result.category, result.fee, result.net) == ("flush", 1_000, net)


def test_side_bets_are_judged_on_the_cards_first_dealt():
    round = dealt("2h 5h 7h 9h Jc", "2s 5s 7s 9s Js", draws="Qh Qd", jackpot=True, bonus=100)
    made, broken = all_call(round.swap(1, card("Jc")).swap(2, card("2s"))).finish().seats.values()
    assert (made.category, made.prize, made.bonus_net) == ("flush", 0, -100)
    assert (broken.category, broken.prize, broken.bonus_net) == ("high_card", 5_000, 1_500)


def test_a_swap_is_one_card_of_ones_own_once_and_before_deciding():
    round = dealt(FLUSH, draws="Qs")
    with refused("not_held", "As"):
        round.swap(1, card("As"))
    with refused("already_swapped"):
        round.swap(1, card("2h")).swap(1, card("5h"))
    with refused("already_decided"):
        round.decide(1, "fold").swap(1, card("2h"))
    with refused("no_swap"):
        dealt(FLUSH, rules=Rules()).swap(1, card("2h"))


def test_a_time_out_never_swaps_and_goes_by_the_hand_as_it_stands():
    round = dealt("2h 5h 7h 9h Jc", draws="9s")
    assert (round.time_out(1).decisions, round.time_out(1).discards) == ({1: "fold"}, {})
    assert round.swap(1, card("Jc")).time_out(1).decisions == {1: "call"}


def test_a_bet_needs_the_ante_the_call_the_fee_and_its_side_bets():
    assert Wager(1_000, True, 250).cost(Rules(bonus=Bonus(), swap=Swap(fee=2))) == 5_350


@pytest.mark.parametrize(
    ("hand", "draw", "discard"),
    [
        ("As Ks Qs Js 2d", Draw.STRAIGHT_FLUSH, "2d"),
        ("3h 3c 7h 9h Jh", Draw.FLUSH, "3c"),
        ("8c 7d 6h 5s Kc", Draw.OPEN_STRAIGHT, "Kc"),
        ("Ac 2d 3h 4s 9c", Draw.INSIDE_STRAIGHT, "9c"),
        ("2c 2d 5h 9s Kc", Draw.NOTHING, "5h"),
    ],
)
def test_a_hands_draw(hand, draw, discard):
    assert draw_of(Hand.parse(hand)) == (draw, card(discard))
    assert draw_after(Hand.parse(hand), card(discard)) is draw
