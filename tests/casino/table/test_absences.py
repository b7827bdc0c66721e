"""What the casino keeps for someone who is away, and who runs the table meanwhile."""

import pytest

from caribbean_stud import RuleError
from caribbean_stud.casino.table.state import IDLE_SECONDS
from caribbean_stud.game.money import dollars
from tests.casino.guests import PAIR, QUALIFIED, Guest, party, wait
from tests.support import deck_of, stacked


def hosts(guest):
    return [seat["seat"] for seat in guest.view["seats"] if seat["host"]]


def test_the_longest_seated_hosts_until_the_host_is_back(open_casino):
    casino = open_casino()
    [host] = party(casino, 1)
    host.send("add_bot", seat=2)
    earlier, later = Guest(casino, host.table), Guest(casino, host.table)
    earlier.send("sit", seat=7)
    later.send("sit", seat=2)
    host.send("leave")
    assert (hosts(later), later.refused("add_bot")) == ([7], "not_host")
    assert earlier.send("configure", betting_seconds=10)["you"]["host"]
    assert host.send("add_bot")["you"]["host"]
    host.send("sit", seat=3)
    assert (hosts(later), earlier.refused("add_bot")) == ([3], "not_host")


def test_and_while_the_host_is_away(open_casino):
    casino = open_casino()
    host, guest = party(casino, 2)
    for _ in range(2):
        assert hosts(guest) == [1]
        guest.bet()
        wait(casino, 30)
        guest.send("fold")
    assert hosts(guest) == [1, 2]
    host.send("sit")
    assert hosts(guest) == [1]


def test_leaving_can_be_refused_instead_of_playing_a_hand(open_casino):
    first, second = party(open_casino(), 2)
    for guest in (first, second):
        guest.bet()
    assert first.refused("leave", once_decided=True) == "undecided"
    first.send("fold")
    assert first.send("leave", once_decided=True)["you"]["seat"] is None
    assert not second.send("fold")["last_round"]["seats"][0]["automatic"]


def test_a_result_is_kept_for_its_player_until_they_have_seen_it(open_casino):
    casino = open_casino(deck_for=stacked(deck_of(PAIR, dealer=QUALIFIED)))
    first, second = party(casino, 2)
    for guest in (first, second):
        guest.bet()
    wait(casino, 30)
    casino.note_seen(second.id, [(second.table, 1)])
    [missed] = casino.missed_rounds(first.id)
    assert (set(missed["cards"]), missed["net"]) == (set(PAIR.split()), dollars(30))
    assert casino.missed_rounds(second.id) == []


def test_a_player_is_told_where_their_chips_lie(open_casino):
    casino = open_casino()
    guest, _ = party(casino, 2)
    guest.bet(100, jackpot=True)
    shared, guest.table = guest.table, casino.open_table(guest.id)
    guest.send("sit")
    guest.bet(10)
    me = casino.me(guest.id)
    assert (me["balance"], me["held"], me["staked"]) == (dollars(669), dollars(220), dollars(111))
    assert set(me["tables"]) == {shared, guest.table}
    guest.send("fold")
    guest.table = shared
    guest.send("leave")
    after = {"balance": 99_000, "held": 0, "staked": 0, "tables": []}
    assert casino.me(guest.id) == me | after | {"wallets": [me["wallets"][0] | after]}


def test_the_view_says_why_someone_is_left_out(open_casino):
    casino = open_casino()
    player, passer, dozer = party(casino, 3)
    passer.send("pass")
    player.bet()
    wait(casino, 30)
    assert [each.you["left_out"] for each in (player, passer, dozer)] == [
        None,
        "passed",
        "missed_clock",
    ]
    player.send("fold")
    wait(casino, IDLE_SECONDS - 1)
    assert dozer.you["left_out"] == "seat_freed"
    dozer.send("sit")
    assert dozer.send("leave")["you"]["left_out"] is None


def test_the_view_and_the_refusal_name_the_largest_ante_that_works(open_casino):
    [guest] = party(open_casino(), 1)
    guest.bet(301)
    you = guest.send("fold")["you"]
    assert (you["largest_ante"], you["largest_ante_with_coin"]) == (dollars(233), dollars(232))
    with pytest.raises(RuleError, match=r"You can ante up to \$232\."):
        guest.bet(233, jackpot=True)
    assert guest.bet(233)["you"]["balance"] == 0
