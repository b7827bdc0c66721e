import shutil
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path

import httpcore2
import pytest
from hypothesis import settings

from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.casino.storage.database import Database
from caribbean_stud.server.analyst import worker
from scripts.bundle import bundle
from tests.forks import forked_pool
from tests.postgres import binaries, running_postgres
from tests.support import Clock, missing

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

LONG_FOLDERS = ("tests/browser/", "tests/faults/", "tests/simulation/")


def pytest_itemcollected(item):
    if item.nodeid.startswith(LONG_FOLDERS) and not item.get_closest_marker("quick"):
        item.add_marker(pytest.mark.long)


def pytest_collection_modifyitems(items):
    """A browser can use two cores by itself, so none idles while the last worker finishes."""
    items.sort(key=lambda item: item.nodeid.startswith("tests/browser/"))


@pytest.fixture(scope="session", autouse=True)
def surroundings(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        # No test touches the casino of whoever runs them.
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        # Each server's analyst would import Numba, and each client read every root certificate.
        patch.setattr(worker, "ProcessPool", forked_pool)
        patch.setattr(httpcore2, "default_ssl_context", cache(httpcore2.default_ssl_context))
        yield


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """`migrated(database)` puts the schema where there is no SQLite file yet, by copying it."""
    Database.open(empty := tmp_path_factory.mktemp("empty") / "casino.db").close()

    def migrated(database):
        if not (str(database).startswith("postgresql") or Path(database).exists()):
            shutil.copy(empty, database)
        return database

    return migrated


@pytest.fixture(scope="session")
def postgres():
    if not binaries():
        missing("PostgreSQL", "sudo apt-get install postgresql")
    with running_postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.long)])
def database(request, tmp_path):
    """Where a new casino can live. A test that uses this runs on both databases."""
    if request.param == "sqlite":
        return str(tmp_path / "casino.db")
    return request.getfixturevalue("postgres").new_database()


def pytest_sessionstart():
    """No test runs on a client that is stale, or has not been built."""
    try:
        bundle()
    except SystemExit as failure:
        raise pytest.UsageError(failure) from None


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def open_casino(database, clock, migrated):
    """`open_casino(rules, deck_for=...)`, on the test's database and clock. It is closed after."""
    with ExitStack() as opened:
        yield lambda *rules, **options: opened.enter_context(
            closing(HostedCasino(migrated(database), *rules, **clock.options, **options))
        )
