"""Guests, their names, their money and their past."""

import unicodedata
from uuid import uuid4

import pytest
from sqlalchemy import event, insert, select

from caribbean_stud import RuleError, Rules
from caribbean_stud.casino.names import clean_name
from caribbean_stud.casino.storage import schema
from caribbean_stud.casino.storage.history import BREAK_SECONDS
from caribbean_stud.casino.table.commands import Bet, Order, TopUp
from caribbean_stud.game.money import dollars
from tests.casino.guests import JUNK, PAIR, QUALIFIED, Guest, party
from tests.faults.acts import by_hand
from tests.support import deck_of, stacked

LOSER = deck_of(JUNK, dealer=QUALIFIED)


def test_a_token_identifies_its_guest_and_is_not_stored(open_casino):
    casino = open_casino()
    guest = Guest(casino)
    assert casino.identities.identify([guest.token, "0" * 64]) == {guest.token: guest.id}
    with casino.database.reading() as db:
        assert guest.token not in str(db.execute(select(schema.players)).all())


@pytest.mark.parametrize(
    "name", ["민아", "<b>x</b>", "'; DROP TABLE players; --", "مينا", "👩‍👩‍👧", "%s {0}", "x" * 40]
)
def test_a_name_in_any_script_is_kept_as_typed(open_casino, name):
    casino = open_casino()
    first, second = party(casino, 2)
    casino.rename(first.id, name)
    assert second.seat(1)["name"] == name


def test_a_name_is_tidied():
    assert clean_name(unicodedata.normalize("NFD", "\u3000민아 \n 김\u00a0")) == "민아 김"


@pytest.mark.parametrize(
    "name", ["", " ", "\u200b", "x" * 41, "a\x00", "\x1b[2J", "\ud800", "\u202ea"]
)
def test_a_name_that_is_blank_long_or_could_act_is_refused(name):
    with pytest.raises(RuleError) as refusal:
        clean_name(name)
    assert refusal.value.code == "bad_name"


def test_a_player_who_is_broke_can_take_more_play_money(open_casino):
    [guest] = party(open_casino(deck_for=stacked(LOSER)), 1)
    assert guest.refused("top_up") == "not_broke"
    guest.bet(333)
    assert guest.refused("top_up") == "still_playing"
    actions = guest.send("call")["you"]["actions"]
    assert ("top_up" in actions, "bet" in actions) == (True, False)
    assert guest.send("top_up")["you"]["balance"] == dollars(1_000)


def test_chips_on_another_table_are_no_reason_for_a_top_up_and_can_be_found_again(open_casino):
    casino = open_casino()
    guest, _ = party(casino, 2)
    guest.bet(333)
    shared, guest.table = guest.table, casino.open_table(guest.id)
    guest.send("configure", min_ante=dollars(500))
    assert guest.refused("top_up") == "still_playing"
    [guest.table] = casino.me(guest.id)["tables"]
    assert guest.table == shared
    assert guest.send("leave")["you"]["balance"] == dollars(1_000)


def test_nor_is_a_bet_just_before_it_in_the_same_batch(open_casino):
    casino = open_casino()
    guest, _ = party(casino, 2)
    bet = Bet(id=uuid4(), type="bet", round=1, ante=dollars(333))
    top_up = Order(casino.open_table(guest.id), guest.id, TopUp(id=uuid4(), type="top_up"))
    _, refused = casino.command_all([Order(guest.table, guest.id, bet), top_up])
    assert refused.code == "still_playing"


def test_no_coin_is_taken_where_there_is_no_prize(open_casino):
    [guest] = party(open_casino(Rules(prizes=dict.fromkeys(Rules().prizes, 0))), 1)
    assert not guest.bet(jackpot=True)["seats"][0]["jackpot"]
    guest.send("fold")
    assert guest.won == -10


def test_a_top_up_covers_the_smallest_bet_however_high(open_casino):
    [guest] = party(open_casino(Rules(min_ante=dollars(500))), 1)
    guest.send("top_up")
    assert guest.bet(500, jackpot=True)["you"]["balance"] == 0


def test_history_lists_a_players_rounds_newest_first_in_pages(open_casino):
    casino = open_casino(deck_for=stacked(LOSER, LOSER, deck_of(PAIR, dealer=QUALIFIED)))
    [guest] = party(casino, 1)
    for decision in ("fold", "call", "call"):
        guest.bet()
        guest.send(decision)
    history = casino.past_rounds(guest.id, 2)
    assert (history["played"], history["net"]) == (3, dollars(-10))
    assert [(past["round"], past["balance"]) for past in history["rounds"]] == [
        (3, dollars(990)),
        (2, dollars(960)),
    ]
    [folded] = casino.past_rounds(guest.id, 2, history["rounds"][-1]["id"])["rounds"]
    assert set(folded["cards"]) == set(JUNK.split())
    nothing = {"played": 0, "net": 0, "starting_chips": dollars(1_000), "top_ups": [], "rounds": []}
    assert casino.past_rounds(Guest(casino).id, 2) == {"currency": "USD", **nothing}


def test_standings_are_net_of_top_ups(open_casino):
    casino = open_casino(deck_for=stacked(deck_of(JUNK, PAIR, dealer=QUALIFIED)))
    loser, winner = guests = party(casino, 2)
    loser.bet(333)
    winner.bet(10)
    for guest in guests:
        guest.send("call")
    loser.send("top_up")
    standings = casino.standings(loser.table, loser.id)["players"]
    assert [(each["name"], each["net"], each["you"]) for each in standings] == [
        ("Guest 2", dollars(30), False),
        ("Guest 1", dollars(-999), True),
    ]


def test_standings_start_afresh_after_a_long_break(open_casino, clock):
    casino = open_casino()
    [guest] = party(casino, 1)
    guest.send("add_bot")
    for pause in (0, 60, BREAK_SECONDS + 1, 60):
        clock.advance(pause)
        guest.bet()
        guest.send("fold")
    standings = casino.standings(guest.table)["players"]
    assert sorted((each["bot"], each["rounds"]) for each in standings) == [(False, 2), (True, 2)]


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_standings_cost_the_evening_and_not_the_tables_life(open_casino, database):
    casino, steps = open_casino(), []
    [guest] = party(casino, 1)

    @event.listens_for(casino.database.reader, "checkout")
    def count_steps(connection, *_):
        connection.set_progress_handler(lambda: steps.append(1), 10)

    def cost(numbers, at):
        where = [{"table_id": guest.table, "round": number} for number in numbers]
        with by_hand(database) as db:
            db.execute(insert(schema.rounds).values(record="{}", at=at), where)
            db.execute(insert(schema.plays).values(seat=1, player_id=guest.id, net=1), where)
        steps.clear()
        return casino.standings(guest.table)["players"][0]["rounds"], len(steps)

    _, young = cost(range(1, 51), at=0)
    cost(range(51, 20_001), at=1)
    rounds, old = cost(range(20_001, 20_051), at=2 * BREAK_SECONDS)
    assert rounds == 50
    assert old < 2 * young
