"""SEEDS sets how many evenings are played; a failure's seed is in its test's name."""

import os
from contextlib import closing
from functools import cache
from itertools import cycle
from random import Random

import pytest

from caribbean_stud import verify
from tests.simulation.evening import RULES, Evening
from tests.simulation.houses import SteppedHouse, StoredHouse

SEEDS = range(int(os.environ.get("SEEDS", 2)))
EVENTFUL = {"automatic", "deadline", "leave", "repeat", "restart"}


def play(house, clock, random, steps):
    evening = Evening(house, clock, random, hurry=25)
    for _ in range(steps):
        evening.step()
    evening.go_home()
    return evening.happened


@pytest.mark.parametrize(
    ("seed", "database"), list(zip(SEEDS, cycle(["sqlite", "postgresql"]))), indirect=["database"]
)
def test_the_books_are_right_after_every_step(database, clock, seed, monkeypatch):
    # Every audit replays every record, and the same text always replays alike.
    monkeypatch.setattr("caribbean_stud.casino.audit.play.verify", cache(verify))
    random = Random(seed)
    with closing(StoredHouse(database, clock, random, RULES[0])) as house:
        happened = play(house, clock, random, 300)
    assert happened["round"] >= 10
    assert set(happened) >= EVENTFUL


@pytest.mark.parametrize("seed", SEEDS)
def test_and_on_the_step_alone(clock, seed):
    random = Random(seed)
    happened = play(SteppedHouse(clock, random, RULES[0]), clock, random, 6_000)
    assert happened["round"] >= 300
    assert set(happened) >= {
        *EVENTFUL,
        "swap",
        "bonus",
        "refund",
        "top_up",
        "prize",
        "insufficient_funds",
        "still_playing",
        *("start", "finish", "rematch", "forced_bet", "pause", "resume", "remove_player"),
        "readmit",
    }
