import json
from shlex import split

import pytest

from tests.support import run_cli

ROYAL = "AsKsQsJsTs --dealer AcKd4h3c2d"
TABLE = (
    "'A♠ K♠ Q♠ J♠ 10♠' 2h,5h,7h,9h,jh 2c-4d-6h-8s-Tc AhKh4s3d2s 7c8d9sJdQc "
    "--dealer 'Ac Kd 4h 3c 2d' --ante $10 --jackpot --meter 100,000 --fold 3"
)


def settled(arguments, **options):
    run = run_cli("settle", *split(arguments), **options)
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout


def test_a_table_is_settled_as_json_in_cents():
    result = json.loads(settled(f"{TABLE} --json"))
    assert (result["dealer_qualifies"], result["meter"]) == (True, 10_000_00)
    keys = ("seat", "category", "outcome", "prize", "net")
    assert [[seat[key] for key in keys] for seat in result["seats"]] == [
        [1, "royal_flush", "win", 100_000_00, 102_009_00],
        [2, "flush", "win", 50_00, 159_00],
        [3, "high_card", "fold", 0, -11_00],
        [4, "high_card", "push", 0, -1_00],
        [5, "high_card", "lose", 0, -31_00],
    ]


def test_a_table_is_itemised_for_people_and_no_width_cuts_an_amount():
    printed = settled(TABLE, env={"COLUMNS": "30"})
    lines = [" ".join(line.split()) for line in printed.splitlines()]
    assert "1 A♠ K♠ Q♠ J♠ 10♠ royal flush win +$10 +$2,000 +$99,999 +$102,009" in lines
    assert "from $100,000 to $10,000." in " ".join(lines)


def test_a_console_without_suit_signs_gets_letters():
    printed = settled("AsKsQsJsTs --dealer AcQdJhTc9d --ante 10", env={"PYTHONIOENCODING": "ascii"})
    assert printed.startswith("Dealer: Ac Qd Jh 10c 9d (no pair) does not qualify.")


def test_house_rules_apply(tmp_path):
    (tmp_path / "capped.toml").write_text("[limits]\nmax_ante = 1000\nmax_payout = 5000")
    result = json.loads(settled(f"{ROYAL} --ante 1,000 --rules capped.toml --json", cwd=tmp_path))
    assert result["seats"][0]["net"] == 6_000_00


@pytest.mark.parametrize(
    ("arguments", "naming"),
    [
        ("AsKsQsJs1s --dealer AcKd4h3c2d --ante 10", "Seat 1: '1s'"),
        ("AsKsQsJsTs --dealer AcKd4h3c --ante 10", "--dealer: A hand has five cards, not 4"),
        ("As Ks Qs Js Ts --dealer AcKd4h3c2d --ante 10", "Put each hand in quotes"),
        (f"2h5h7h9hTs {ROYAL} --ante 10", "Ts is given twice"),
        (f"{'2h5h7h9hJh ' * 7}{ROYAL} --ante 10", "at most seven, not 8"),
        (f"{ROYAL} --ante 12,50", "--ante: '12,50' is ambiguous"),
        (f"{ROYAL} --ante 12.50", "whole dollars"),
        (f"{ROYAL} --ante 501", "from $5 to $500"),
        (f"{ROYAL} --ante 10 --meter nan", "--meter: 'nan'"),
        (f"{ROYAL} --ante 10 --fold 2", "--fold: The only seat is 1, not 2"),
    ],
)
def test_bad_input_is_one_line_that_names_it(arguments, naming):
    run = run_cli("settle", *split(arguments), "--json")
    [line] = run.stderr.splitlines()
    assert (run.returncode, run.stdout) == (2, "")
    assert naming in line


def test_an_ante_is_given_once_or_once_for_each_seat():
    hands = "2c4d6h8sTc 2d4h6s8cTd --dealer AcQdJh9c7d --ante 10 --ante 25"
    assert [seat["net"] for seat in json.loads(settled(f"{hands} --json"))["seats"]] == [1000, 2500]
    refused = run_cli("settle", *split(hands), "--ante=5")
    assert (refused.returncode, "each of the 2 seats, not 3" in refused.stderr) == (2, True)
