import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_stud import Card, Decision, Hand, Round, RuleError, Wager, settle
from caribbean_stud.game.cards import DECK, SUITS
from caribbean_stud.game.round import seat_cards
from tests.game.dealing import ACE_KING, FLUSH, ROYAL, called, dealt, refused
from tests.game.generated import meters, rounds


@given(rounds(), meters)
def test_money_is_conserved(round, meter):
    showdown = round.finish(meter)
    won = sum(seat.prize for seat in showdown.seats.values())
    assert meter + showdown.reseed == won + showdown.meter
    assert showdown.meter >= round.rules.seed
    assert showdown.reseed == 0 or showdown.meter == round.rules.seed
    for number, seat in showdown.seats.items():
        assert seat.prize >= 0
        assert seat.net >= -round.wagers[number].cost(round.rules)


@given(rounds(), meters, st.permutations(SUITS))
def test_renaming_the_suits_changes_no_result(round, meter, suits):
    renamed = [Card(card.rank, suits[SUITS.index(card.suit)]) for card in round.deck]
    again = _replayed(round, renamed, {seat: seat for seat in round.wagers}).finish(meter)
    assert (again.seats, again.meter) == (round.finish(meter).seats, round.finish(meter).meter)


@given(rounds(), meters, st.permutations(range(1, 8)))
def test_changing_seats_changes_no_result(round, meter, order):
    deck = [card for seat in order for card in seat_cards(round.deck, seat)] + [*round.deck[35:]]
    moves = {seat: order.index(seat) + 1 for seat in round.wagers}
    before, after = round.finish(meter), _replayed(round, deck, moves).finish(meter)
    assert {seat: after.seats[moved] for seat, moved in moves.items()} == before.seats
    assert after.meter == before.meter


@given(rounds(), st.data())
def test_changing_cards_that_a_seat_may_not_see_leaves_its_view_identical(round, data):
    seat = data.draw(st.sampled_from(list(round.wagers)))
    visible = {*seat_cards(round.deck, seat), round.up_card}
    hidden = iter(data.draw(st.permutations([card for card in DECK if card not in visible])))
    deck = [card if card in visible else next(hidden) for card in round.deck]
    other = _replayed(round, deck, {seat: seat for seat in round.wagers})
    assert pickle.dumps(other.view(seat)) == pickle.dumps(round.view(seat))


@given(rounds(), meters)
def test_a_seat_wins_the_same_on_its_ante_and_call_as_it_would_alone(round, meter):
    showdown = round.finish(meter)
    for number, seat in showdown.seats.items():
        view = round.view(number)
        alone = settle(
            view.hand, showdown.dealer, view.wager.ante, view.decision, rules=round.rules
        )
        assert (seat.outcome, seat.ante_net + seat.call_net) == (alone.outcome, alone.net)


def _replayed(round, deck, moves):
    again = Round.deal({to: round.wagers[seat] for seat, to in moves.items()}, deck, round.rules)
    for seat, to in moves.items():
        again = again.decide(to, round.decisions[seat])
    return again


def test_a_seat_gets_the_same_cards_whoever_else_plays():
    alone = Round.deal({5: Wager(1000)}, DECK)
    crowded = Round.deal(dict.fromkeys(range(1, 8), Wager(1000)), DECK)
    assert alone.view(5).hand == crowded.view(5).hand == Hand(DECK[20:25])
    assert alone.up_card == crowded.up_card == DECK[39]


def test_a_decision_makes_a_new_round_and_is_final():
    round = dealt(FLUSH, ROYAL, dealer=ACE_KING)
    decided = round.decide(2, Decision.FOLD)
    assert (round.waiting, decided.waiting) == ((1, 2), (1,))
    with refused("already_decided", "Seat 2"):
        decided.decide(2, Decision.CALL)
    with refused("already_decided", "Seat 2"):
        decided.time_out(2)


def test_printing_a_round_shows_no_card_or_decision():
    one = dealt(FLUSH, dealer=ACE_KING).decide(1, Decision.CALL)
    assert repr(one) == repr(dealt(ROYAL, dealer=None).decide(1, Decision.FOLD))


def test_a_card_cannot_be_in_two_hands():
    with refused("duplicate_card", "Ac"):
        called("Ac Kc Qc Jc Tc", against=ACE_KING)


ROUND = dealt(FLUSH, dealer=ACE_KING)
HANDS = Hand.parse(FLUSH), Hand.parse(ACE_KING)


@pytest.mark.parametrize(
    ("mistake", "code"),
    [
        (lambda: Round.deal({}, DECK), "no_wagers"),
        (lambda: Round.deal({0: Wager(1000)}, DECK), "no_such_seat"),
        (lambda: Round.deal([Wager(1000)], DECK), "wrong_type"),
        (lambda: Round.deal({1: 1000}, DECK), "wrong_type"),
        (lambda: Round.deal({1: Wager(1000)}, DECK, "rules.toml"), "wrong_type"),
        (lambda: ROUND.view(2), "not_in_round"),
        (lambda: ROUND.decide(True, Decision.CALL), "not_in_round"),
        (lambda: Wager(10.0), "bad_money"),
        (lambda: Wager(1000, "no"), "wrong_type"),
        (lambda: Hand(FLUSH), "wrong_type"),
        (lambda: Hand(FLUSH.split()), "wrong_type"),
        (lambda: settle(FLUSH, ACE_KING, 1000, Decision.CALL), "wrong_type"),
        (lambda: settle(*HANDS, -1000, Decision.CALL), "bad_money"),
        (lambda: settle(*HANDS, 1000, Decision.CALL, meter=-1), "bad_money"),
        (lambda: settle(*HANDS, 1000, True), "bad_decision"),
    ],
)
def test_a_programmers_mistake_is_refused_where_it_is_made(mistake, code):
    with refused(code):
        mistake()


def test_a_refusal_is_a_value_error_that_crosses_processes():
    copy = pickle.loads(pickle.dumps(RuleError("bad_card", "No.")))
    assert isinstance(copy, ValueError)
    assert (copy.code, str(copy)) == ("bad_card", "No.")
