"""A tournament over several tables, rule by rule."""

import json
from uuid import uuid4

import pytest

from caribbean_stud import RuleError, Rules
from caribbean_stud.app.questions.typed import subject
from caribbean_stud.casino.table.commands import Order, Sit
from caribbean_stud.casino.table.state import IDLE_SECONDS, UNATTENDED_SECONDS
from caribbean_stud.game.money import dollars
from tests.casino.guests import FLUSH, FULL_HOUSE, JUNK, PAIR, QUALIFIED, ROYAL, Guest, wait
from tests.casino.tournament.playing import SHORT, play, stage
from tests.support import deck_of


def room(guest):
    return guest.casino.room(guest.table, guest.id)


def where(guest):
    return guest.view["tournament"]["table"], guest.you["seat"]


def fold(guests):
    play(guests, *["fold"] * len(guests))


def stands_up(host):
    """They leave their seat, and say at once that they are still there."""
    host.send("leave")
    host.send("configure")


def test_tables_fill_in_order_wherever_a_newcomer_knocks(begin):
    guests = begin(9, start=False)
    assert [where(each) for each in guests[6:]] == [(1, 7), (2, 1), (2, 2)]
    guests[2].send("leave")
    late = Guest(guests[0].casino, guests[-1].table)
    late.send("sit", seat=7)
    assert where(late) == (1, 3)
    assert [(each["table"], each["number"]) for each in room(late)["standings"][6:]] == [
        (1, 7),
        (2, 8),
        (2, 9),
    ]


def test_a_person_takes_a_computers_seat_before_a_new_table_opens(begin):
    host, *_ = begin(6, start=False)
    host.send("add_bot")
    seventh, eighth = (Guest(host.casino, host.table) for _ in range(2))
    assert seventh.send("sit")["tournament"]["tables"] == 1
    assert eighth.send("sit")["tournament"]["tables"] == host.view["tournament"]["tables"] == 2


def test_sitting_again_at_the_first_table_leads_back_to_ones_own(begin):
    host, *_, eighth = begin(8)
    own, eighth.table = eighth.table, host.table
    assert (eighth.you["seat"], room(eighth)["your_table"]) == (None, own)
    assert eighth.send("sit")["id"] == own


def test_two_hundred_get_one_seat_each_and_the_next_none(begin):
    [host] = begin(1, start=False)
    guests = [Guest(host.casino, host.table) for _ in range(200)]
    orders = [Order(host.table, each.id, Sit(id=uuid4(), type="sit")) for each in guests]
    *seated, refused, repeated = host.casino.command_all([*orders, orders[100]])
    assert (refused.code, repeated.table.id) == ("table_full", seated[100].table.id)
    assert [each["number"] for each in room(host)["standings"]] == list(range(1, 201))
    assert host.view["tournament"]["players"] == 200
    assert guests[-1].refused("sit") == "table_full"


def test_each_table_has_its_own_deck_and_meter(begin):
    *first, eighth = begin(8, deck_of(ROYAL, dealer=QUALIFIED))
    assert eighth.view["commitment"] != first[0].view["commitment"]
    eighth.bet(jackpot=True)
    assert eighth.send("call")["last_round"]["seats"][0]["prize"] == dollars(10_000) + 70
    for guest in first:
        guest.bet(jackpot=True)
    assert (first[0].view["meter"], eighth.view["meter"]) == (1_000_000 + 7 * 70, 1_000_000)


def test_the_next_hand_opens_when_the_last_table_has_settled(begin):
    *first, eighth = begin(8)
    fold([eighth])
    assert eighth.view["tournament"]["waiting"]
    assert (eighth.refused("bet", ante=1000), eighth.view["clock"]) == ("other_tables", None)
    assert "bet" not in eighth.you["actions"]
    fold(first)
    assert stage(eighth) == stage(first[0]) == ("playing", 1)
    assert "bet" in eighth.you["actions"]


def test_the_clocks_count_the_whole_room_as_present(begin):
    host, *_, eighth = begin(8)
    assert eighth.view["clock"] is None
    host.bet()
    assert eighth.view["clock"] == host.view["clock"] == {"seconds_left": 30, "seconds": 30}
    for _ in range(2):
        wait(host.casino, 30)
    assert (stage(host), eighth.view["last_round"]["seats"][0]["automatic"]) == (
        ("playing", 1),
        True,
    )


def test_a_table_whose_players_have_gone_is_played_for_them(begin):
    *first, eighth = begin(8)
    eighth.send("leave")
    fold(first)
    [seat] = eighth.view["last_round"]["seats"]
    assert (stage(eighth), seat["ante"], seat["automatic"]) == (("playing", 1), dollars(5), True)


def test_a_table_with_nobody_still_in_is_skipped(begin):
    *first, eighth = begin(8, deck_of(JUNK, dealer=FULL_HOUSE), hands=2, rules=SHORT)
    play([eighth], "call")
    for _ in range(2):
        fold(first)
    assert (stage(eighth), eighth.view["round"]) == (("finished", 2), 2)
    last = eighth.casino.result(eighth.view["tournament"]["result"])["standings"][-1]
    assert (last["place"], last["number"], last["course"]) == (8, 8, [5000, 2000])


def test_nobody_learns_another_tables_result_until_all_have_settled(begin):
    def seen_from_the_first_table(hand, ante):
        host, *others, eighth = begin(8, deck_of(hand, dealer=QUALIFIED))
        casino, own = host.casino, eighth.table
        eighth.bet(ante, jackpot=True)
        dealt = casino.look(own).public["seats"]
        eighth.send("call")
        host.table = own
        view, whole = host.view, room(host)
        seen = [
            dealt,
            {key: view[key] for key in ("meter", "last_round", "seats", "version")},
            [view["tournament"]["standings"], whole["standings"], whole["moment"]],
            [casino.standings(own), subject(casino, own).meter, others[0].you["gap"]],
        ]
        with pytest.raises(RuleError, match="only for those who played"):
            host.record(1)
        casino.close()
        return json.dumps(seen)

    assert seen_from_the_first_table(ROYAL, 300) == seen_from_the_first_table(JUNK, 5)


def test_places_gaps_and_the_best_moment_are_the_whole_rooms(begin):
    decks = (deck_of(hand, JUNK, dealer=QUALIFIED) for hand in (FLUSH, PAIR))
    *first, eighth, ninth = begin(9, *decks)
    play([eighth, ninth], "call", "fold")
    play(first, "call", *["fold"] * 6)
    assert [(each["seat"], each["place"]) for each in ninth.view["tournament"]["standings"]] == [
        (1, 1),
        (2, 3),
    ]
    assert [each.you["gap"] / 100 for each in (eighth, first[0], ninth)] == [-80, 80, 40]
    play([eighth, ninth], "fold", "fold")
    moment = room(ninth)["moment"]
    assert (moment["number"], moment["category"], moment["net"]) == (8, "flush", dollars(110))


def test_it_ends_when_one_is_left_in_the_whole_room(begin):
    host, *others, eighth = begin(8)
    for guest in others:
        host.send("remove_player", seat=guest.you["seat"])
    assert stage(host) == ("playing", 0)
    host.table = eighth.table
    host.send("remove_player", seat=1)
    assert stage(eighth) == ("finished", 0)


def test_a_host_who_does_not_play_is_the_only_host_until_gone(begin):
    host, guest, *_, last = begin(9, start=False)
    stands_up(host)
    assert guest.refused("start") == last.refused("close_door") == "not_host"
    for _ in range(IDLE_SECONDS // 200 + 1):
        wait(host.casino, 200)
        host.send("configure")
    assert (guest.refused("start"), room(host)["players"]) == ("not_host", 8)
    wait(host.casino, UNATTENDED_SECONDS)
    assert last.send("start")["tournament"]["state"] == "playing"
    assert (guest.you["host"], last.you["host"]) == (True, False)
    host.send("pause")
    assert guest.refused("resume") == "not_host"


def test_the_hosts_word_reaches_every_table_from_any(begin):
    host, second, *_, eighth = begin(8, start=False)
    host.table = eighth.table
    for type, fields in [("configure", {"betting_seconds": 60}), ("start", {}), ("pause", {})]:
        host.send(type, **fields)
    assert second.refused("bet", ante=1000) == eighth.refused("bet", ante=1000) == "paused"
    host.send("resume")
    assert eighth.bet()["phase"] == "deciding"
    assert second.view["clock"]["seconds"] == 60


def test_the_console_shows_who_is_awaited_and_only_to_a_host(begin):
    host, second, *_, eighth = begin(8)
    second.bet()
    eighth.bet()
    tables = room(host)["console"]
    awaited = [[each["seat"] for each in table["seats"] if each["awaited"]] for table in tables]
    assert awaited == [[1, 3, 4, 5, 6, 7], [1]]
    assert [(each["stage"], each["bet"]) for each in room(host)["tables"]] == [
        ("betting", 1),
        ("deciding", 1),
    ]
    assert not any(f'"{card}"' in json.dumps(room(host)) for card in eighth.you["cards"])
    assert eighth.table not in json.dumps(room(second))


def test_a_closed_door_keeps_out_only_newcomers(begin):
    host, *others = begin(7, start=False)
    host.send("close_door")
    late = Guest(host.casino, host.table)
    assert (late.refused("sit"), len(room(host)["console"])) == ("door_closed", 1)
    others[0].send("sit")
    host.send("open_door")
    late.send("sit")


def test_whoever_is_removed_is_kept_from_every_table_until_let_back_in(begin):
    host, *_, eighth = begin(8, start=False)
    first, host.table = host.table, eighth.table
    [removed] = host.send("remove_player", seat=1)["removed"]
    eighth.table = host.table = first
    assert eighth.refused("sit") == "removed"
    host.send("readmit", ticket=removed["ticket"])
    assert room(eighth)["your_number"] == 8


def test_a_hosts_name_for_someone_holds_only_in_the_tournament(begin):
    host, guest = guests = begin(2, hands=1)
    assert host.refused("rename", seat=2, name="Guest 1", to="Bo") == "wrong_person"
    assert host.refused("rename", seat=2, to=" ") == "bad_name"
    assert guest.refused("rename", seat=1, to="Bo") == "not_host"
    host.send("rename", seat=2, name="Guest 2", to="Bo")
    host.casino.rename(guest.id, "Rude again")
    fold(guests)
    result = host.casino.result(host.view["tournament"]["result"])
    assert guest.seat(2)["name"] == result["standings"][1]["name"] == "Bo"
    assert host.casino.me(guest.id)["name"] == "Rude again"


def test_latecomers_join_the_rematch_and_nobody_is_moved(begin):
    guests = host, *_ = begin(14, hands=1, rules=Rules())
    late = Guest(host.casino, host.table)
    assert late.refused("sit") == "tournament_running"
    seats = [where(each) for each in guests]
    fold(guests)
    late.send("sit")
    for type in ("rematch", "start"):
        host.send(type)
    assert [where(each) for each in (*guests, late)] == [*seats, (3, 1)]
    assert {(each["chips"], each["place"]) for each in room(late)["standings"]} == {(100_000, 1)}
    fold([*guests, late])
    assert stage(late) == ("finished", 1)
