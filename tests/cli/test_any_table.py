"""Each command, under the presets and under every rule at once."""

import json

import pytest

from caribbean_stud.game.rules import PRESETS, preset_file
from tests.support import run_cli


@pytest.fixture
def everything(tmp_path):
    file = tmp_path / "everything.toml"
    file.write_text(preset_file("won") + '[bonus]\nmin_bet = "1천"\n[swap]\n', "utf-8")
    return file


def answer(*arguments):
    done = run_cli(*arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_the_presets_are_listed_and_a_file_of_the_same_name_comes_first(tmp_path):
    listed = run_cli("rules", "--list").stdout.splitlines()
    assert [line.split()[0] for line in listed] == list(PRESETS)
    assert answer("rules", "--rules", "won")["currency"] == "KRW"
    (tmp_path / "won").write_text('currency = "JPY"')
    assert '"JPY"' in run_cli("rules", "--rules", "won", cwd=tmp_path).stdout
    mistyped = run_cli("rules", "--rules", "oasys")
    assert (mistyped.returncode, "oasis" in mistyped.stderr) == (2, True)


def test_odds_of_oasis_poker():
    odds = answer("odds", "--rules", "oasis")
    lost, cases = map(int, odds["house_edge_exact"].split("/"))
    assert lost * 837_195_681_722_400 == cases * 8_683_003_637_268
    assert (f"{odds['swap_rate']:.2%}", odds["bonus"]) == ("8.40%", None)


def test_odds_of_the_bonus_and_of_no_jackpot(tmp_path):
    file = tmp_path / "rules.toml"
    file.write_text("[limits]\nmin_ante = 25\n[jackpot]\nenabled = false\n[bonus]")
    odds = answer("odds", "--rules", file)
    assert (odds["ante"], odds["jackpot"], odds["swap_rate"]) == (2_500, None, 0)
    assert odds["bonus"]["return_exact"] == "136879/149695"
    printed = run_cli("odds", "--rules", file).stdout
    assert ("returns 91.44%" in printed, "ackpot" in printed) == (True, False)


def test_advice_before_and_after_a_swap():
    before = answer("advise", "As Ks Qs Js 2d", "--up", "3c", "--rules", "oasis")
    assert (before["decision"], before["swap"], len(before["swaps"])) == ("swap", "2d", 5)
    assert before["swaps"]["2d"]["value"] == pytest.approx(19_117_215 / 6_853_770)
    after = answer(
        "advise", "As Ks Qs Js 5d", "--up", "3c", "--rules", "oasis", "--discarded", "2d"
    )
    assert (after["swap"], after["swaps"], after["dealer_hands"]) == (None, {}, 148_995)


def test_settle_takes_a_bonus_and_a_swap_for_each_seat(everything):
    asked = ["settle", "5c 6d 7h 8s Kh", "2h 5h 9h Jh Qc", "--dealer", "Ac Kd 4h 3c 9d"]
    asked += ["--rules", everything, "--ante", "1만", "--bonus", "2000원", "--bonus", "0"]
    asked += ["--fold", "1", "--swap", "Qc Qh"]
    seats = answer(*asked)["seats"]
    assert [(seat["bonus_net"], seat["fee"], seat["net"]) for seat in seats] == [
        (20_000, 0, 10_000),
        (0, 10_000, 100_000),
    ]
    assert "+₩100,000" in run_cli(*asked).stdout


def test_simulate_prints_in_the_tables_currency(everything):
    trip = ["--bankroll", "50만", "--hands", "50", "--trips", "200", "--bonus", "1000", "--jackpot"]
    for options in (trip, ["--rounds", "1000", "--bonus", "1000", "--jackpot"]):
        printed = run_cli("simulate", "--rules", everything, "--seed", "1", *options).stdout
        assert ("₩5,000" in printed, "$" in printed) == (True, False)


def test_the_practice_table_swaps_on_a_second_press(everything):
    keys = "bonus\ndeal\nhint\n5\n5\nhint\nfold\nquit\n"
    printed = run_cli("play", "--rules", everything, "--seed", "1", input=keys).stdout
    assert printed.count("Swaps: ") == printed.count("You swap ") == 1
    assert "again to swap" in printed
    assert "(ante -₩5,000, 5+1 +₩7,000, swap -₩5,000)" in printed
    assert "(three of a kind)" in printed.partition("5+1 bonus: ")[2]
    assert "$" not in printed
