from fractions import Fraction

import pytest

from caribbean_stud import Rules, Wager
from caribbean_stud.odds import analyze, simulate_trip
from caribbean_stud.odds.simulation.plan import plan_trip


def agree(one, other):
    return abs(one.value - other.value) < 4 * (one.standard_error + other.standard_error)


@pytest.mark.parametrize(
    ("preset", "wager", "strategy", "budget"),
    [
        ("standard", Wager(1000), "optimal", 50_000),
        ("five-plus-one", Wager(1000, True, 100), "pair", 80_000),
        ("oasis", Wager(1000), "optimal", 50_000),
    ],
)
def test_it_agrees_with_the_command_lines_trips(preset, wager, strategy, budget):
    rules = Rules.preset(preset)
    plan = plan_trip(rules, wager, budget, 200, strategy, rules.seed, seed=1)
    asked = {"bankroll": budget, "hands": 200, "trips": 10_000, "seed": 2, "strategy": strategy}
    sides = {"jackpot": wager.jackpot, "bonus": wager.bonus}
    trip = simulate_trip(rules, **asked, **sides)
    for figure in ("broke", "ahead", "average_result"):
        assert agree(getattr(plan, figure), getattr(trip, figure))
    assert plan.fan[0] == [budget] * 5
    assert plan.fan[200][2] == pytest.approx(budget + trip.percentiles[50].value, abs=3_000)

    safe, larger = (
        simulate_trip(rules, ante=plan.safe_ante + more, **asked, **sides).broke.value
        for more in (0, rules.ante_step)
    )
    assert (safe < 0.115, larger > 0.085) == (True, True)


def test_the_expected_cost_is_exact():
    plan = plan_trip(Rules(), Wager(1000, True), 10**7, 100, "optimal", 1_000_000, seed=1)
    odds = analyze()
    coin = 100 * 100 * (odds.jackpot.expected_return - 1)
    assert plan.expected == {
        "game": -100_000 * odds.house_edge,
        "jackpot": coin,
        "bonus": Fraction(),
    }
    assert plan.safe_ante == Rules().max_ante


def test_no_ante_may_last():
    assert plan_trip(Rules(), Wager(500), 5_000, 500, "optimal", 0, seed=1).safe_ante is None
