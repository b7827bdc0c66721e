from collections import Counter, defaultdict
from operator import attrgetter
from statistics import fmean, stdev

import pytest

from caribbean_stud import Category, RuleError, Rules
from caribbean_stud.game.posted import HIGHEST_PAY
from caribbean_stud.odds import analyze, simulate_trip
from caribbean_stud.odds.simulation.estimate import percentile


def exact_trip(antes, hands):
    """The chance of ending with each number of antes, and the average number of hands."""
    steps = [(int(line.net), float(line.chance)) for line in analyze().outcomes]
    chances, played = {antes: 1.0}, 0
    for _ in range(hands):
        after = defaultdict(float)
        for money, chance in chances.items():
            played += chance * (money >= 3)
            for step, likely in steps if money >= 3 else [(0, 1)]:
                after[money + step] += chance * likely
        chances = after
    return chances, played


def near(estimate, exact):
    return abs(estimate.value - exact) < 4 * estimate.standard_error


@pytest.mark.parametrize("seats", [1, 3])
def test_a_trip_ends_as_the_exact_odds_say(seats):
    trip = simulate_trip(bankroll=30_000, ante=2_500, hands=30, trips=200_000, seats=seats, seed=1)
    chances, played = exact_trip(12, 30)
    assert near(trip.broke, sum(chance for antes, chance in chances.items() if antes < 3))
    assert near(trip.ahead, sum(chance for antes, chance in chances.items() if antes > 12))
    assert near(trip.average_result, sum(2_500 * (a - 12) * p for a, p in chances.items()))
    assert near(trip.average_hands, played)
    assert abs(trip.house_edge - analyze().house_edge) < 4 * trip.standard_error
    for percent, found in trip.percentiles.items():
        antes = 12 + found.value / 2_500
        assert sum(p for a, p in chances.items() if a < antes) < percent / 100 + 0.005
        assert sum(p for a, p in chances.items() if a <= antes) > percent / 100 - 0.005


def test_the_coin_costs_what_the_jackpot_does_not_return():
    rules = Rules(prizes={Category.PAIR: 150})
    exact = analyze(rules, meter=0)
    trip = simulate_trip(rules, bankroll=10**6, hands=50, jackpot=True, meter=0, seed=2)
    each = -1_000 * exact.house_edge - 100 * (1 - exact.jackpot.expected_return)
    assert near(trip.average_result, 50 * each)
    assert trip.broke.value == 0 < trip.broke.standard_error


def test_the_errors_match_the_spread_over_seeds():
    trips = [
        simulate_trip(bankroll=40_000, hands=100, trips=300, seed=seed, workers=1)
        for seed in range(200)
    ]
    figures = map(attrgetter, ["broke", "ahead", "average_result", "average_hands"])
    for figure in [*figures, lambda trip: trip.percentiles[50], lambda trip: trip.percentiles[90]]:
        claimed = fmean(figure(trip).standard_error for trip in trips)
        assert stdev(figure(trip).value for trip in trips) == pytest.approx(claimed, rel=0.2)


def test_a_seed_gives_one_trip_on_any_number_of_workers():
    first, *others = (
        simulate_trip(bankroll=50_000, hands=100_000, trips=73, seed=3, workers=workers)
        for workers in (1, 2, 5)
    )
    assert others == [first, first]
    assert sum(first.results.values()) == 73


def test_the_examples_are_the_first_trips_and_stop_when_broke():
    trip = simulate_trip(bankroll=20_000, hands=1_000, trips=50, seed=4)
    assert Counter(path[max(path)] - 20_000 for path in trip.examples) == Counter(trip.results)
    for path in trip.examples:
        *during, end = path.values()
        assert path[0] == 20_000
        assert min(during) >= 3_000
        assert max(path) == 1_000 or 0 <= end < 3_000


def test_a_percentile_is_the_least_result_that_so_many_do_not_exceed():
    counts = Counter({30: 49, -10: 50, 20: 1})
    assert [percentile(counts, each).value for each in (1, 50, 51, 52)] == [-10, -10, 20, 30]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"bankroll": 2_999}, r"\$29.99 is too small.* needs \$30"),
        ({"bankroll": 3_000, "jackpot": True}, r"needs \$31"),
        ({"hands": 0}, "hands must be"),
        ({"hands": 10**9}, "hands must be"),
        ({"trips": 10**13}, "trips must be"),
        ({"rules": Rules(pays={Category.FLUSH: HIGHEST_PAY})}, "more than can be counted"),
    ],
)
def test_an_impossible_trip_is_refused(options, words):
    with pytest.raises(RuleError, match=words):
        simulate_trip(**{"bankroll": 50_000, "hands": 100} | options)
