from collections import Counter
from dataclasses import replace
from fractions import Fraction
from statistics import fmean, stdev

import pytest
from numpy.random import SeedSequence

from caribbean_stud import Category, Decision, Hand, Outcome, Rules, Share, Wager
from caribbean_stud.game.bets.jackpot import METER_CEILING
from caribbean_stud.game.cards import DECK
from caribbean_stud.game.settlement import Play, settle_table
from caribbean_stud.odds import jackpot_odds, simulate
from caribbean_stud.odds.simulation.meter import Meter
from caribbean_stud.odds.simulation.random_rounds import deal
from caribbean_stud.odds.simulation.results import RESULTS
from caribbean_stud.odds.simulation.table import Table

# Prizes for common hands, so that a short run is full of sharing and reseeding.
BUSY = Rules(
    stake=333,
    seed=1_001,
    contribution=Fraction("0.777"),
    prizes={
        Category.HIGH_CARD: 7,
        Category.PAIR: 101,
        Category.TWO_PAIR: Share(Fraction("0.123457")),
        Category.THREE_OF_A_KIND: Share(Fraction(1)),
        Category.STRAIGHT: 99_999,
    },
)


@pytest.mark.parametrize(
    ("rules", "start"),
    [
        (Rules(), 1_000_000),
        (BUSY, 10**14 - 10**6),
        (replace(BUSY, share_fixed_prizes=True), 1_001),
        (replace(BUSY, pays_after_fold=True, seed=0), 0),
        (Rules(prizes=dict.fromkeys(Category, 0)), 1_000_000),
        (Rules(stake=10**12), METER_CEILING // 2),
    ],
    ids=["standard", "busy", "shared", "after a fold", "no prizes", "at its ceiling"],
)
def test_the_meter_runs_to_the_cent_as_the_game_runs_it(rules, start):
    table, live = Table(rules, 7, "pair", False, 1_000), Meter(rules, start, 7)
    meter, shown, paid, reseeded, hits = start, 0, 0, 0, Counter()
    for piece, seed in enumerate(SeedSequence(8).spawn(3)):
        results, (cards, _) = table.play(seed, 300).results, deal(seed, 300, 7)
        live.run(piece, 300, *live.notable(results))
        for turn in range(300):
            dealer, *hands = (Hand(DECK[card] for card in hand) for hand in cards[:, :, turn])
            folds = [RESULTS[result][1] is Outcome.FOLD for result in results[:, turn]]
            plays = {
                seat: Play(hand, Wager(1_000, True), Decision.FOLD if fold else Decision.CALL)
                for seat, (hand, fold) in enumerate(zip(hands, folds, strict=True), start=1)
            }
            shown += meter
            risen = min(meter + 7 * rules.meter_cents_per_coin, METER_CEILING)
            showdown = settle_table(plays, dealer, risen, rules)
            meter, reseeded = showdown.meter, reseeded + showdown.reseed
            paid += sum(seat.prize for seat in showdown.seats.values())
            hits.update(seat.category for seat in showdown.seats.values() if seat.prize)

    run = live.summary()
    assert (run.meter, run.paid, run.reseeded) == (meter, paid, reseeded)
    assert Counter(run.hits) == hits
    assert run.average_meter.value == pytest.approx(shown / 900, rel=1e-12)
    assert run.seeding_cost.value == pytest.approx(reseeded / (900 * 7 * rules.stake))


def test_a_lone_players_long_run_return_is_the_exact_return_at_the_average_meter():
    rules = Rules(prizes={Category.FOUR_OF_A_KIND: Share(Fraction(1))}, seed=100_000)
    run = simulate(rules, 2 * 10**7, seed=1, jackpot=True).jackpot
    exact = jackpot_odds(rules, meter=round(run.average_meter.value)).expected_return
    assert run.expected_return.value == pytest.approx(exact, rel=0.03)
    assert run.expected_return.value == pytest.approx(run.paid / (2 * 10**9), rel=0.001)


def test_the_largest_coins_fill_the_meter_and_the_house_keeps_the_rest():
    rules = Rules(stake=10**14, prizes={Category.ROYAL_FLUSH: 0, Category.STRAIGHT_FLUSH: 0})
    run = simulate(rules, 10**6, seed=1, seats=7, jackpot=True).jackpot
    assert run.average_meter.value == pytest.approx(METER_CEILING, rel=1e-5)
    assert run.paid == sum(rules.prizes[hand] * hits for hand, hits in run.hits.items()) > 0


def test_a_meter_that_nobody_can_win_is_no_part_of_the_return():
    rules = Rules(prizes={Category.ROYAL_FLUSH: 0, Category.STRAIGHT_FLUSH: 0})
    found = simulate(rules, 10**7, seed=1, jackpot=True).jackpot.expected_return
    assert abs(found.value - Fraction(598_600, 2_598_960)) < 4 * found.standard_error < 0.01


def test_from_the_rounds_needed_the_errors_match_the_spread_over_seeds():
    # The standard jackpot in small: its two shares of the meter go to commoner hands.
    shares = {Category.FOUR_OF_A_KIND: Fraction(1), Category.FULL_HOUSE: Fraction(1, 10)}
    prizes = {Category.ROYAL_FLUSH: 0, Category.STRAIGHT_FLUSH: 0}
    rules = Rules(seed=10_000, prizes=prizes | {hand: Share(part) for hand, part in shares.items()})
    rounds = simulate(rules, 1, seats=7, jackpot=True).jackpot.rounds_needed
    runs = [
        simulate(rules, rounds, seats=7, seed=seed, jackpot=True, workers=1).jackpot
        for seed in range(200)
    ]
    for name in ("expected_return", "average_meter", "seeding_cost"):
        found = [getattr(run, name) for run in runs]
        claimed = fmean(each.standard_error for each in found)
        assert stdev(each.value for each in found) == pytest.approx(claimed, rel=0.2), name
