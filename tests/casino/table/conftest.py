"""A table's rules need no particular database, so they are tried in memory and on one."""

import pytest

from caribbean_stud.app.casino import Casino
from caribbean_stud.casino.memory import Memory


@pytest.fixture(params=["memory", "sqlite"])
def database(request, tmp_path):
    return None if request.param == "memory" else str(tmp_path / "casino.db")


@pytest.fixture
def open_casino(open_casino, database, clock):
    memory = Memory()

    def in_memory(*rules, **options):
        return Casino(memory, *rules, **clock.options, **options)

    return open_casino if database else in_memory
