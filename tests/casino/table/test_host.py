"""What whoever opened a table may do: its limits, its clocks and computer players."""

import pytest

from caribbean_stud import verify
from caribbean_stud.game.money import dollars
from tests.casino.guests import FLUSH, JUNK, PAIR, QUALIFIED, Guest, party, wait
from tests.support import deck_of, stacked


def test_only_the_host_runs_the_table(open_casino):
    host, guest = party(open_casino(), 2)
    host.send("add_bot")
    assert guest.refused("configure", min_ante=1_000) == "not_host"
    assert guest.refused("add_bot") == guest.refused("remove_bot", seat=3) == "not_host"


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"min_ante": 400}, "ante_out_of_limits"),
        ({"max_ante": 50_100}, "ante_out_of_limits"),
        ({"min_ante": 2_000, "max_ante": 1_000}, "bad_limits"),
        ({"betting_seconds": 4}, "bad_clock"),
        ({"deciding_seconds": 301}, "bad_clock"),
    ],
)
def test_settings_stay_within_the_servers(open_casino, settings, code):
    [host] = party(open_casino(), 1)
    assert host.refused("configure", **settings) == code


def test_new_limits_wait_for_a_round_without_bets(open_casino):
    host, guest = party(open_casino(), 2)
    host.bet(10)
    assert host.send("configure", min_ante=dollars(25))["rules"]["min_ante"] == dollars(5)
    guest.bet(10)
    host.send("fold")
    assert guest.send("fold")["rules"]["min_ante"] == dollars(25)
    assert guest.refused("bet", ante=dollars(10)) == "ante_out_of_limits"


def test_the_host_sets_each_clock(open_casino):
    host, guest = party(open_casino(), 2)
    host.send("configure", betting_seconds=10, deciding_seconds=90)
    assert host.bet()["clock"]["seconds_left"] == 10
    assert guest.bet()["clock"]["seconds_left"] == 90


def test_computer_players_are_marked_play_their_own_cards_and_skip_the_jackpot(open_casino):
    casino = open_casino(deck_for=stacked(deck_of(PAIR, FLUSH, JUNK, dealer=QUALIFIED)))
    [host] = party(casino, 1)
    host.send("add_bot")
    assert [seat["bot"] for seat in host.send("add_bot")["seats"]] == [False, True, True]
    assert host.bet()["clock"] is None
    view = host.send("call")
    played = [(seat["decision"], seat["prize"]) for seat in view["last_round"]["seats"][1:]]
    assert played == [("call", 0), ("fold", 0)]
    assert view["meter"] == dollars(10_000)


def test_computer_players_add_no_seed(open_casino):
    casino = open_casino()
    [host] = party(casino, 1)
    host.send("add_bot")
    host.bet(seed="mine")
    host.send("call")
    record = host.record(1)
    assert [seat["seed"] for seat in record["seats"]] == ["mine", ""]
    assert verify(record).ok


def test_computer_players_stop_when_nobody_is_there(open_casino):
    casino = open_casino()
    [host] = party(casino, 1)
    host.send("add_bot")
    left = host.send("leave")
    wait(casino, 24 * 3_600)
    assert host.view == left


def test_a_computer_player_gives_up_its_seat_to_a_person(open_casino):
    casino = open_casino()
    [host] = party(casino, 1)
    for _ in range(6):
        host.send("add_bot")
    assert host.refused("add_bot") == "table_full"
    host.bet()
    friend = Guest(casino, host.table)
    you = friend.send("sit")["you"]
    assert (you["seat"], you["cards"], friend.seat(2)["bot"]) == (2, [], False)
    host.send("call")
    assert friend.won == 0


def test_only_a_computer_player_can_be_removed(open_casino):
    host, _ = party(open_casino(), 2)
    host.send("add_bot", seat=7)
    assert host.refused("remove_bot", seat=2) == host.refused("remove_bot", seat=4) == "no_bot"
    assert [seat["seat"] for seat in host.send("remove_bot", seat=7)["seats"]] == [1, 2]


def test_a_clock_that_is_shortened_has_no_more_than_its_new_length_left(open_casino):
    host, _ = party(casino := open_casino(), 2)
    host.bet()
    assert host.send("configure", betting_seconds=5)["clock"] == {"seconds_left": 5, "seconds": 5}
    wait(casino, 5)
    assert host.view["phase"] == "deciding"


def test_a_running_clock_gains_what_it_is_lengthened_by(open_casino):
    host, _ = party(casino := open_casino(), 2)
    host.bet()
    wait(casino, 20)
    assert host.send("configure", deciding_seconds=300)["clock"]["seconds_left"] == 10
    assert host.send("configure", betting_seconds=60)["clock"]["seconds_left"] == 40
    wait(casino, 39)
    assert host.view["phase"] == "betting"
