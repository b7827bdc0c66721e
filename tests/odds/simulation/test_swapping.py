"""The simulator with the swap and the 5+1 bonus, held to advice, the game and the exact count."""

import numpy as np
import pytest
from numpy.random import SeedSequence

from caribbean_stud import Bonus, Hand, Rules, Swap, settle
from caribbean_stud.game.cards import DECK
from caribbean_stud.odds import advise, analyze, simulate, simulate_trip
from caribbean_stud.odds.ladder import CATEGORIES
from caribbean_stud.odds.simulation.random_rounds import deal
from caribbean_stud.odds.simulation.results import RESULTS
from caribbean_stud.odds.simulation.table import Table
from tests.game.dealing import refused

pytestmark = pytest.mark.long

OASIS = Rules(swap=Swap(), bonus=Bonus())
ODD = Rules(pays={"flush": 30, "pair": 2}, max_payout=55_555, swap=Swap(fee=0), bonus=Bonus())


@pytest.mark.parametrize(("rules", "seats"), [(OASIS, 1), (OASIS, 7), (ODD, 2)])
def test_each_hand_is_played_as_advised_and_settled_as_the_game_does(rules, seats):
    table, rounds = Table(rules, seats, "optimal", False, 1_000, 100), 1_400 // seats
    played = table.play(SeedSequence(1), rounds)
    cards, _ = deal(SeedSequence(1), rounds, seats + -(-seats // 5))
    swapped = 0
    for seat, turn in np.ndindex(seats, rounds):
        dealer, *hands = ([DECK[card] for card in hand] for hand in cards[:, :, turn])
        dealt, up, drawn = Hand(hands[seat]), dealer[-1], hands[seats + seat // 5][seat % 5]
        advice, swap = advise(dealt, up, rules=rules), None
        if advice.swap and list(advice.swaps.values()).count(advice.swaps[advice.swap]) > 1:
            continue  # either discard is best
        if advice.swap:
            swap, swapped = (advice.swap, drawn), swapped + 1
            hand = [drawn if card == advice.swap else card for card in dealt]
            advice = advise(hand, up, rules=rules, discarded=advice.swap)
        result = settle(
            dealt, Hand(dealer), 1_000, advice.decision, rules=rules, bonus=100, up=up, swap=swap
        )
        assert table.nets[played.results[seat, turn]] == result.net - result.bonus_net
        assert RESULTS[played.as_dealt[seat, turn]] == (dealt.category, result.outcome)
        assert CATEGORIES[played.sixes[seat, turn]] is result.bonus_category
    assert swapped > 80


@pytest.mark.parametrize("rules", [OASIS, ODD])
def test_a_long_run_agrees_with_the_exact_count_line_by_line(rules):
    exact, run = analyze(rules), simulate(rules, 4 * 10**6, seed=1, bonus=100)
    assert abs(run.house_edge - exact.house_edge) < 3 * run.standard_error
    for found, truth in (
        (run.swap_rate, exact.swap_rate),
        (run.call_rate, exact.call_rate),
        (run.bonus_return, exact.bonus.expected_return),
    ):
        assert abs(found.value - truth) < 3 * found.standard_error
    for fell, line in zip(run.outcomes, exact.outcomes, strict=True):
        expected = float(line.chance) * run.rounds
        assert fell.net == line.net
        assert abs(fell.deals - expected) <= 4 * expected**0.5 + 1


def test_the_coins_exact_chances_follow_the_hands_as_dealt():
    rules = Rules(swap=Swap(), prizes={"pair": 10, "high_card": 10})
    run = simulate(rules, 10**6, seed=2, jackpot=True)
    for prize in analyze(rules).jackpot.prizes:
        expected = float(prize.chance) * run.rounds
        assert abs(run.jackpot.hits[prize.category] - expected) <= 4 * expected**0.5 + 1


def test_a_trip_pays_for_swaps_and_the_bonus():
    exact = analyze(OASIS)
    trip = simulate_trip(OASIS, bankroll=10**7, hands=100, trips=20_000, seed=1, bonus=500)
    each = 500 * (exact.bonus.expected_return - 1) - 1_000 * exact.house_edge
    assert abs(trip.average_result.value - 100 * each) < 3 * trip.average_result.standard_error
    with refused("bad_bankroll", "needs $45"):
        simulate_trip(OASIS, bankroll=4_400, hands=1, bonus=500)


def test_what_is_not_known_or_not_on_sale_is_refused():
    with refused("not_exact", "swap"):
        simulate(OASIS, 1, seats=2, share_cards=True)
    with refused("no_bonus"):
        simulate(Rules(), 1, bonus=100)
    assert simulate(Rules(jackpot_enabled=False), 10, jackpot=True).jackpot is None
