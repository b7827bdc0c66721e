import threading
import tracemalloc
from math import inf
from statistics import fmean, stdev

import numpy as np
import pytest

from caribbean_stud import Category, RuleError, Rules
from caribbean_stud.game.posted import HIGHEST_PAY
from caribbean_stud.odds import STRATEGIES, analyze, simulate


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_each_strategy_meets_its_exact_edge_and_call_rate(strategy):
    exact = analyze(strategy=strategy)
    run = simulate(rounds=10**6, seats=7, seed=1, strategy=strategy)
    assert abs(run.house_edge - exact.house_edge) < 4 * run.standard_error
    assert abs(run.call_rate.value - exact.call_rate) <= 4 * run.call_rate.standard_error


def test_every_outcome_comes_as_often_as_the_count_says():
    rules, rounds = Rules(max_payout=20_000, pays={Category.HIGH_CARD: 4}), 5 * 10**7
    exact, run = analyze(rules, ante=5_000), simulate(rules, rounds, seed=2, ante=5_000)
    assert sum(line.deals for line in run.outcomes) == rounds
    for seen, counted in zip(run.outcomes, exact.outcomes, strict=True):
        assert seen.net == counted.net
        assert abs(seen.deals - counted.chance * rounds) < 4 * (counted.chance * rounds) ** 0.5
    assert run.standard_error == pytest.approx(exact.standard_deviation / rounds**0.5, rel=0.01)


def test_the_standard_error_allows_for_seats_that_share_a_dealer():
    runs = [simulate(rounds=10_000, seats=7, seed=seed, workers=1) for seed in range(300)]
    claimed = fmean(run.standard_error for run in runs)
    assert stdev(run.house_edge for run in runs) == pytest.approx(claimed, rel=0.15)
    assert claimed > 1.25 * analyze().standard_deviation / 70_000**0.5
    claimed = fmean(run.call_rate.standard_error for run in runs)
    assert stdev(run.call_rate.value for run in runs) == pytest.approx(claimed, rel=0.15)


def test_seven_seats_that_share_their_cards_beat_the_house_by_the_known_amount():
    run = simulate(rounds=10**6, seats=7, share_cards=True, seed=3)
    assert run.standard_error < 0.0013
    assert abs(run.house_edge - -0.0239) < 3 * run.standard_error


@pytest.mark.parametrize(
    "options",
    [
        {"rounds": 4_000_003, "seats": 7, "jackpot": True},
        {"rounds": 5_000, "seats": 6, "share_cards": True},
    ],
)
def test_a_seed_gives_one_result_on_any_number_of_workers(options):
    first, *others = (simulate(seed=4, workers=workers, **options) for workers in (1, 2, 5))
    assert others == [first, first]
    assert simulate(seed=5, **options).outcomes != first.outcomes


def test_a_run_without_a_seed_tells_the_one_that_repeats_it():
    run = simulate(rounds=1_000)
    assert simulate(rounds=1_000, seed=run.seed) == run
    assert simulate(rounds=1_000).seed != run.seed


@pytest.mark.parametrize("rounds", [1, 2, 19, 21, 257, 1e4, np.int64(300)])
def test_exactly_the_rounds_asked_for_are_dealt(rounds):
    told = []
    run = simulate(rounds=rounds, seats=3, seed=1, jackpot=True, progress=told.append)
    assert sum(line.deals for line in run.outcomes) == 3 * rounds
    assert told == sorted(set(told))
    assert told[-1] == run.rounds == rounds
    assert (run.standard_error == inf) == (rounds == 1)


def test_the_largest_pays_do_not_overflow():
    rules = Rules(pays=dict.fromkeys(Category, HIGHEST_PAY))
    run = simulate(rules, 10**6, seed=1, ante=10**14)
    assert abs(run.house_edge - analyze(rules).house_edge) < 4 * run.standard_error
    assert run.standard_error < -run.house_edge / 100


class Enough(Exception):
    pass


def stop_after(rounds):
    def progress(played):
        if played > rounds:
            raise Enough

    with pytest.raises(Enough):
        simulate(rounds=10**13, seed=1, jackpot=True, workers=2, progress=progress)


def test_the_longest_run_starts_at_once_in_little_memory_and_leaves_no_thread_behind():
    stop_after(0)  # which may compile
    threads = set(threading.enumerate())
    tracemalloc.start()
    stop_after(10**8)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20_000_000
    assert set(threading.enumerate()) <= threads


@pytest.mark.parametrize(
    ("options", "code"),
    [
        *(({"rounds": n}, "bad_rounds") for n in (0, -1, 1.5, inf, np.nan, 10**5000, "10", True)),
        ({"seats": 0}, "bad_seats"),
        ({"seats": 8}, "bad_seats"),
        ({"seed": -1}, "bad_seed"),
        ({"workers": 0}, "bad_workers"),
        ({"workers": 10**6}, "bad_workers"),
        ({"share_cards": True, "strategy": "pair"}, "bad_strategy"),
        ({"jackpot": "no"}, "wrong_type"),
        ({"rules": 10**6}, "wrong_type"),
        ({"jackpot": True, "meter": 100}, "bad_money"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_simulated_is_refused(options, code):
    with pytest.raises(RuleError) as refusal:
        simulate(**options)
    assert refusal.value.code == code
