"""Every later version opens what the release left, finishes its round, and audits clean."""

import json
from uuid import uuid4

import httpx2
import pytest

from caribbean_stud import Rules, verify
from tests.promises import released
from tests.support import run_cli, serving

ANSWERS = released.read("answers.json")
TABLE = f"/api/tables/{ANSWERS['table']}"
RULES = released.FOLDER / "rules.toml"


def cut_to(old, new):
    """`new` without the keys that `old` lacks, since a later version may add some."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: cut_to(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(cut_to, old, new))
    return new


def assert_kept(old, new):
    assert cut_to(old, new) == old


def assert_audits_clean(database, rounds):
    done = run_cli("audit", "--database", database, "--json")
    assert done.returncode == 0, done.stdout + done.stderr
    assert_kept({"ok": True, "rounds": rounds}, json.loads(done.stdout))


@pytest.fixture
def ask(database, open_casino, clock):
    """`ask(guest, path)` gets from a server on the released database; with a body, it posts."""
    released.restore(database)
    clock.time = ANSWERS["time"]
    with (
        serving(open_casino(Rules.parse(RULES.read_bytes()))) as url,
        httpx2.Client(base_url=url, trust_env=False, timeout=60) as http,
    ):

        def ask(guest, path, **body):
            cookie = {"Cookie": f"caribbean_stud={guest['token']}"}
            answer = http.request(
                "POST" if body else "GET", path, json=body or None, headers=cookie
            )
            return answer.raise_for_status().json()

        yield ask


def test_the_database_opens_whole(ask, database):
    for guest in ANSWERS["guests"]:
        assert_kept(guest["view"], ask(guest, TABLE))
        assert_kept(guest["history"], ask(guest, "/api/me/history"))
        assert_kept(guest["standings"], ask(guest, f"{TABLE}/standings"))
    assert_audits_clean(database, rounds=2)


def test_its_round_ends_as_it_did_in_the_release(ask, database):
    guests = ANSWERS["guests"]
    ask(guests[0], f"{TABLE}/commands", id=str(uuid4()), type="call", round=3)
    assert [ask(guest, "/api/me")["balance"] for guest in guests] == ANSWERS["balances_after"]
    records = {round: ask(guests[0], f"{TABLE}/rounds/{round}") for round in (1, 2, 3)}
    for round, record in records.items():
        assert verify(json.dumps(record)).ok
        # A round that is settled today may be written in a later format.
        kept = released.read(f"round-{round}.json")
        assert_kept({key: kept[key] for key in kept if round < 3 or key != "format"}, record)
    assert_audits_clean(database, rounds=3)


@pytest.mark.parametrize("round", [1, 2, 3])
def test_a_record_verifies(round):
    assert verify((released.FOLDER / f"round-{round}.json").read_text("utf-8")).ok


def test_the_rules_file_means_what_it_meant():
    assert_kept(ANSWERS["rules"], json.loads(run_cli("rules", "--rules", RULES, "--json").stdout))
