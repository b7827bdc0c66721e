"""A program written against a release keeps working in every later one.

tests/data/public-surface.txt lists what has been promised. A line may be added, never removed or
changed. To add today's: python -m tests.promises.surface > tests/data/public-surface.txt

Beside it, released-surface.txt is the list of the release e882647. It is never regenerated, so a
broken promise cannot be written out of sight. It gives `undecided` no status, because no request
to that release could raise it. Each later release has its list in its own folder.
"""

from pathlib import Path

import pytest

from tests.promises.surface import surface

DATA = Path(__file__).parents[1] / "data"
# A bet is secret, and so null, only at a tournament, which no program of that release can open.
WIDENED = {"json TableSeat.ante: integer": "json TableSeat.ante: integer | null"}


def listed(name):
    return set((DATA / name).read_text("utf-8").splitlines())


@pytest.fixture(scope="module")
def today():
    return surface()


@pytest.mark.parametrize(
    "name", ["released-surface.txt", "released-1.1/surface.txt", "public-surface.txt"]
)
def test_no_promise_is_broken(today, name):
    assert sorted({WIDENED.get(line, line) for line in listed(name)} - today) == []


def test_nothing_is_promised_by_accident(today):
    assert sorted(today - listed("public-surface.txt")) == []
