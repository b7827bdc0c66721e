"""The 5+1 bonus and the swap, at a real table."""

import pytest

from caribbean_stud import Bonus, Rules, Swap
from tests.casino.guests import FLUSH, JUNK, QUALIFIED, party, wait
from tests.support import deck_of, stacked

BOTH = Rules(bonus=Bonus(), swap=Swap())
DRAW, TRIPS = "2s 5s 7s 9s Jc", "8c 8d 8h Qh 3d"


def table(open_casino, *hands, people=None, draws="Qs"):
    decks = stacked(deck_of(*hands, dealer=QUALIFIED, draws=draws))
    return party(open_casino(BOTH, deck_for=decks), people or len(hands))


def test_the_fee_is_set_aside_with_the_bet_and_comes_back_unless_it_is_spent(open_casino):
    swapper, keeper = table(open_casino, DRAW, FLUSH)
    assert swapper.bet(bonus=250)["you"]["balance"] == 100_000 - 4_250
    keeper.bet()
    you = swapper.send("swap", card="J♣")["you"]
    assert (you["cards"], you["held"]) == (["Qs", "9s", "7s", "5s", "2s"], 2_000)
    assert "swap" not in you["actions"]
    assert keeper.you["held"] == 3_000
    keeper.send("call")
    [result, _] = swapper.send("call")["last_round"]["seats"]
    assert (swapper.won, keeper.won) == (110 - 10 - 2.5, 110)
    assert [bet["spot"] for bet in result["bets"]] == ["ante", "call", "bonus", "swap"]
    assert result["swap"] == {"discarded": "Jc", "drawn": "Qs", "dealt_category": "high_card"}


def test_refusals(open_casino):
    guest, other = table(open_casino, DRAW, FLUSH)
    assert guest.refused("swap", card="Jc") == "not_dealt"
    assert guest.refused("bet", ante=1_000, bonus=99) == "bonus_out_of_limits"
    assert guest.refused("bet", ante=1_000, bonus=-100) == "bonus_out_of_limits"
    assert guest.refused("bet", ante=25_000, bonus=100) == "insufficient_funds"
    guest.bet(250)
    other.bet()
    assert [guest.refused("swap", card=card) for card in ("2h", "joker")] == [
        "not_held",
        "bad_card",
    ]
    assert guest.refused("swap", card="Jc", round=2) == "wrong_round"
    guest.send("swap", card="Jc")
    assert guest.refused("swap", card="2s") == "already_swapped"


def test_the_standard_table_sells_neither(open_casino):
    [guest] = party(open_casino(), 1)
    assert guest.refused("bet", ante=1_000, bonus=100) == "no_bonus"
    assert guest.refused("swap", card=guest.bet()["you"]["cards"][0]) == "no_swap"


def test_nobody_learns_of_a_swap_and_it_does_not_restart_the_clock(open_casino):
    swapper, other = table(open_casino, DRAW, FLUSH)
    swapper.bet()
    other.bet()
    wait(swapper.casino, 20)
    theirs, mine = other.view, swapper.view
    after = swapper.send("swap", card="Jc")
    assert other.view == theirs
    assert (after["version"], after["clock"]) == (mine["version"] + 1, mine["clock"])
    wait(swapper.casino, 10)
    results = other.view["last_round"]["seats"]
    assert [(each["automatic"], each["swap"] is not None) for each in results] == [
        (True, True),
        (True, False),
    ]


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_swap_outlasts_a_restart(open_casino):
    [guest] = table(open_casino, DRAW)
    guest.bet()
    before = guest.send("swap", card="Jc")
    guest.casino.close()
    guest.casino = open_casino(BOTH)
    assert guest.view == before


def test_a_folded_hand_is_shown_only_if_it_wins_the_bonus(open_casino):
    guests = table(open_casino, TRIPS, JUNK)
    for guest in guests:
        guest.bet(bonus=100)
    guests[1].send("swap", card="2c")
    guests[0].send("fold")
    won, lost = guests[1].send("fold")["last_round"]["seats"]
    assert won["six"] == {"cards": [*won["cards"], "2d"], "category": "three_of_a_kind"}
    assert (won["bets"][-1], won["net"]) == (
        {"spot": "bonus", "staked": 100, "returned": 800},
        -300,
    )
    assert [lost[key] for key in ("cards", "six", "swap")] == [None, None, None]
    assert {"spot": "bonus", "staked": 100, "returned": 0} in lost["bets"]


def test_a_computer_player_swaps_for_a_good_draw(open_casino):
    [guest] = table(open_casino, JUNK, DRAW, people=1, draws="Kh Qs")
    guest.send("add_bot")
    guest.bet()
    [_, computer] = guest.send("fold")["last_round"]["seats"]
    assert (computer["swap"]["discarded"], computer["category"]) == ("Jc", "flush")
