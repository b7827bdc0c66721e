"""Removing and readmitting, and who stands in for a host."""

from caribbean_stud.casino.table.state import UNATTENDED_SECONDS
from tests.casino.guests import FLUSH, FULL_HOUSE, JUNK, PAIR, QUALIFIED, wait
from tests.casino.tournament.playing import SHORT, play, ranking, stage
from tests.support import deck_of


def removed_seats(standings):
    return [each["seat"] for each in standings if each["removed"]]


def let_back_in(host):
    [removed] = host.view["removed"]
    return host.send("readmit", ticket=removed["ticket"])


def test_a_guest_who_calls_the_rematch_for_a_silent_host_can_start_it(begin):
    _, guest = guests = begin(2, hands=1)
    play(guests, "fold", "fold")
    wait(guest.casino, UNATTENDED_SECONDS)
    assert guest.send("rematch")["unattended"]
    assert not guest.send("start")["unattended"]


def test_a_host_who_speaks_up_is_in_charge_again(begin):
    host, guest = begin(2, start=False)
    wait(host.casino, UNATTENDED_SECONDS)
    host.send("add_bot")
    assert guest.refused("start") == "not_host"


def test_whoever_is_let_back_in_has_their_chips_and_place(begin):
    guests = host, second, third = begin(3, deck_of(JUNK, FLUSH, PAIR, dealer=QUALIFIED))
    play(guests, "fold", "call", "fold")
    host.send("remove_player", seat=2)
    assert removed_seats(third.view["tournament"]["standings"]) == [2]
    play([host, third], "fold", "fold")
    assert removed_seats(let_back_in(host)["tournament"]["standings"]) == []
    assert ranking(second)[0] == (2, 1, 1110)
    play(guests, "fold", "fold", "fold")
    winner = host.casino.result(host.view["tournament"]["result"])["standings"][0]
    assert winner["course"] == [100_000, 111_000, 111_000, 110_000]


def test_undoing_the_removal_of_the_last_rival_within_the_hand_saves_the_tournament(begin):
    guests = host, _ = begin(2)
    for each in guests:
        each.bet()
    host.send("remove_player", seat=2)
    let_back_in(host)
    host.send("fold")
    assert stage(host) == ("playing", 1)


def test_being_let_back_in_does_not_revive_someone_who_is_broke(begin):
    guests = host, broke, _ = begin(3, deck_of(PAIR, JUNK, FLUSH, dealer=FULL_HOUSE), rules=SHORT)
    play(guests, "fold", "call", "fold")
    assert removed_seats(host.send("remove_player", seat=2)["tournament"]["standings"]) == []
    let_back_in(host)
    assert (broke.you["seat"], broke.you["left_out"]) == (2, "out")


def test_a_computer_is_removed_in_mid_hand_and_put_back(begin):
    [host] = begin(1, start=False)
    for type in ("add_bot", "add_bot", "start"):
        host.send(type)
    host.bet()
    host.send("remove_bot", seat=2)
    assert removed_seats(host.send("fold")["tournament"]["standings"]) == [2]
    let_back_in(host)
    play([host], "fold")
    assert len(host.view["last_round"]["seats"]) == 3
    for seat in (2, 3):
        host.send("remove_bot", seat=seat)
    result = host.casino.result(host.view["tournament"]["result"])
    assert (sorted(removed_seats(result["standings"])), host.view["removed"]) == ([2, 3], [])


def test_a_stand_in_cannot_put_an_absent_opener_out(begin):
    host, stand_in = begin(2)
    host.send("leave")
    assert stand_in.refused("free_seat", seat=1) == "tournament_running"


def test_whoever_has_missed_two_hands_is_let_back_in_only_to_watch(begin):
    host, second, third = begin(3)
    host.send("remove_player", seat=2)
    for _ in range(2):
        play([host, third], "fold", "fold")
    assert removed_seats(let_back_in(host)["tournament"]["standings"]) == [2]
    assert (second.you["seat"], second.you["left_out"]) == (2, "out")
