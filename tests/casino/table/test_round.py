"""A round at a table: the money, and what each seat sees."""

import json
from uuid import uuid4

import pytest

from caribbean_stud import Rules, verify
from caribbean_stud.game.cards import names, parse_cards
from caribbean_stud.game.money import dollars
from tests.casino.guests import (
    FLUSH,
    FULL_HOUSE,
    JUNK,
    PAIR,
    QUALIFIED,
    ROYAL,
    UNQUALIFIED,
    Guest,
    party,
)
from tests.support import deck_of, stacked


@pytest.mark.parametrize(
    ("hand", "dealer", "coin", "decision", "outcome", "won"),
    [
        (JUNK, UNQUALIFIED, False, "call", "no_qualify", 10),
        (ROYAL, QUALIFIED, False, "call", "win", 2_010),
        ("9c 9d 4h 4s Ac", "9h 9s 4c 4d Ad", False, "call", "push", 0),
        (PAIR, FULL_HOUSE, False, "call", "lose", -30),
        (PAIR, QUALIFIED, False, "fold", "fold", -10),
        (FLUSH, UNQUALIFIED, True, "call", "no_qualify", 59),
        (FLUSH, FULL_HOUSE, True, "call", "lose", 19),
        (FLUSH, UNQUALIFIED, True, "fold", "fold", -11),
    ],
)
def test_a_wallet_changes_by_what_the_rules_say(
    open_casino, hand, dealer, coin, decision, outcome, won
):
    [guest] = party(open_casino(deck_for=stacked(deck_of(hand, dealer=dealer))), 1)
    guest.bet(10, jackpot=coin)
    [result] = guest.send(decision)["last_round"]["seats"]
    assert (result["outcome"], result["net"], guest.won) == (outcome, dollars(won), won)
    assert sum(bet["returned"] - bet["staked"] for bet in result["bets"]) == dollars(won)
    assert len(result["bets"]) == 1 + (decision == "call") + coin


def test_a_bet_sets_aside_the_call_and_the_coin(open_casino):
    first, _ = party(open_casino(), 2)
    you = first.bet(10, jackpot=True)["you"]
    assert (you["balance"], you["held"]) == (dollars(969), dollars(20))


def test_the_coin_is_taken_and_the_light_comes_on_at_the_deal(open_casino):
    first, second = party(open_casino(), 2)
    assert first.bet(jackpot=True)["meter"] == dollars(10_000)
    assert (first.seat(1)["jackpot"], first.seat(1)["light"]) == (True, False)
    assert second.bet()["meter"] == dollars(10_000) + 70
    assert [seat["light"] for seat in first.view["seats"]] == [True, False]


def test_cards_are_dealt_once_everyone_has_bet_or_passed(open_casino):
    first, second, third = party(open_casino(), 3)
    first.bet()
    assert second.send("pass")["phase"] == "betting"
    assert third.bet()["phase"] == "deciding"
    assert [seat["status"] for seat in first.view["seats"]] == ["deciding", "watching", "deciding"]


def test_someone_who_passed_may_still_bet(open_casino):
    first, second = party(open_casino(), 2)
    assert first.send("pass")["you"]["actions"][0] == "bet"
    first.bet()
    assert second.bet()["phase"] == "deciding"


def test_the_last_decision_settles_the_round_and_opens_the_next(open_casino):
    first, second = party(open_casino(), 2)
    first.bet()
    commitment = second.bet()["commitment"]
    assert first.send("fold")["last_round"] is None
    view = second.send("call")
    assert (view["round"], view["phase"], view["last_round"]["round"]) == (2, "betting", 1)
    assert view["last_round"]["commitment"] == commitment != view["commitment"]
    assert [seat["cards"] is None for seat in view["last_round"]["seats"]] == [True, False]


def test_a_seat_sees_its_own_cards_and_the_dealers_last(open_casino):
    deck = deck_of(PAIR, JUNK, dealer=QUALIFIED)
    first, second = party(open_casino(deck_for=stacked(deck)), 2)
    first.bet()
    second.bet()
    assert first.you["cards"] == ["8c", "8d", "Ah", "Qh", "3d"]
    assert first.you["category"] == "pair"
    assert first.view["dealer"] == {"cards": ["2d"]}
    text = json.dumps(first.view)
    assert {name for name in names(deck) if f'"{name}"' in text} == {*PAIR.split(), "2d"}


def test_a_call_and_a_fold_look_alike_until_the_showdown(open_casino):
    first, second, third = party(open_casino(), 3)
    for guest in (first, second, third):
        guest.bet()
    first.send("call")
    second.send("fold")
    called, folded = third.seat(1), third.seat(2)
    assert {key for key in called if called[key] != folded[key]} == {"seat", "name", "host"}
    assert called["status"] == "decided"


def test_two_royals_share_the_meter_and_the_house_reseeds_it(open_casino):
    deck = deck_of(ROYAL, "Ah Kh Qh Jh Th", dealer=UNQUALIFIED)
    guests = party(open_casino(deck_for=stacked(deck)), 2)
    for guest in guests:
        guest.bet(jackpot=True)
    for guest in guests:
        view = guest.send("call")
    assert [seat["prize"] for seat in view["last_round"]["seats"]] == [500_070, 500_070]
    assert view["meter"] == dollars(10_000)


def test_all_tables_feed_one_meter(open_casino):
    casino = open_casino()
    [here], [there] = party(casino, 1), party(casino, 1)
    here.bet(jackpot=True)
    assert there.bet(jackpot=True)["meter"] == here.view["meter"] == dollars(10_000) + 140


@pytest.mark.parametrize(
    ("rules", "coin", "forfeits"),
    [(Rules(), True, 50), (Rules(), False, 0), (Rules(pays_after_fold=True), True, 0)],
)
def test_the_view_warns_what_a_fold_would_forfeit(open_casino, rules, coin, forfeits):
    [guest] = party(open_casino(rules, deck_for=stacked(deck_of(FLUSH, dealer=QUALIFIED))), 1)
    assert guest.bet(jackpot=coin)["you"]["fold_forfeits"] == dollars(forfeits)


@pytest.mark.parametrize(
    ("ante", "code"),
    [
        (0, "ante_out_of_limits"),
        (-1_000, "ante_out_of_limits"),
        (400, "ante_out_of_limits"),
        (50_100, "ante_out_of_limits"),
        (1_050, "ante_not_whole"),
        (33_400, "insufficient_funds"),
    ],
)
def test_a_bad_ante_is_refused(open_casino, ante, code):
    [guest] = party(open_casino(), 1)
    assert guest.refused("bet", ante=ante) == code


def test_a_bet_may_take_the_last_dollar(open_casino):
    [guest] = party(open_casino(), 1)
    assert guest.bet(333, jackpot=True)["you"]["balance"] == 0


def test_each_action_has_its_time(open_casino):
    casino = open_casino()
    first, second = party(casino, 2)
    assert Guest(casino, first.table).refused("bet", ante=1_000) == "not_seated"
    assert first.refused("call") == "not_dealt"
    assert first.refused("bet", ante=1_000, round=2) == "wrong_round"
    assert first.refused("bet", ante=1_000, seed="x" * 129) == "bad_seed"
    first.bet()
    assert first.refused("bet", ante=1_000) == "already_bet"
    second.bet()
    assert first.refused("pass") == "betting_closed"
    first.send("call")
    assert first.refused("fold") == "already_decided"
    second.send("call")
    first.bet()
    second.bet()
    assert first.refused("fold", round=1) == "wrong_round"


def test_a_command_sent_again_succeeds_and_does_nothing_more(open_casino):
    [guest] = party(open_casino(), 1)
    bet, call = uuid4(), uuid4()
    assert guest.bet(id=bet) == guest.bet(id=bet)
    settled = guest.send("call", id=call)
    assert guest.send("call", id=call, round=1) == guest.bet(id=bet, round=1) == settled
    assert guest.refused("leave", id=bet) == "id_reused"


def test_a_refused_command_does_not_use_up_its_id(open_casino):
    [guest], id = party(open_casino(), 1), uuid4()
    guest.refused("bet", id=id, ante=1)
    assert guest.bet(id=id)["phase"] == "deciding"


def test_one_players_id_cannot_swallow_anothers_command(open_casino):
    (first, second), id = party(open_casino(), 2), uuid4()
    first.bet(id=id)
    assert second.bet(id=id)["phase"] == "deciding"


def test_the_record_shows_the_commitment_and_seeds_from_before_the_deal(open_casino):
    casino = open_casino()
    first, second = party(casino, 2)
    commitment = first.view["commitment"]
    first.bet(seed="행운")
    held = second.bet()["you"]["cards"]
    first.send("fold")
    second.send("call")
    record = first.record(1)
    assert verify(record).ok
    assert record["commitment"] == commitment
    assert [seat["seed"] for seat in record["seats"]] == ["행운", ""]
    assert set(parse_cards(" ".join(record["seats"][1]["cards"]))) == set(
        parse_cards(" ".join(held))
    )
