import pytest

from caribbean_stud.casino.table.state import IDLE_SECONDS, UNATTENDED_SECONDS
from tests.casino.guests import FLUSH, JUNK, PAIR, QUALIFIED, Guest, party, wait
from tests.support import deck_of, stacked


def test_a_pause_stops_play_clocks_and_the_freeing_of_seats(open_casino):
    host, guest = party(casino := open_casino(), 2)
    host.bet()
    assert guest.refused("pause") == "not_host"
    assert host.refused("resume") == "not_paused"
    view = host.send("pause")
    assert (view["paused"], view["clock"]) == (True, None)
    assert guest.refused("bet", ante=1000) == guest.refused("pass") == "paused"
    assert guest.refused("resume") == "not_host"
    wait(casino, 2 * IDLE_SECONDS)
    assert host.send("resume")["clock"]["seconds_left"] == 30
    wait(casino, 29)
    guest.bet()
    host.send("pause")
    assert guest.refused("call") == "paused"


def test_nothing_is_dealt_in_a_pause(open_casino):
    host, guest = party(open_casino(), 2)
    host.bet()
    host.send("pause")
    assert guest.send("leave")["phase"] == "betting"
    assert host.send("resume")["phase"] == "deciding"


def test_after_a_long_pause_anyone_seated_may_resume(open_casino):
    host, guest = party(casino := open_casino(), 2)
    host.send("pause")
    wait(casino, UNATTENDED_SECONDS)
    assert "resume" in guest.you["actions"]
    guest.send("resume")
    host.send("pause")
    assert guest.refused("resume") == "not_host"


def test_a_removed_player_is_timed_out_told_and_kept_out(open_casino):
    casino = open_casino(deck_for=stacked(deck_of(PAIR, FLUSH, JUNK, dealer=QUALIFIED)))
    guests = host, strong, weak = party(casino, 3)
    for guest in guests:
        guest.bet()
    assert weak.refused("remove_player", seat=2) == "not_host"
    for seat in (2, 3):
        host.send("remove_player", seat=seat)
    host.send("call")
    assert (strong.won, weak.won, weak.you["left_out"]) == (110, -10, "removed")
    assert weak.refused("sit") == "removed"
    assert "sit" not in weak.you["actions"]


def test_an_undealt_bet_goes_with_them(open_casino):
    host, guest, _ = party(open_casino(), 3)
    guest.bet()
    host.send("remove_player", seat=2)
    assert guest.won == 0


def test_some_cannot_be_removed(open_casino):
    host, guest, third = party(casino := open_casino(), 3)
    codes = [host.refused("remove_player", seat=seat) for seat in (1, 4, 8)]
    assert codes == ["cannot_remove", "seat_empty", "no_such_seat"]
    for _ in range(2):
        for each in (guest, third):
            each.bet()
        wait(casino, 30)
        for each in (guest, third):
            each.send("fold")
    assert guest.you["host"]
    assert guest.refused("remove_player", seat=1) == "cannot_remove"


def test_a_removal_falls_only_on_whom_it_means(open_casino):
    [host] = party(casino := open_casino(), 1)
    host.send("add_bot", seat=2)
    assert host.refused("remove_player", seat=2) == "no_person"
    assert host.refused("remove_bot", seat=2, name="Mina") == "wrong_person"
    friend = Guest(casino, host.table, "Mina")
    friend.send("sit", seat=2)
    assert host.refused("remove_bot", seat=2, name="Computer 2") == "no_bot"
    assert host.refused("remove_player", seat=2, name="Computer 2") == "wrong_person"
    assert host.send("remove_player", seat=2, name="Mina")["seats"] == [host.seat(1)]


def test_a_removal_is_undone_by_its_ticket(open_casino):
    host, guest, third = party(open_casino(), 3)
    before = third.view["seats"]
    assert "readmit" not in host.you["actions"]
    [removed] = host.send("remove_player", seat=2)["removed"]
    assert (removed["seat"], removed["name"]) == (2, "Guest 2")
    assert guest.id not in str(third.view)
    assert guest.refused("readmit", ticket=removed["ticket"]) == "not_host"
    view = host.send("readmit", ticket=removed["ticket"])
    assert (view["seats"], view["removed"], guest.you["left_out"]) == (before, [], None)
    assert host.refused("readmit", ticket=removed["ticket"]) == "not_removed"


@pytest.mark.parametrize("since", ["the seat was taken", "a long time has passed"])
def test_whoever_cannot_be_put_back_may_sit_down(open_casino, since):
    host, guest = party(casino := open_casino(), 2)
    [removed] = host.send("remove_player", seat=2)["removed"]
    if "taken" in since:
        Guest(casino, host.table).send("sit", seat=2)
    else:
        wait(casino, IDLE_SECONDS)
    host.send("readmit", ticket=removed["ticket"])
    assert guest.you["seat"] is None
    assert guest.send("sit")["you"]["seat"]


def test_a_stand_in_frees_the_seat_of_an_opener_who_is_away(open_casino):
    host, guest = party(casino := open_casino(), 2)
    assert host.refused("free_seat", seat=2) == "not_away"
    for _ in range(2):
        guest.bet()
        wait(casino, 30)
        guest.send("fold")
    assert guest.refused("free_seat", seat=1, name="Mina") == "wrong_person"
    guest.send("free_seat", seat=1)
    assert (guest.seat(1), host.you["left_out"]) == (None, "seat_freed")
    assert host.send("sit")["you"]["host"]


def test_in_a_pause_a_player_leaves_with_the_decision_that_they_choose(open_casino):
    host, guest = party(open_casino(deck_for=stacked(deck_of(PAIR, JUNK, dealer=QUALIFIED))), 2)
    for each in (host, guest):
        each.bet()
    host.send("pause")
    assert guest.refused("leave", decision="call", round=2) == "wrong_round"
    guest.send("leave", decision="call", round=1)
    host.send("resume")
    theirs = host.send("call")["last_round"]["seats"][1]
    assert (theirs["decision"], theirs["automatic"]) == ("call", False)
