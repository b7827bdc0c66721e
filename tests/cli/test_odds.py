import json
from fractions import Fraction
from shlex import split

import pytest

from tests.support import run_cli


def printed(arguments, **options):
    run = run_cli("odds", *split(arguments), **options)
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_the_standard_game_as_json():
    odds = json.loads(printed("--meter $100,000 --json"))
    edge = Fraction(1_041_372_912_372, 19_933_230_517_200)
    assert odds["deals"] == sum(line["deals"] for line in odds["outcomes"]) == 19_933_230_517_200
    assert (odds["house_edge"], odds["house_edge_exact"]) == (float(edge), str(edge))
    assert round(odds["element_of_risk"], 6) == 0.025553
    assert round(odds["standard_deviation"], 5) == 2.24295
    assert odds["jackpot"]["return"] == (598_600 + 760_000) / 2_598_960
    assert odds["jackpot"]["break_even_meter"] == 26_320_526


def test_a_rules_file_and_an_ante_change_the_edge(tmp_path):
    (tmp_path / "cap.toml").write_text("[limits]\nmax_payout = 5000")
    assert "5.2763%" in printed("--rules cap.toml --ante $100", cwd=tmp_path)


def test_the_edge_is_negative_where_the_player_is_ahead():
    assert round(json.loads(printed("--dealer-cards 3 --json"))["house_edge"], 5) == -0.11967


def test_the_strategies_are_compared_side_by_side():
    odds = json.loads(printed("--compare --strategy 'Ace King' --json"))
    assert odds["house_edge"] == odds["strategies"]["ace-king"]["house_edge"]
    rows = [line.split()[:2] for line in printed("--compare").splitlines()[3:]]
    assert rows == [[name, f"{s['house_edge']:.4%}"] for name, s in odds["strategies"].items()]
    assert len(rows) == 7


def test_the_tables_fit_80_columns_and_lose_no_digit_in_fewer():
    assert max(map(len, printed("", env={"COLUMNS": "200"}).splitlines())) <= 80
    assert "19,933,230,517,200" in printed("", env={"COLUMNS": "30"})


@pytest.mark.parametrize(
    ("prizes", "words"),
    [
        ("royal_flush = 0\nstraight_flush = 0", "No meter makes it break even."),
        ("high_card = 5\npair = 5", "breaks even at any meter"),
        ("royal_flush=0\nstraight_flush=0\nfour_of_a_kind=0\nfull_house=0\nflush=0", "no jackpot"),
    ],
)
def test_a_jackpot_without_a_break_even_meter_is_explained(tmp_path, prizes, words):
    (tmp_path / "house.toml").write_text(f"[jackpot.prizes]\n{prizes}")
    assert words in printed("--rules house.toml", cwd=tmp_path)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--strategy basic", "Choose from optimal, three-rules"),
        ("--dealer-cards 6", "one to five"),
        ("--dealer-cards 2 --strategy pair", "Only the optimal"),
        ("--dealer-cards 2 --compare", "--compare needs"),
        ("--meter 00,000", "leave out the $"),
    ],
)
def test_bad_input_is_one_line_and_status_2(arguments, words):
    run = run_cli("odds", *split(arguments))
    [line] = run.stderr.splitlines()
    assert (run.returncode, run.stdout) == (2, "")
    assert words in line


def test_a_strategys_mistakes_and_the_jackpots_long_run_as_json():
    found = json.loads(run_cli("odds", "--strategy", "pair", "--mistakes", "--json").stdout)
    mistakes, long_run = found["mistakes"], found["jackpot"]["long_run"]
    assert mistakes["cost"] == (1_090_272_101_460 - 1_041_372_912_372) / 19_933_230_517_200
    worst = mistakes["worst"][0]
    assert (worst["ranks"][:2], worst["play"], len(mistakes["worst"])) == ("AK", "fold", 20)
    advice = run_cli("advise", worst["ranks"], "--up", worst["up"], "--json").stdout
    assert json.loads(advice)["decision"] == worst["best"]
    assert (round(long_run["return"], 4), long_run["coins_between_wins"]) == (0.7154, 649_740)
