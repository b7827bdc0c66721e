import json

import pytest

from tests.game.dealing import DATA
from tests.support import run_cli

HONEST = DATA / "record-format-1.json"


@pytest.fixture
def forged(tmp_path):
    record = json.loads(HONEST.read_bytes())
    record["commitment"] = "0" * 64
    record["seats"][1] |= {"outcome": "\x1b[2Jwin", "net": 100}
    (path := tmp_path / "기록.json").write_text(json.dumps(record))
    return path


def test_an_honest_record_holds():
    run = run_cli("verify", HONEST)
    assert run.returncode == 0
    assert run.stdout.startswith("The record holds")
    assert json.loads(run_cli("verify", HONEST, "--json").stdout) == {"ok": True, "mismatches": []}


def test_a_forged_record_fails_with_each_mismatch_named(forged):
    run = run_cli("verify", forged)
    assert run.returncode == 1
    assert run.stdout.splitlines() == [
        "The record does not hold.",
        "  commitment  The commitment is not the hash of the server seed.",
        r"  payouts     Seat 2: outcome should be 'win', not '\x1b[2Jwin'.",
        "  payouts     Seat 2: net should be 22400, not 100.",
    ]


def test_a_forged_record_fails_as_json_too(forged):
    run = run_cli("verify", forged, "--json")
    result = json.loads(run.stdout)
    assert (run.returncode, result["ok"]) == (1, False)
    assert [each["check"] for each in result["mismatches"]] == ["commitment", "payouts", "payouts"]


def test_a_file_that_is_no_record_is_bad_input_and_not_a_failed_check(tmp_path):
    (path := tmp_path / "page.json").write_text("<!doctype html>")
    run = run_cli("verify", path, "--json")
    assert (run.returncode, run.stdout) == (2, "")
    assert run.stderr.startswith(f"{path}: This is not JSON")
