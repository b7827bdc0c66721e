"""A printed figure says no more than it knows."""

import json
from decimal import Decimal, localcontext
from fractions import Fraction
from shlex import split

import pytest

from caribbean_stud import Rules
from caribbean_stud.cli.printing.tables import percent
from caribbean_stud.odds import advise, analyze
from tests.support import run_cli

HUGE = "[pays]\npair = 1_000_000_000_000_000"


@pytest.mark.parametrize(
    "command",
    [
        "odds",
        "advise AKJ83 --up 3 --jackpot",
        "simulate --bankroll 500 --hands 5 --trips 10 --jackpot",
        "settle AsKsQsJsTs --dealer AcKd4h3c2d --ante 10 --jackpot",
    ],
)
def test_a_meter_below_its_seed_is_answered_and_remarked_on(command):
    run = run_cli(*split(command), "--meter", "9,999", "--json")
    assert json.loads(run.stdout)
    assert "$9,999 is below its seed" in run.stderr


def test_a_trip_says_when_the_table_would_refuse_its_ante():
    trip = split("simulate --bankroll 500 --hands 5 --trips 10 --jackpot --meter 10,000 --json")
    low, taken = run_cli(*trip, "--ante=4"), run_cli(*trip, "--ante=5")
    assert json.loads(low.stdout)["ante"] == 400
    assert "refuse this bet of $4. The ante must be from $5 to $500." in low.stderr
    assert taken.stderr == ""


def test_ranks_alone_say_when_a_flush_would_change_the_answer():
    printed = run_cli("advise", "AQJ83", "--up", "K").stdout
    assert "Fold.\nA flush would change that: call with A♣ Q♣ J♣ 8♣ 3♣ (flush)" in printed
    assert json.loads(run_cli("advise", "AQJ83", "--up", "K", "--json").stdout)["flush_matters"]
    for hand in ("AKQJ3", "22345", "Ac Qd Jh 8c 3s"):
        assert advise(hand, "K").as_flush is None
    assert advise("AQJ83", "K", "Ac Qd Jh 8s").as_flush is None


def test_the_largest_pays_are_printed_to_their_last_digit(tmp_path):
    def decimal(value):
        return Decimal(value.numerator) / value.denominator

    (file := tmp_path / "huge.toml").write_text(HUGE)
    odds, advice = analyze(Rules.parse(HUGE)), advise("8c8dAhQh3d", "2c", rules=Rules.parse(HUGE))
    printed = run_cli("odds", "--rules", file, "--sheet", tmp_path / "a.csv").stdout
    sheet = (tmp_path / "a.csv").read_text("utf-8")
    with localcontext(prec=60):
        variance = sum(n.chance * (n.net + odds.house_edge) ** 2 for n in odds.outcomes)
        deviation = decimal(variance).sqrt()
        assert f"{decimal(odds.house_edge):,.4%}" in printed
        assert f"{decimal(-odds.house_edge):+,.6f}" in printed
        assert f"{deviation:,.5f}" in printed
        assert f"Standard deviation,{deviation:.6f}" in sheet
        call = f"{decimal(advice.call_value):+,.4f}"
    assert call in run_cli("advise", "8c8dAhQh3d", "--up=2c", "--rules", file).stdout


def test_a_float_gives_twelve_digits_and_a_fraction_all():
    assert percent(10**15 / 3, 0) == "33,333,333,333,300,000%"
    assert percent(Fraction(-(10**15), 3), 2) == "-33,333,333,333,333,333.33%"
