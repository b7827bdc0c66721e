"""The migration is all or nothing: killed part-way, it leaves the database as the release did."""

import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.postgres import binaries
from tests.promises import released
from tests.support import run_cli

pytestmark = pytest.mark.long


@pytest.fixture(params=["sqlite", "postgresql"])
def restored(request, tmp_path):
    """`restored(name)` is another copy of the released database."""

    def restored(name):
        if request.param == "sqlite":
            database = str(tmp_path / name)
        else:
            database = request.getfixturevalue("postgres").new_database()
        released.restore(database)
        return database

    return restored


def upgrade(*arguments):
    command = [sys.executable, "-m", "tests.promises.upgrade", *map(str, arguments)]
    root = Path(__file__).parents[2]
    return subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=600)


def dump(database):
    """The schema and every row."""
    if not database.startswith("postgresql"):
        with closing(sqlite3.connect(database)) as db:
            return list(db.iterdump())
    text = subprocess.check_output([binaries() / "pg_dump", database], encoding="utf-8")
    # pg_dump guards each dump with a new random key, which is no part of the database.
    return [
        line for line in text.splitlines() if not line.startswith((r"\restrict", r"\unrestrict"))
    ]


def test_a_killed_migration_changes_nothing_and_can_be_run_again(restored):
    rehearsal = restored("rehearsal.db")
    dry = upgrade(rehearsal)
    assert dry.returncode == 0, dry.stderr
    changes = [
        n for n, word in enumerate(dry.stdout.split()) if word in {"CREATE", "ALTER", "DROP"}
    ]
    # Just after the first change, in the middle, and on both sides of the last.
    points = {changes[0] + 1, changes[len(changes) // 2], changes[-1], changes[-1] + 1}

    database = restored("casino.db")
    before = dump(database)
    assert dump(rehearsal) != before
    for point in sorted(points):
        assert upgrade(database, point).returncode == -signal.SIGKILL
        assert dump(database) == before, f"killed before statement {point}"

    again = upgrade(database)
    assert again.returncode == 0, again.stderr
    audit = run_cli("audit", "--database", database)
    assert audit.returncode == 0, audit.stdout + audit.stderr
