"""Part of the rule book each, and then the awkward ends."""

import pytest
from sqlalchemy import text

from caribbean_stud import RuleError, Rules
from caribbean_stud.casino.audit import audit
from caribbean_stud.casino.table.state import PACE_SECONDS, UNATTENDED_SECONDS
from caribbean_stud.casino.tournament.standings import Entrant, ranked
from caribbean_stud.casino.tournament.state import Tournament
from caribbean_stud.casino.tournament.step import WATCHING_SECONDS
from caribbean_stud.game.money import dollars
from tests.casino.guests import FLUSH, FULL_HOUSE, JUNK, PAIR, QUALIFIED, ROYAL, Guest, party, wait
from tests.casino.tournament.playing import SHORT, play, ranking, stage
from tests.support import deck_of


@pytest.mark.parametrize("hands", [0, -1, 201])
def test_it_has_1_to_200_hands(hands):
    with pytest.raises(RuleError, match="1 to 200"):
        Tournament(hands)


def test_only_the_host_starts_it_and_nobody_bets_before(begin):
    host, guest = begin(2, start=False)
    assert stage(host) == ("waiting", 0)
    assert guest.refused("bet", ante=1000) == "not_started"
    assert guest.refused("start") == "not_host"
    assert host.refused("rematch") == "not_started"
    host.send("start")
    assert host.refused("start") == host.refused("add_bot") == "tournament_running"
    assert host.refused("pass") == "must_play"
    assert host.refused("top_up") == "no_top_ups"


def test_a_plain_table_has_none(open_casino):
    [host] = party(open_casino(), 1)
    assert host.view["tournament"] is None
    assert host.refused("start") == host.refused("rematch") == "no_tournament"


def test_chips_that_cannot_cover_a_bet_are_refused(begin):
    [host] = begin(1, rules=SHORT, start=False)
    host.send("configure", min_ante=dollars(25))
    assert host.refused("start") == "too_few_chips"
    with pytest.raises(RuleError, match=r"\$10.*\$15"):
        host.casino.open_table(host.id, Rules(starting_chips=1000), tournament=Tournament())


def test_its_chips_and_meter_are_its_own(begin):
    host, guest = begin(2, deck_of(ROYAL, JUNK, dealer=QUALIFIED), hands=1)
    meter = host.casino.meter()
    host.bet(jackpot=True)
    guest.bet()
    host.send("call")
    guest.send("fold")
    assert host.you["balance"] > dollars(10_000)
    assert (host.won, guest.won, host.casino.meter()) == (0, 0, meter)
    assert len(host.casino.me(host.id)["wallets"]) == 1


def test_bets_are_secret_until_the_deal(begin):
    host, guest = begin(2, rules=Rules.preset("five-plus-one"))
    before = guest.view
    host.bet(25, jackpot=True, bonus=500)
    assert (host.seat(1)["ante"], host.seat(1)["bonus"], host.seat(2)["ante"]) == (2500, 500, None)
    assert guest.seat(1) == {**before["seats"][0], "ante": None, "status": "bet"}
    assert {key for key in before if before[key] != guest.view[key]} == {
        "version",
        "clock",
        "seats",
    }
    guest.bet()
    assert (guest.seat(1)["ante"], guest.seat(1)["bonus"]) == (2500, 500)


def test_it_ends_after_the_last_hand_and_a_rematch_starts_level(begin):
    deck = deck_of(FLUSH, JUNK, PAIR, dealer=QUALIFIED)
    guests = host, *_ = begin(3, deck, deck, hands=2)
    late = Guest(host.casino, host.table)
    assert late.refused("sit") == "tournament_running"
    seed = host.view["meter"]
    for _ in range(2):
        for guest in guests:
            guest.bet(jackpot=guest is not host)
        for guest, decision in zip(guests, ["call", "fold", "call"], strict=True):
            guest.send(decision)
    assert stage(host) == ("finished", 2)
    assert ranking(late) == [(1, 1, 1220), (3, 2, 1058), (2, 3, 978)]
    assert host.refused("bet", ante=1000) == host.refused("start") == "tournament_over"
    first = host.view["tournament"]["result"]

    late.send("sit")
    host.send("rematch")
    host.send("start")
    assert ranking(host) == [(seat, 1, 1000) for seat in (1, 2, 3, 4)]
    assert (host.view["meter"], host.you["balance"], stage(host)) == (seed, 100_000, ("playing", 0))
    courses = [each["course"] for each in host.casino.result(first)["standings"]]
    assert courses[0] == [100_000, 111_000, 122_000]


def test_whoever_misses_the_clock_bets_the_least_and_is_timed_out(begin):
    host, slow = begin(2, *[deck_of(PAIR, JUNK, dealer=QUALIFIED)] * 2)
    host.bet()
    wait(host.casino, 30)
    assert slow.seat(2)["ante"] == dollars(5)
    host.send("call")
    wait(host.casino, 30)
    play([host], "call")  # and now they are not waited for
    assert ranking(host) == [(1, 1, 1060), (2, 2, 990)]
    slow.send("sit")
    assert host.bet()["phase"] == "betting"


def test_computers_play_on_the_same_terms(begin):
    [host] = begin(1, deck_of(JUNK, FLUSH, dealer=QUALIFIED), hands=1, start=False)
    host.send("add_bot")
    host.send("start")
    play([host], "fold")
    assert ranking(host) == [(2, 1, 1055), (1, 2, 990)]
    host.send("rematch")
    host.send("start")
    assert ranking(host) == [(1, 1, 1000), (2, 1, 1000)]


def test_those_still_in_rank_first_then_who_lasted_then_chips():
    entrants = [(10, None), (14, 2), (9, 3), (10, None), (14, 2), (13, 2), (50, None)]
    by_seat = {seat: Entrant("", *each) for seat, each in enumerate(entrants, 1)}
    places = [(seat, each.place) for seat, each in ranked(by_seat).items()]
    assert places == [(7, 1), (1, 2), (4, 2), (3, 4), (2, 5), (5, 5), (6, 7)]


def test_whoever_is_out_watches_and_one_left_in_wins(begin):
    deck = deck_of(JUNK, PAIR, FLUSH, dealer=FULL_HOUSE)
    guests = first, *others = begin(3, deck, deck, hands=9, rules=SHORT)
    play(guests, "call", "fold", "fold")
    assert (first.you["left_out"], first.seat(1)["status"]) == ("out", "watching")
    assert first.refused("bet", ante=1000) == "out_of_tournament"
    play(others, "call", "fold")
    assert stage(first) == ("finished", 2)
    assert ranking(first) == [(3, 1, 30), (2, 2, 10), (1, 3, 20)]


def test_everyone_out_on_one_hand_shares_the_win(begin):
    guests = begin(2, deck_of(JUNK, PAIR, dealer=FULL_HOUSE), rules=SHORT)
    play(guests, "call", "call")
    assert (stage(guests[0]), ranking(guests[0])) == (("finished", 1), [(1, 1, 20), (2, 1, 20)])


def test_a_lone_player_plays_on_until_out(begin):
    [host] = begin(1, *[deck_of(JUNK, dealer=FULL_HOUSE)] * 2, hands=9, rules=SHORT)
    play([host], "fold")
    assert (stage(host), host.view["clock"]) == (("playing", 1), None)
    play([host], "call")
    assert stage(host) == ("finished", 2)


def test_computers_play_on_at_a_pace_for_someone_who_is_out(begin):
    [host] = begin(
        1, deck_of(JUNK, ROYAL, FLUSH, dealer="Kc Kd Kh 3c 4s"), rules=SHORT, start=False
    )
    for type in ("add_bot", "add_bot", "start"):
        host.send(type)
    play([host], "call")
    wait(host.casino, PACE_SECONDS)
    assert stage(host) == ("playing", 2)
    host.send("leave")
    wait(host.casino, 3600)
    assert stage(host) == ("playing", 2)


@pytest.fixture
def first_is_out(begin):
    """Three guests after one hand of forty. The other two have chips for the rest."""
    decks = [deck_of(JUNK, PAIR, FLUSH, dealer=FULL_HOUSE)]
    rules = Rules(min_ante=dollars(1), starting_chips=dollars(300))
    guests = begin(3, *decks, hands=40, rules=rules)
    for guest, ante in zip(guests, [100, 1, 1], strict=True):
        guest.bet(ante)
    for guest, decision in zip(guests, ["call", "fold", "fold"], strict=True):
        guest.send(decision)
    return guests


def test_someone_who_is_out_and_silent_does_not_have_the_absent_played_down(first_is_out):
    watcher, *others = first_is_out

    def ten_minutes():
        for _ in range(100):
            wait(watcher.casino, 6)
        return stage(others[0])

    assert ten_minutes() == ("playing", 2)
    watcher.send("sit")
    assert ten_minutes() == ("playing", 8)  # one at once, and five in the minute


def test_antes_forced_as_the_room_empties_lie_there_until_someone_is_back(first_is_out):
    watcher, *others = first_is_out
    for guest in others:
        guest.bet(1)
    wait(watcher.casino, WATCHING_SECONDS)  # they miss a decision
    chips = others[0].you["balance"]
    for _ in range(3):
        wait(watcher.casino, 3600)  # and then a bet
        assert (stage(watcher), watcher.view["phase"]) == (("playing", 2), "betting")
        assert others[0].you["balance"] == chips - dollars(3)
    others[0].send("sit")
    assert len(others[0].you["cards"]) == 5


def test_it_ends_when_the_last_person_is_removed(begin):
    host, _ = begin(2, start=False)
    for type in ("leave", "add_bot", "add_bot", "start"):
        host.send(type)
    host.send("remove_player", seat=2)
    assert stage(host) == ("finished", 0)


def test_with_the_host_gone_it_goes_on_and_another_calls_the_rematch(begin):
    host, guest = begin(2, hands=1)
    host.send("leave")
    play([guest], "fold")
    assert (stage(guest), guest.seat(1), len(ranking(guest))) == (("finished", 1), None, 2)
    assert host.you["entrant"] == 1
    guest.send("rematch")


def test_with_nobody_present_it_waits(begin):
    host, guest = begin(2)
    host.bet()
    for each in (host, guest):
        each.send("leave")
    wait(host.casino, 24 * 3600)
    assert (stage(host), host.view["phase"], len(host.view["seats"])) == (
        ("playing", 0),
        "betting",
        2,
    )
    guest.send("sit")
    play([guest], "fold")
    assert stage(host) == ("playing", 1)


def test_a_silent_host_does_not_hold_the_others_for_ever(begin):
    host, guest = begin(2, start=False)
    wait(host.casino, UNATTENDED_SECONDS - 1)
    assert guest.refused("start") == "not_host"
    wait(host.casino, 1)
    guest.send("start")


def test_a_removal_that_leaves_one_ends_it_and_returns_the_bets(begin):
    host, guest = begin(2)
    host.bet(50)
    host.send("remove_player", seat=2)
    assert (stage(host), ranking(host)) == (("finished", 0), [(1, 1, 1000), (2, 2, 1000)])
    assert host.you["balance"] == dollars(1000)
    assert guest.refused("sit") == "removed"


def test_a_hand_is_finished_first(begin):
    host, guest = begin(2, deck_of(JUNK, FLUSH, dealer=QUALIFIED))
    for each in (host, guest):
        each.bet()
    host.send("remove_player", seat=2)
    assert stage(host) == ("playing", 0)
    host.send("fold")
    assert (stage(host), ranking(host)) == (("finished", 1), [(1, 1, 990), (2, 2, 1110)])


def test_its_terms_cannot_change_once_it_has_begun(begin):
    [host] = begin(1, start=False)
    assert host.view["settings"]["coach"] is False
    host.send("configure", coach=True)
    host.send("start")
    host.send("configure", coach=False, deciding_seconds=60)
    assert host.refused("configure", coach=True) == "tournament_running"
    assert host.refused("configure", max_ante=dollars(50)) == "tournament_running"


def test_the_audit_finds_standings_that_the_hands_do_not_explain(open_casino):
    [host] = party(casino := open_casino(), 1, tournament=Tournament())
    host.send("start")
    with casino.database.writing() as db:
        db.execute(
            text("UPDATE tables SET state = replace(state, :a, :b)"),
            {"a": 's":100000', "b": 's":100500'},
        )
    [finding] = audit(casino.database).findings
    assert "is ranked with $1,005" in finding.message
