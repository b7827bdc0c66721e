import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from shlex import split

import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_stud import RuleError
from caribbean_stud.game.counts import parse_count
from caribbean_stud.odds import simulate, simulate_trip
from tests.support import run_cli

TRIP = "--bankroll $1,000 --ante $25 --hands 100 --seed 7"


def printed(arguments, **options):
    run = run_cli("simulate", *split(arguments), **options)
    assert run.returncode == 0, run.stderr
    return run.stdout


@pytest.mark.parametrize(
    "typed",
    [
        *("1000000", "1,000,000", "1_000_000", "1 000 000", "１，０００，０００", " 1000000 "),
        *("1e6", "1E+06", "0.1e7", "10^6", "10**6", "1M", "1000k", "1 million"),
    ],
)
def test_a_count_is_read_as_people_type_it(typed):
    assert parse_count(typed) == 10**6


@pytest.mark.parametrize(
    "typed", ["", "1.000", "1,00", "1.5", "1.25e1", "-5", "1e-3", "1e999999", "inf", "5x", "$5"]
)
def test_a_count_is_never_guessed(typed):
    with pytest.raises(RuleError, match="is not a count"):
        parse_count(typed)


@pytest.mark.parametrize("length", ["--hours 1.5", "--hands '90 min'"])
def test_a_trips_length_may_be_a_time(length):
    assert "Hands: 75." in printed(f"--bankroll 1.125k --trips 10 {length}")


@given(st.text("0159.,_ eEkM^*+-") | st.text())
def test_any_text_is_a_count_or_a_refusal(typed):
    try:
        count = parse_count(typed)
    except RuleError:
        return
    assert (type(count), count >= 0) == (int, True)
    with suppress(InvalidOperation):  # where Python reads it too, the two agree
        assert count == Decimal(typed.replace(",", ""))


@given(st.integers(0, 10**12))
def test_any_count_is_read_back_however_it_is_written(count):
    thousands = f"{count // 1000}.{count % 1000:03}"
    for typed in (f"{count}", f"{count:,}", f"{count:_}", f"{thousands}k", f"{thousands}e3"):
        assert parse_count(typed) == count


def test_the_json_is_what_the_library_finds():
    found = json.loads(printed("--rounds 1e5 --seed 1 --seats 7 --strategy AKJ83 --jackpot --json"))
    run = simulate(rounds=10**5, seed=1, seats=7, strategy="akj83", jackpot=True)
    assert (found["house_edge"], found["standard_error"]) == (run.house_edge, run.standard_error)
    assert found["jackpot"]["average_meter"]["value"] == run.jackpot.average_meter.value
    assert (found["rounds"], found["seed"], found["strategy"]) == (10**5, 1, "akj83")


def test_sharing_cards_reaches_the_table():
    found = json.loads(printed("--rounds 5000 --seed 1 --seats 7 --share-cards --workers 3 --json"))
    assert (
        found["house_edge"] == simulate(rounds=5000, seed=1, seats=7, share_cards=True).house_edge
    )


def test_one_round_has_no_standard_error():
    assert json.loads(printed("--rounds 1 --jackpot --json"))["standard_error"] is None
    assert "unknown" in printed("--rounds 1 --jackpot")


def test_a_run_too_short_for_the_jackpot_says_so():
    assert "Deal at least 9,282,000 rounds" in printed(
        "--rounds 9e6 --seats 7 --jackpot", env={"COLUMNS": "200"}
    )
    assert "too rare" not in printed("--rounds 1e7 --seats 7 --jackpot")


def test_a_trip_is_sized_by_trips_or_by_rounds():
    by_trips = printed(f"{TRIP} --trips 2k --json")
    assert printed(f"{TRIP} --rounds 200,000 --json") == by_trips
    trip = simulate_trip(bankroll=100_000, ante=2_500, hands=100, trips=2_000, seed=7)
    found = json.loads(by_trips)
    assert found["house_edge"] == trip.house_edge
    assert found["trip"]["broke"]["value"] == trip.broke.value
    assert found["trip"]["percentiles"]["50"]["value"] == trip.percentiles[50].value


@pytest.mark.parametrize(
    ("name", "trips", "start"),
    [("my trip.PNG", 500, b"\x89PNG"), ("trip.svg", 1, b"<?xml"), ("trip.pdf", 20, b"%PDF")],
)
def test_a_trip_is_drawn(tmp_path, name, trips, start):
    assert "Goes broke" in printed(f"{TRIP} --trips {trips} --plot '{name}'", cwd=tmp_path)
    assert (tmp_path / name).read_bytes().startswith(start)


def test_drawing_without_the_extra_says_how_to_get_it(tmp_path):
    (tmp_path / "matplotlib.py").write_text("raise ImportError")
    run = run_cli("simulate", *split(TRIP), "--plot", "trip.png", cwd=tmp_path, fresh=True)
    assert (run.returncode, run.stdout) == (2, "")
    assert 'pip install ".[plot]"' in run.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--rounds 1e30", "from 1 to 10,000,000,000,000"),
        ("--rounds lots", "--rounds: 'lots' is not a count"),
        (f"{TRIP} --hours 2", "--hands or --hours, not both"),
        ("--bankroll 500 --hours 1h5", "--hours: '1h5' is ambiguous"),
        ("--seats 8", "from 1 to 7"),
        ("--meter 50000", "only with --jackpot"),
        ("--bankroll 500", "--bankroll 500 --hands 200"),
        ("--plot trip.png", "--bankroll 500 --hands 200"),
        ("--bankroll 00 --hands 100", "leave out the $"),
        ("--bankroll 500 --hands 0 --rounds 10", "hands must be"),
        (f"{TRIP} --rounds 10", "below --hands"),
        (f"{TRIP} --rounds 1e6 --trips 10", "not both"),
        (f"{TRIP} --plot trip.xlsx", ".png, .svg or .pdf"),
        (f"{TRIP} --plot nowhere/trip.png", "no folder nowhere"),
    ],
)
def test_bad_input_is_one_line_and_status_2(tmp_path, arguments, words):
    run = run_cli("simulate", *split(arguments), cwd=tmp_path)
    [line] = run.stderr.splitlines()
    assert (run.returncode, run.stdout) == (2, "")
    assert words in line


def test_a_run_of_hours_shows_its_progress_and_stops_on_ctrl_c():
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "caribbean_stud", "simulate", "--rounds=1e13", "--workers=2"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # as at a prompt
    ) as run:
        os.close(terminal)

        def wait_for(words):
            shown = b""
            while words not in shown:
                shown += (more := os.read(screen, 4096))
                assert more

        try:
            wait_for(b"Dealing")
            run.send_signal(signal.SIGINT)
            assert (run.wait(60), run.stdout.read()) == (130, b"")
            wait_for(b"Interrupted.")
        finally:
            run.kill()
            os.close(screen)


def test_ctrl_c_is_not_lost_inside_a_callback_from_the_compiler():
    script = """if True:
        import ctypes, signal
        from caribbean_stud.cli.compiling import compiling

        signal.signal(signal.SIGINT, signal.default_int_handler)
        with compiling():
            ctypes.CFUNCTYPE(None)(lambda: signal.raise_signal(signal.SIGINT))()
    """
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (130, "Interrupted.\n")
