import json

import pytest
from sqlalchemy import text

from tests.casino.guests import party
from tests.faults.acts import by_hand, play
from tests.postgres import PASSWORD
from tests.support import run_cli


@pytest.fixture
def running(open_casino):
    """A casino that stays open, with one round played."""
    play(party(open_casino(), 2))


def test_it_says_what_it_checked_beside_a_running_casino(database, running):
    run = run_cli("audit", "--database", database)
    checked, verdict = run.stdout.splitlines()
    assert (run.returncode, run.stderr, verdict) == (0, "", "The books are right.")
    assert checked.startswith("Checked 6 accounts, ")
    assert checked.endswith(" transfers, 1 table and 1 round.")


def test_it_names_what_disagrees_and_fails(database, running):
    with by_hand(database) as db:
        db.execute(text("INSERT INTO accounts (id, balance) VALUES (:id, 250)"), {"id": "\x1b[2J"})
    message = "holds $2.50, but its transfers come to $0."

    run = run_cli("audit", "--database", database)
    assert run.returncode == 1
    assert run.stdout.splitlines()[1:] == [
        "The books are wrong.",
        rf"  balance   \x1b[2J {message}",
    ]

    run = run_cli("audit", "--database", database, "--json")
    found = json.loads(run.stdout)
    assert (run.returncode, found["ok"], found["rounds"], found["disagreements"]) == (
        1,
        False,
        1,
        1,
    )
    assert found["findings"] == [{"check": "balance", "message": f"\x1b[2J {message}"}]


@pytest.mark.parametrize(
    ("contents", "named"),
    [(None, "There is no database"), (b"", "is empty"), (b"a letter" * 99, "not a database")],
)
def test_what_is_not_a_casino_is_refused_and_left_as_it_was(tmp_path, contents, named):
    path = tmp_path / "casino.db"
    if contents is not None:
        path.write_bytes(contents)
    run = run_cli("audit", "--database", path)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert named in run.stderr
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [contents] * (contents is not None)


def test_a_database_that_will_not_answer_is_named_without_its_password(postgres):
    run = run_cli("audit", "--database", postgres.url("nowhere"))
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert f"postgresql://casino@127.0.0.1:{postgres.port}/nowhere" in run.stderr
    assert PASSWORD not in run.stderr
