"""Every later version must open a database of the first format, and finish its round.

The file is never regenerated. It was left under rules that paid a pair 2 to 1, in round 2, with a
computer player in seat 4, seat 3 sitting out, seat 2 called, and seat 1 yet to decide.
"""

import json
import shutil
from pathlib import Path
from uuid import UUID, uuid4

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, insert, select

from caribbean_stud import verify
from caribbean_stud.casino.audit import audit
from caribbean_stud.casino.storage import migrations
from caribbean_stud.casino.table.commands import Decide
from caribbean_stud.game.money import dollars
from tests.faults.acts import by_hand

FROZEN = Path(__file__).parents[1] / "data/casino-format-1.db"
TABLE = "rqxaogecftshzkghiedwzmhe"
SEAT_1 = "c4bb86c3d1c427103c344c4189eb2f1e7bd5d47e446fcec2a3d811736110e578"
SEAT_2 = "2de50472433d2e44fed8b6b8357e44cd3129903ac1d45597a242fdf11f8f2b1a"


def whose(casino, token):
    return casino.identities.identify([token])[token]


@pytest.fixture
def casino(database, open_casino, tmp_path):
    file = shutil.copy(FROZEN, tmp_path / "casino.db")
    if database.startswith("postgresql"):
        copy_rows(file, database)
    return open_casino()


def copy_rows(file, url):
    with by_hand(file) as source, by_hand(url) as target:
        config = Config(attributes={"connection": target})
        config.set_main_option("script_location", str(Path(migrations.__file__).parent))
        command.upgrade(config, "0001")
        schema = MetaData()
        schema.reflect(target, only=lambda name, _: name != "alembic_version")
        target.exec_driver_sql("DELETE FROM accounts")
        for table in schema.sorted_tables:
            target.execute(insert(table), source.execute(select(table)).mappings().all())
        for name in ("transfers", "plays"):
            target.exec_driver_sql(f"SELECT setval('{name}_id_seq', max(id)) FROM {name}")


def view(casino, token):
    player = whose(casino, token)
    snapshot = casino.look(TABLE, player)
    return json.loads(json.dumps(snapshot.view(snapshot.players[player], casino.clock.now())))


def test_it_opens_whole(casino):
    seen = view(casino, SEAT_1)
    assert (seen["you"]["name"], seen["you"]["balance"]) == ("민아", dollars(933))
    assert (seen["you"]["cards"], seen["dealer"]["cards"]) == (
        ["Qd", "Qs", "Ac", "Kd", "5h"],
        ["9c"],
    )
    assert [seat["status"] for seat in seen["seats"]] == [
        "deciding",
        "decided",
        "watching",
        "decided",
    ]
    assert (seen["settings"]["max_ante"], seen["clock"]["seconds"]) == (dollars(100), 60)
    assert (seen["meter"], seen["last_round"]["round"]) == (1_000_140, 1)
    assert casino.me(whose(casino, SEAT_1))["tables"] == [TABLE]
    assert casino.missed_rounds(whose(casino, SEAT_1)) == []
    assert verify(casino.record(TABLE, 1, whose(casino, SEAT_1))).ok
    assert audit(casino.database).ok


def test_a_command_from_before_is_still_known(casino):
    before = view(casino, SEAT_2)
    casino.command(TABLE, whose(casino, SEAT_2), Decide(id=UUID(int=1), type="call", round=2))
    assert view(casino, SEAT_2) == before


def test_its_round_is_finished_by_the_rules_that_it_began_under(casino):
    player = whose(casino, SEAT_1)
    casino.command(TABLE, player, Decide(id=uuid4(), type="call", round=2))
    seen = view(casino, SEAT_1)
    assert [seat["net"] for seat in seen["last_round"]["seats"]] == [12_400, -3_000, -500]
    assert (seen["you"]["balance"], casino.past_rounds(player, 9)["played"]) == (dollars(1_133), 2)
    assert verify(casino.record(TABLE, 2, player)).ok
    assert audit(casino.database).ok
