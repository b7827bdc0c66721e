"""What the pocket edition says of the whole game is what the server says."""

import gzip
import json
import subprocess
import sys
from dataclasses import replace
from math import hypot

import pytest

from caribbean_stud import Category, RuleError, Rules, Wager
from caribbean_stud.app.questions import study
from caribbean_stud.app.questions.asking import Work
from caribbean_stud.app.questions.typed import Subject
from caribbean_stud.game.rules import PRESETS
from caribbean_stud.odds import STRATEGIES
from caribbean_stud.odds.hand.frequencies import FIVE_CARDS, SIX_CARDS
from caribbean_stud.odds.simulation.results import RESULTS
from caribbean_stud.pocket.worked_out import WorkedOut, needs_engine
from caribbean_stud.pocket.working_out import work_out
from caribbean_stud.study.steps import finish
from caribbean_stud.study.trip import visit

CAPPED = Rules(max_payout=10_000, pays={Category.TWO_PAIR: 3})
STANDARD, WON, UK, FIVE_PLUS_ONE, OASIS = map(Rules.preset, PRESETS)


@pytest.fixture(scope="module")
def data():
    return finish(work_out(CAPPED))


@pytest.fixture(scope="module")
def pocket(data):
    return lambda work: WorkedOut(data).instead(work).done()


def about(rules):
    return Subject(rules, rules.usual_ante, rules.seed, "table")


def trip(rules, wager, budget, hands, strategy="optimal"):
    return Work(visit, (rules, wager, budget, hands, strategy, 3 * rules.seed))


@pytest.mark.parametrize("question", [study.edge, study.strategy])
@pytest.mark.parametrize(
    "rules", [STANDARD, WON, UK, FIVE_PLUS_ONE, OASIS, CAPPED, replace(OASIS, min_ante=2500)]
)
def test_the_edge_and_the_card_are_the_servers(pocket, question, rules):
    work = question(about(rules))
    assert needs_engine(work)
    assert json.dumps(pocket(work)) == json.dumps(work.done())


@pytest.mark.parametrize(
    "work",
    [
        *(trip(STANDARD, Wager(1000), 30_000, 60, strategy) for strategy in STRATEGIES),
        trip(WON, Wager(10_000, True), 500_000, 200),
        trip(UK, Wager(200, True), 5_000, 1, "Three Rules"),
        trip(FIVE_PLUS_ONE, Wager(1000, True, 500), 150_000, 200),
        trip(OASIS, Wager(1000, True), 50_000, 200),
        trip(OASIS, Wager(1000), 50_000, 100, "pair"),
        trip(CAPPED, Wager(4000, True), 150_000, 100),
        trip(STANDARD, Wager(1000), 500_000, 5000),
    ],
)
def test_a_trip_is_within_its_errors_of_the_servers(pocket, work):
    ours, theirs = pocket(work), work.done()
    assert list(ours) == list(theirs)
    for exact in ("rules", "budget", "ante", "hands", "expected"):
        assert ours[exact] == theirs[exact]
    for figure in ("broke", "ahead", "average_result"):
        error = hypot(ours[figure]["standard_error"], theirs[figure]["standard_error"])
        assert abs(ours[figure]["value"] - theirs[figure]["value"]) < 4 * error

    assert [mark for mark, _ in ours["fan"]] == [mark for mark, _ in theirs["fan"]]
    for (_, one), (_, other) in zip(ours["fan"], theirs["fan"], strict=True):
        # Money moves by whole antes, so a percentile that is nearly the same may be a few away.
        doubt = 3 * ours["ante"] + 4 * (other[-1] - other[0]) / ours["trips"] ** 0.5
        assert one == pytest.approx(other, abs=doubt)
    step = work.arguments[0].ante_step
    assert ours["safe_ante"] == pytest.approx(theirs["safe_ante"], rel=0.1, abs=step)


def test_the_rarest_hands_come_as_often_as_they_should(data):
    figures = json.loads(data)
    best = [game["best_play"] for game in figures["games"].values()]
    for table in [*best, *figures["rules_of_thumb"].values()]:
        kinds, total = list(zip(table["kinds"], table["weights"], strict=True)), 10**9
        for place, category in enumerate(Category):
            five = sum(weight for kind, weight in kinds if RESULTS[kind[1]][0] is category)
            six = sum(weight for kind, weight in kinds if kind[2] == place)
            assert five / total == pytest.approx(FIVE_CARDS[category] / FIVE_CARDS.total(), 0.01)
            assert six / total == pytest.approx(SIX_CARDS[category] / SIX_CARDS.total(), 0.01)


def test_a_link_repeats_and_its_trip_can_be_put_aside_often(data, pocket):
    work = trip(STANDARD, Wager(1000), 3_000, 10)
    assert pocket(work) == pocket(work)
    instead = WorkedOut(data).instead(work)
    assert len(list(instead.function(*instead.arguments))) > 50


@pytest.mark.parametrize(
    ("work", "code"),
    [
        (trip(STANDARD, Wager(1000), 2_999, 10), "bad_bankroll"),
        (trip(OASIS, Wager(1000), 3_999, 10, "lucky"), "bad_bankroll"),
        (trip(STANDARD, Wager(1000), 3_000, 10, "lucky"), "bad_strategy"),
    ],
)
def test_it_refuses_as_the_server_does(pocket, work, code):
    with pytest.raises(RuleError) as ours:
        pocket(work)
    with pytest.raises(RuleError) as theirs:
        work.done()
    assert (ours.value.code, str(ours.value)) == (code, str(theirs.value))


def test_other_games_need_a_server(data):
    other = Rules(pays={Category.FLUSH: 6})
    for work in (study.edge(about(other)), trip(other, Wager(1000), 50_000, 10)):
        with pytest.raises(RuleError) as refused:
            WorkedOut(data).instead(work)
        assert refused.value.code == "needs_server"


def test_other_work_is_left_alone(data):
    work = Work(abs, (-7,))
    assert not needs_engine(work)
    assert WorkedOut(data).instead(work) is work


def test_it_is_small(data):
    assert len(gzip.compress(data)) < 25_000


def test_it_answers_with_the_standard_library_alone(data):
    program = """
import sys
before = set(sys.modules)
from caribbean_stud.pocket.worked_out import *
rules, pocket = Rules.preset("oasis"), WorkedOut(sys.stdin.read())
pocket.instead(Work(edge, (rules,))).done()
pocket.instead(Work(strategy_card, (rules,))).done()
pocket.instead(Work(visit, (rules, Wager(1000), 9000, 2, "optimal", rules.seed))).done()
print(*{name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    ran = subprocess.run([sys.executable, "-c", program], input=data, capture_output=True)
    assert (ran.stdout.split(), ran.stderr) == ([b"caribbean_stud"], b"")
