"""Kinds of fault that have been reported against other card servers, through the real server."""

import pytest

from caribbean_stud.game.money import dollars
from tests.casino.guests import FULL_HOUSE, JUNK, PAIR, QUALIFIED, ROYAL, wait
from tests.faults.acts import audited, contents
from tests.faults.servers import Client, gather
from tests.server.clients import pushed
from tests.support import deck_of, serving, stacked

pytestmark = pytest.mark.quick


def test_a_win_is_not_paid_again_on_a_later_tick(open_casino, database):
    casino = open_casino(deck_for=stacked(deck_of(ROYAL, JUNK, dealer=QUALIFIED)))
    with serving(casino) as url:
        winner, loser = gather(url, url)
        winner.send("bet", jackpot=True)
        loser.send("bet")
        loser.send("fold")
        call = winner.command("call")
        won = dollars(1_000 + 2_010 + 10_000 - 1) + 70
        assert winner.post(call).json()["you"]["balance"] == won
        paid = contents(database)["transfers"]

        for seconds in (1, 30, 30, 600, 86_400):
            wait(casino, seconds)
            casino.advance(winner.table)
            assert winner.post(call).json()["you"]["balance"] == won
            assert winner.post(winner.command("call", round=1)).json()["code"] == "wrong_round"
    casino.close()
    open_casino().advance(winner.table)
    assert contents(database)["transfers"] == paid


@pytest.mark.parametrize(("decision", "lost"), [("call", 31), ("fold", 11), ("leave", 31)])
def test_a_stake_is_not_taken_at_the_bet_and_again_at_the_loss(open_casino, decision, lost):
    with serving(open_casino(deck_for=stacked(deck_of(PAIR, dealer=FULL_HOUSE)))) as url:
        [player] = gather(url)
        assert player.send("bet", jackpot=True)["you"]["balance"] == dollars(1_000 - 31)
        assert player.send(decision)["last_round"]["seats"][0]["net"] == -dollars(lost)
        assert player.balance == dollars(1_000 - lost)


def test_zero_and_negative_bets_are_refused_however_written(open_casino, database):
    with serving(open_casino()) as url:
        [player] = gather(url)
        before = contents(database)
        for ante in (0, -0.0, -1, -1000, -(2**63), 2**64 + 1000, 0.4, "-1000", "", False, None):
            assert player.post(player.command("bet", ante=ante, jackpot=True)).status_code == 422
        for limit in (0, -1000):
            assert player.post(player.command("configure", min_ante=limit)).status_code == 422
        assert contents(database) == before


def test_no_hand_is_dealt_whose_call_the_balance_cannot_cover(open_casino):
    with serving(open_casino(deck_for=stacked(deck_of(PAIR, dealer=FULL_HOUSE)))) as url:
        [here] = gather(url)
        there = Client(url, token=here.token)
        there.send("sit")
        for refused in ({"ante": dollars(334)}, {"ante": dollars(500), "jackpot": True}):
            assert here.post(here.command("bet", **refused)).json()["code"] == "insufficient_funds"
        assert here.send("bet", ante=dollars(333), jackpot=True)["you"]["balance"] == 0
        # Nor can the price of the call be spent at another table meanwhile.
        assert there.post(there.command("bet")).json()["code"] == "insufficient_funds"
        assert here.send("call")["last_round"]["seats"][0]["net"] == -dollars(1_000)
        assert here.balance == 0


@pytest.mark.parametrize("seconds_gone", [5, 31, 500], ids=["a moment", "a clock", "several"])
def test_a_dropped_player_gets_their_seat_back(open_casino, database, seconds_gone):
    casino = open_casino()
    with serving(casino) as url:
        *others, dropped = gather(*[url] * 7)
        with dropped.watch() as socket:
            for player in (*others, dropped):
                player.send("bet")
            hand = pushed(socket, lambda view: view["phase"] == "deciding")["you"]["cards"]
            socket.close_socket()
        wait(casino, seconds_gone)
        if seconds_gone == 500:
            others[0].send("bet")
            wait(casino, 31)
            assert others[0].view["seats"][6]["away"]
        stranger = Client(url, dropped.table)
        assert stranger.post(stranger.command("sit", seat=7)).json()["code"] == "table_full"

        returned = Client(url, dropped.table, dropped.token)
        with returned.watch() as socket:
            you = pushed(socket)["you"]
        assert (you["seat"], you["cards"]) == (7, hand if seconds_gone < 30 else [])
        assert not returned.send("sit")["seats"][6]["away"]
        if seconds_gone == 500:
            others[0].send("fold")
        returned.send("call" if you["cards"] else "bet")
    assert audited(database).findings == ()
