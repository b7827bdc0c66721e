from fractions import Fraction

import numpy as np
import pytest

from caribbean_stud import Category, RuleError, Rules, Share
from caribbean_stud.game.bets.jackpot import METER_CEILING, pay_jackpot
from caribbean_stud.game.rules import standard_in
from caribbean_stud.odds import analyze, jackpot_odds, simulate
from caribbean_stud.odds.hand.long_run import AS_DEALT, long_run
from caribbean_stud.odds.hand.traffic import Traffic


def share(percent):
    return Share(Fraction(str(percent)) / 100)


def paying(seed, contribution=70, stake=100, **prizes):
    """Rules with only these prizes, which a fold does not lose."""
    return Rules(
        seed=seed,
        stake=stake,
        contribution=Fraction(contribution, 100),
        prizes=dict.fromkeys(Category, 0) | {Category(hand): won for hand, won in prizes.items()},
        pays_after_fold=True,
    )


@pytest.mark.parametrize("currency", ["USD", "JPY", "KRW"])
def test_the_standard_game_gives_the_manual_s_figures(currency):
    rules = standard_in(currency)
    run = jackpot_odds(rules, meter=9 * rules.seed).long_run
    parts = [run.expected_return, run.seeding_cost, run.hold]
    assert [round(part, 4) for part in parts] == [0.7154, 0.0154, 0.2846]
    assert round(run.average_meter / rules.stake) == 165_895
    assert (run.largest, run.coins_between_wins) == (Category.ROYAL_FLUSH, 649_740)


@pytest.mark.parametrize(("seed", "stake"), [(0, 100), (1_000_000, 100), (10**13, 10**6)])
def test_one_prize_of_the_whole_meter_costs_a_seed_each_time(seed, stake):
    run = long_run(paying(seed, stake=stake, royal_flush=share(100)))
    assert run.seeding_cost == pytest.approx(seed / 649_740 / stake)
    assert run.expected_return == pytest.approx(0.7 + run.seeding_cost)
    assert run.average_meter == pytest.approx(seed + 0.7 * stake * 649_739)


def test_a_fixed_prize_of_two_contributions_makes_a_simple_random_walk():
    run = long_run(paying(500, pair=140), {Category.PAIR: Fraction(3, 5)})
    assert run.average_meter == pytest.approx(500 + 70 * 0.4 / (0.6 - 0.4), rel=1e-3)
    assert (run.expected_return, run.seeding_cost) == pytest.approx((0.84, 0.14))


@pytest.mark.parametrize(
    "rules",
    [
        paying(100, pair=share(10), high_card=7, contribution=20),
        paying(300, pair=share(3), two_pair=50, contribution=7),
        paying(10_000, pair=share(0.3), contribution=5),
        paying(50, pair=20, three_of_a_kind=share(100), contribution=4),
        paying(0, pair=30, contribution=10),
    ],
)
def test_it_agrees_with_a_chain_of_every_cent(rules):
    size = 700
    moves, paid = np.zeros((size, size)), np.zeros(size)
    for above in range(size):
        risen = rules.seed + above + rules.meter_cents_per_coin
        for hand, chance in AS_DEALT.items():
            payout = pay_jackpot({1: hand}, risen, rules)
            moves[above, min(payout.meter - rules.seed, size - 1)] += float(chance)
            paid[above] += float(chance) * payout.prizes[1]
    balance = moves.T - np.eye(size)
    balance[0] = 1
    weights = np.linalg.solve(balance, np.eye(size)[0])
    run = long_run(rules)
    assert run.expected_return == pytest.approx(weights @ paid / rules.stake, abs=1e-4)
    assert run.average_meter - rules.seed == pytest.approx(weights @ np.arange(size), rel=0.005)


@pytest.mark.parametrize(
    "rules",
    [
        paying(1_000_000, pair=share(0.3)),
        paying(53_000, pair=share(0.3)),
        paying(20_000, pair=100, flush=share(100), straight=share(10)),
        paying(5_000, 100, three_of_a_kind=share(50), straight=20_000),
        paying(0, 30, two_pair=500, flush=share(25)),
        paying(10_000, 40, pair=100),
        paying(10_000, 0, two_pair=share(5), pair=10),
    ],
)
def test_it_agrees_with_the_simulator(rules):
    run, found = long_run(rules), simulate(rules, 2 * 10**6, seed=1, jackpot=True).jackpot
    for name in ("expected_return", "seeding_cost", "average_meter"):
        estimate = getattr(found, name)
        assert getattr(run, name) == pytest.approx(estimate.value, abs=4 * estimate.standard_error)


def test_a_meter_that_fixed_prizes_cannot_hold_down_has_no_level():
    run = long_run(paying(1_000_000, flush=5_000, full_house=7_500))
    assert run.expected_return == pytest.approx((5_108 * 50 + 3_744 * 75) / 2_598_960)
    assert (run.average_meter, run.seeding_cost, run.largest) == (None, 0, Category.FULL_HOUSE)


def test_a_meter_at_its_ceiling_returns_less_than_the_contribution():
    run = long_run(Rules(stake=10**14))
    assert run.average_meter == pytest.approx(METER_CEILING, rel=1e-5)
    assert run.expected_return == pytest.approx(7.6 / 2_598_960, rel=1e-4)


def test_a_prize_that_is_always_folded_never_falls():
    run = analyze(strategy=lambda ranks, up: False).jackpot.long_run
    assert (run.hold, run.average_meter, run.coins_between_wins) == (1, None, None)


def test_without_a_prize_there_is_no_long_run():
    assert long_run(paying(100, flush=share(0))) is None


def test_traffic_is_read_as_it_is_typed():
    assert Traffic.parse().coins_a_day == 2_400
    busy = Traffic.parse("７", "40", "7.5h", "25%")
    assert (busy.hands_an_hour, busy.coins_an_hour, busy.coins_a_day) == (280, 70, 525)
    assert Traffic.parse(coins="12.5") == Traffic(coins=Fraction(25, 2))


@pytest.mark.parametrize(
    "typed", [{"players": "8"}, {"rounds": "0"}, {"hours": "25"}, {"coins": "0"}, {"coins": "101"}]
)
def test_impossible_traffic_is_refused(typed):
    with pytest.raises(RuleError) as refusal:
        Traffic.parse(**typed)
    assert refusal.value.code == "bad_traffic"
