"""Hands as people type them, and integers as programs give them."""

import re
import unicodedata
from itertools import product

import numpy as np
import pytest

from caribbean_stud import (
    Card,
    Category,
    Decision,
    Hand,
    Round,
    RuleError,
    Rules,
    Shuffle,
    Wager,
    settle,
)
from caribbean_stud.odds import advise, analyze, simulate, simulate_trip
from tests.support import run_cli


@pytest.mark.parametrize(
    ("hand", "up"), [("AKJ83", "3"), ("AKQ82", "7"), ("AK952", "2"), ("99AK2", "9")]
)
def test_it_says_whether_any_suits_change_the_answer(hand, up):
    decisions = set()
    for suits in product("cdhs", repeat=5):
        cards = [rank + suit for rank, suit in zip(hand, suits, strict=True)]
        if len(set(suits)) > 1 and len({*cards, f"{up}c"}) == 6:
            decisions.add(advise(cards, f"{up}c").decision)
    advice = advise(hand, up)
    assert {each.decision for each in (advice, advice.other_suits) if each} == decisions
    assert advice.call_value == advise(advice.hand, advice.up).call_value


def test_another_discard_is_another_answer():
    advice = advise("5678K", "2", rules=Rules.preset("oasis"))
    assert advice.swap.rank == 13 != advice.other_suits.swap.rank
    printed = run_cli("advise", "5678K", "--up", "2", "--rules", "oasis").stdout
    assert re.search("Suits can change that: swap [5-8]. with", printed)


def test_ranks_alone_hold_the_card_that_was_drawn():
    terms = {"rules": Rules.preset("oasis"), "discarded": "2s", "jackpot": True}
    assert Card.parse("8c") in advise("AKJ83", "3", drawn="8c", **terms).hand
    with pytest.raises(RuleError, match="9c"):
        advise("AKJ83", "3", drawn="9c", **terms)


@pytest.mark.parametrize("typed", ["akj103", "A K J T 3", "[A-K-J-10-3]", "ＡＫＪ１０３"])
def test_ranks_alone_are_never_a_flush(typed):
    hand = advise(typed, "3d").hand
    assert (hand.category, hand.ranks) == (Category.HIGH_CARD, (14, 13, 11, 10, 3))


@pytest.mark.parametrize(
    ("hand", "up", "code"),
    [
        ("AKJ8", "3", "card_count"),
        ("AKJ83", "34", "card_count"),
        ("AAAA2", "A", "duplicate_card"),
        ("As K J 8 3", "3", "bad_card"),
        ("AKJ81", "3", "bad_card"),
    ],
)
def test_what_is_unclear_is_refused(hand, up, code):
    with pytest.raises(RuleError) as refusal:
        advise(hand, up)
    assert refusal.value.code == code


def test_the_command_says_so_too():
    assert "Suits can change that" in run_cli("advise", "AKQ82", "--up", "7").stdout
    printed = run_cli("advise", "AKJ83", "--up", "3").stdout
    assert ("Call." in printed, "Suits" in printed) == (True, False)


def test_a_hand_historys_brackets_are_read():
    assert Hand.parse("[As Kd Jh 8c 3s]") == Hand.parse("As Kd Jh 8c 3s")


@pytest.mark.parametrize("n", [np.int64, np.int16])
def test_numpys_integers_are_those_integers(n):
    assert repr(Card(n(14), "s")) == "Card.parse('As')"
    assert Rules(min_ante=n(1000), pays={"flush": n(6)}) == Rules(min_ante=1000, pays={"flush": 6})
    deck = Shuffle(bytes(32), {n(1): "lucky"}).deck
    round = Round.deal({n(1): Wager(n(30_000))}, deck).decide(n(1), Decision.CALL)
    [(seat, result)] = round.finish(n(0)).seats.items()
    assert {type(each) for each in (seat, result.net, round.view(n(1)).seat, *round.decisions)} == {
        int
    }
    royal, dealer = Hand.parse("As Ks Qs Js Ts"), Hand.parse("2c 2d 5h 7c 9d")
    assert settle(royal, dealer, n(30_000), Decision.CALL).net == 201 * 30_000
    assert advise(royal, "2c", ante=n(30_000)) == advise(royal, "2c", ante=30_000)
    assert analyze(ante=n(30_000), dealer_cards=n(1)) == analyze(ante=30_000)
    assert (
        simulate(rounds=9, seed=1, ante=n(30_000)).house_edge
        == simulate(rounds=9, seed=1).house_edge
    )
    assert simulate_trip(bankroll=n(30_000), hands=n(5), trips=5, ante=n(500)).bankroll == 30_000


def test_hangul_that_was_taken_apart_is_read():
    text = 'currency = "KRW"\n[limits]\nmax_ante = "5만 5천원"\n[pays]\nflush = "6배"'
    assert Rules.parse(unicodedata.normalize("NFD", text)) == Rules.parse(text)
