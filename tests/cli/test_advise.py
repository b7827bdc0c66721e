import json
import shutil
from pathlib import Path
from shlex import split

import pytest

import caribbean_stud
from tests.support import run_cli

CLOSE_CALL = "'As Kd Jh 8c 3s' --up 3d"


def advised(arguments, **options):
    run = run_cli("advise", *split(arguments), **options)
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_the_advice_as_json():
    advice = json.loads(advised(f"{CLOSE_CALL} --json"))
    assert (advice["decision"], advice["dealer_hands"]) == ("call", 163_185)
    assert (advice["call_value"], advice["fold_value"]) == (-136_252 / 163_185, -1)
    assert advice["call_value_exact"] == "-5924/7095"
    assert advice["chances"] == {name: n / 163_185 for name, n in advice["outcomes"].items()}


def test_cards_need_no_quotes_and_options_add_up():
    typed = advised("a♠ KD jh 8c 3s --up 3d --up 10d --seen 2c --seen 2d,2h")
    assert typed == advised("'As Kd Jh 8c 3s' --up '3d Td' --seen '2c 2d 2h'")
    assert "Out of the deck: 2♣ 2♦ 2♥" in typed


def test_people_are_told_the_decision_and_the_prize_at_stake(tmp_path):
    (rules := tmp_path / "house.toml").write_text("[jackpot.prizes]\nflush = 60")
    shown = advised(f"2h5h7h9hJh --up KcKdKs3c3d --jackpot --ante $25 --rules {rules}")
    lines = [" ".join(line.split()) for line in shown.splitlines()]
    assert {"Call.", "Call -3.0000 -$75", "Fold -1.0000 -$25", "Dealer wins 1 100.00%"} < {*lines}
    assert "jackpot prize of $60." in shown


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("'As Kd Jh 8c 3s' --up As", "As is given twice"),
        ("'As Kd Jh 8c 3s' --up Qx", "--up: 'Qx' is not a card"),
        ("'As Kd Jh 8c' --up 3d", "five cards, not 4"),
        (f"{CLOSE_CALL} --meter 5000", "only with --jackpot"),
        (f"{CLOSE_CALL} --ante 0", "at least $0.01"),
    ],
)
def test_bad_input_is_one_line_and_status_2(arguments, words):
    run = run_cli("advise", *split(arguments))
    [line] = run.stderr.splitlines()
    assert (run.returncode, run.stdout) == (2, "")
    assert words in line


def test_only_the_first_run_compiles_and_says_so_even_from_a_read_only_install(tmp_path):
    copy = tmp_path / "caribbean_stud"
    unwanted = shutil.ignore_patterns("__pycache__", "static")
    shutil.copytree(Path(caribbean_stud.__file__).parent, copy, ignore=unwanted)
    (copy / "odds" / "__pycache__").touch()  # a file, which stops root as well
    home = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path), "NUMBA_CACHE_DIR": ""}
    first, second = (
        run_cli("advise", *split(CLOSE_CALL), "--json", cwd=tmp_path, env=home) for _ in range(2)
    )
    assert first.stderr.count("Compiling") == 1
    assert (second.stderr, second.stdout) == ("", first.stdout)
    assert json.loads(first.stdout)["decision"] == "call"
