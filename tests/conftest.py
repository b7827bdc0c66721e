from contextlib import ExitStack, closing

import pytest
from hypothesis import settings

from caribbean_stud.app.hosted import HostedCasino
from scripts.bundle import bundle
from tests.postgres import binaries, running_postgres
from tests.quick import is_long
from tests.support import Clock, missing

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if is_long(item.nodeid):
            item.add_marker(pytest.mark.long)


@pytest.fixture(scope="session", autouse=True)
def data_folder(tmp_path_factory):
    """No test touches the casino of whoever runs them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def postgres():
    if not binaries():
        missing("PostgreSQL", "sudo apt-get install postgresql")
    with running_postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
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
def open_casino(database, clock):
    """`open_casino(rules, deck_for=...)`, on the test's database and clock. It is closed after."""
    with ExitStack() as opened:
        yield lambda *rules, **options: opened.enter_context(
            closing(HostedCasino(database, *rules, **clock.options, **options))
        )
