"""Sitting down, leaving, and the clocks."""

from caribbean_stud.casino.table.state import AWAY_SECONDS, IDLE_SECONDS
from tests.casino.guests import JUNK, PAIR, QUALIFIED, Guest, party, wait
from tests.support import deck_of, stacked

PAIR_AND_JUNK = deck_of(PAIR, JUNK, dealer=QUALIFIED)


def test_a_table_seats_seven_and_no_more(open_casino):
    casino = open_casino()
    guests = party(casino, 7)
    assert [guest.you["seat"] for guest in guests] == [1, 2, 3, 4, 5, 6, 7]
    eighth = Guest(casino, guests[0].table)
    assert eighth.refused("sit") == "table_full"
    assert eighth.you["actions"] == []


def test_a_player_may_choose_one_free_seat(open_casino):
    casino = open_casino()
    [first] = party(casino, 1)
    second = Guest(casino, first.table)
    assert second.refused("sit", seat=1) == "seat_taken"
    assert second.refused("sit", seat=8) == second.refused("sit", seat=0) == "no_such_seat"
    assert second.send("sit", seat=5)["you"]["seat"] == 5
    assert second.refused("sit", seat=6) == "already_seated"
    assert second.send("sit")["you"]["seat"] == 5


def test_someone_who_sits_down_mid_round_plays_from_the_next(open_casino):
    casino = open_casino()
    [first] = party(casino, 1)
    first.bet()
    late = Guest(casino, first.table)
    assert late.send("sit")["you"]["cards"] == []
    assert late.refused("call") == "not_in_round"
    assert late.refused("bet", ante=1_000) == "betting_closed"
    first.send("fold")
    assert "bet" in late.you["actions"]


def test_leaving_before_the_deal_returns_the_bet_and_the_coin(open_casino):
    first, second = party(open_casino(), 2)
    for _ in range(2):
        first.send("sit")
        first.bet(jackpot=True)
        first.send("leave")
    assert (first.won, second.view["clock"], second.seat(1)) == (0, None, None)


def test_leaving_mid_round_is_settled_as_a_time_out(open_casino):
    guests = party(open_casino(deck_for=stacked(PAIR_AND_JUNK)), 2)
    for guest in guests:
        guest.bet()
    for guest in guests:
        view = guest.send("leave")
    assert [seat["automatic"] for seat in view["last_round"]["seats"]] == [True, True]
    assert [guest.won for guest in guests] == [30, -10]


def test_whoever_takes_a_leavers_seat_gets_neither_their_cards_nor_their_win(open_casino):
    casino = open_casino(deck_for=stacked(PAIR_AND_JUNK))
    leaver, other = party(casino, 2)
    leaver.bet()
    other.bet()
    leaver.send("leave")
    heir = Guest(casino, other.table)
    assert heir.send("sit", seat=1)["you"]["cards"] == []
    other.send("fold")
    assert (leaver.won, heir.won, heir.seat(1)["in_last_round"]) == (30, 0, False)


def test_the_last_one_awaited_starts_the_deal_by_leaving(open_casino):
    first, second = party(open_casino(), 2)
    first.bet()
    assert second.send("leave")["phase"] == "deciding"
    assert first.view["clock"] is None


def test_someone_alone_has_no_clock_and_keeps_their_seat(open_casino):
    casino = open_casino()
    [guest] = party(casino, 1)
    dealt = guest.bet()
    wait(casino, 365 * 24 * 3_600)
    assert dealt["clock"] is None
    assert guest.view == dealt


def test_the_first_bet_starts_the_betting_clock(open_casino):
    casino = open_casino()
    first, second, slow = party(casino, 3)
    assert first.view["clock"] is None
    first.bet()
    wait(casino, 29)
    assert second.bet()["clock"] == {"seconds_left": 1, "seconds": 30}
    wait(casino, 1)
    assert (slow.view["phase"], slow.seat(3)["status"], slow.won) == ("deciding", "watching", 0)
    assert slow.view["clock"]["seconds_left"] == 30


def test_a_time_out_calls_with_a_pair_and_otherwise_folds(open_casino):
    casino = open_casino(deck_for=stacked(PAIR_AND_JUNK))
    first, second = party(casino, 2)
    first.bet()
    second.bet()
    wait(casino, 30)
    seats = first.view["last_round"]["seats"]
    assert [(seat["decision"], seat["automatic"]) for seat in seats] == [
        ("call", True),
        ("fold", True),
    ]


def test_advancing_a_table_that_is_not_overdue_changes_nothing(open_casino):
    casino = open_casino()
    first, _ = party(casino, 2)
    view = first.bet()
    casino.advance(first.table)
    assert first.view == view


def keep_waiting(casino, player, rounds):
    for _ in range(rounds):
        assert player.bet()["phase"] == "betting"
        wait(casino, 30)
        player.send("fold")


def test_someone_who_keeps_timing_out_stops_holding_up_the_others(open_casino):
    casino = open_casino()
    player, dozer = party(casino, 2)
    keep_waiting(casino, player, 2)
    assert player.seat(2)["away"]
    assert player.bet()["phase"] == "deciding"
    player.send("fold")
    assert not dozer.send("sit")["seats"][1]["away"]
    assert player.bet()["phase"] == "betting"


def test_an_abandoned_seat_is_freed(open_casino):
    casino = open_casino()
    player, dozer = party(casino, 2)
    keep_waiting(casino, player, 2)
    wait(casino, AWAY_SECONDS)
    assert (player.you["seat"], dozer.you["seat"], dozer.won) == (1, None, 0)


def test_a_table_that_everyone_has_walked_away_from_falls_still(open_casino):
    casino = open_casino()
    guests = party(casino, 3)
    guests[0].bet()
    for _ in range(4):
        wait(casino, IDLE_SECONDS)
    assert casino.overdue() == []
    assert (guests[0].view["seats"], guests[0].you["held"]) == ([], 0)


def test_waiting_alone_for_a_friend_does_not_lose_the_seat(open_casino):
    casino = open_casino()
    [host] = party(casino, 1)
    wait(casino, 2 * IDLE_SECONDS)
    Guest(casino, host.table).send("sit")
    wait(casino, 1)
    assert host.you["seat"] == 1
