"""SEEDS sets how many nights are played; a failure's seed is in its test's name."""

from collections import Counter
from contextlib import closing
from functools import cache
from itertools import cycle
from random import Random

import pytest

from caribbean_stud import verify
from tests.simulation.evening import RULES
from tests.simulation.houses import SteppedHouse, StoredHouse
from tests.simulation.night import HOSTING, spend_night
from tests.simulation.test_evenings import SEEDS

EVENTFUL = {"hand_at_several_tables", "deadline", "restart", "finish"}


@pytest.mark.parametrize(
    ("seed", "database"), list(zip(SEEDS, cycle(["sqlite", "postgresql"]))), indirect=["database"]
)
def test_a_stored_room_keeps_to_the_rules(database, clock, seed, monkeypatch):
    monkeypatch.setattr("caribbean_stud.casino.audit.play.verify", cache(verify))
    random = Random(seed)
    with closing(StoredHouse(database, clock, random, RULES[0])) as house:
        happened = spend_night(house, clock, random, 150, crowd=16, hands=3)
    assert set(happened) >= EVENTFUL


@pytest.mark.parametrize("seed", SEEDS)
def test_and_so_does_its_step_alone(clock, seed):
    random, happened = Random(seed), Counter()
    for _ in range(3):
        happened += spend_night(SteppedHouse(clock, random, RULES[0]), clock, random, 400)
    assert set(happened) >= {
        *EVENTFUL,
        *HOSTING,
        *("rematch", "resume", "repeat", "leave", "out", "back_in", "skipped", "played_for_them"),
        *("other_tables", "door_closed", "tournament_running", "removed"),
    } - {"free_seat", "remove_bot"}  # which few nights have the occasion for
