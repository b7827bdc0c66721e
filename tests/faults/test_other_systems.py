"""Databases as other people have set them up."""

import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from unittest.mock import patch
from uuid import uuid4

import psycopg
import pytest

from caribbean_stud import RuleError
from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.casino.storage import migrations
from caribbean_stud.server import app
from caribbean_stud.server.live.refresher import Refresher
from tests.casino.guests import Guest, party
from tests.faults.acts import audited, by_hand, play
from tests.faults.servers import gather
from tests.postgres import PASSWORD, binaries
from tests.server.clients import pushed
from tests.support import eventually, serving

MANUAL = Path(__file__).parents[2] / "docs/operations.md"


def administer(postgres, *statements):
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)


def new_name():
    return f"n{uuid4().hex}"


def in_encoding(postgres, encoding):
    name = new_name()
    administer(
        postgres, f"CREATE DATABASE {name} ENCODING {encoding} LOCALE 'C' TEMPLATE template0"
    )
    return postgres.url(name)


@pytest.mark.parametrize("loop", ["auto", "asyncio:SelectorEventLoop"])
def test_moves_are_heard_of_whatever_is_in_the_url(postgres, monkeypatch, loop):
    user = new_name()
    administer(
        postgres, f"CREATE USER {user} PASSWORD 'a b+c'", f"CREATE DATABASE {user} OWNER {user}"
    )
    url = f"postgresql://{user}:a%20b%2Bc@127.0.0.1:{postgres.port}/{user}?options=-c%20work_mem%3D8MB"

    async def never(_):
        pass

    def listening():
        with by_hand(postgres.url(user)) as db:
            asked = "SELECT query FROM pg_stat_activity WHERE datname = current_database()"
            return any(query.startswith("LISTEN") for (query,) in db.exec_driver_sql(asked))

    monkeypatch.setattr(Refresher, "sweep", never)
    monkeypatch.setitem(app.UVICORN_SETTINGS, "loop", loop)
    with (
        closing(HostedCasino(url)) as here,
        closing(HostedCasino(url)) as there,
        serving(here) as site,
    ):
        [player] = gather(site)
        eventually(listening)
        with player.watch() as socket:
            pushed(socket)
            Guest(there, player.table).send("sit")
            assert len(pushed(socket)["seats"]) == 2


def test_defaults_that_would_fail_or_lose_commands_are_overruled(postgres):
    name = (url := postgres.new_database()).rpartition("/")[2]
    administer(
        postgres,
        f"ALTER DATABASE {name} SET default_transaction_isolation = 'repeatable read'",
        f"ALTER DATABASE {name} SET synchronous_commit = off",
    )
    with closing(HostedCasino(url)) as casino, ThreadPoolExecutor(3) as pool:
        assert len(set(pool.map(casino.admit, ["Guest"] * 45))) == 45
        with casino.database.writing() as db:
            assert db.exec_driver_sql("SHOW synchronous_commit").scalar() == "local"


def test_sql_ascii_holds_any_name(postgres):
    with closing(HostedCasino(url := in_encoding(postgres, "SQL_ASCII"))) as casino:
        guest = Guest(casino, name="민아 🎲")
        assert guest.send("sit")["you"]["name"] == "민아 🎲"
        play([guest])
    assert audited(url).ok


def test_euc_kr_is_refused_for_a_new_casino_and_an_old_one_plays_on(postgres):
    with pytest.raises(RuleError, match=r"is in EUC_KR.*--encoding UTF8"):
        HostedCasino(url := in_encoding(postgres, "EUC_KR"))
    with patch.object(migrations, "_require_unicode"):  # as the first release did
        HostedCasino(url).close()
    with closing(HostedCasino(url)) as casino:
        guest = Guest(casino, name="민아")
        guest.send("sit")
        assert guest.bet(seed="🎲")["you"]["name"] == "민아"
        with pytest.raises(RuleError, match="not in UTF-8") as refusal:
            casino.rename(guest.id, "🎲")
    assert refusal.value.code == "bad_name"


def test_the_manuals_createdb_works_and_a_plain_one_is_explained(postgres):
    administer(postgres, "CREATE USER dealer PASSWORD 'cards'", "CREATE DATABASE plain")
    [command] = re.findall(r"^createdb (.*)", MANUAL.read_text("utf-8"), re.M)
    where = {"PGHOST": "127.0.0.1", "PGPORT": str(postgres.port), "PGUSER": "casino"}
    createdb = [binaries() / "createdb", *shlex.split(command, comments=True)]
    subprocess.run(createdb, env={**where, "PGPASSWORD": PASSWORD}, check=True)
    url = f"postgresql://dealer:cards@127.0.0.1:{postgres.port}"
    HostedCasino(f"{url}/casino").close()
    with pytest.raises(RuleError, match=r"permission denied.*createdb --owner"):
        HostedCasino(f"{url}/plain")


def test_a_backup_in_a_read_only_folder_is_audited(tmp_path):
    with closing(HostedCasino(backup := tmp_path / "백업 #1?" / "casino.db")) as casino:
        play(party(casino, 2))
    backup.chmod(0o400)
    backup.parent.chmod(0o500)
    before = set(backup.parent.iterdir())
    mortal = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    audit = [sys.executable, "-m", "caribbean_stud", "audit", f"--database={backup}"]
    done = subprocess.run([*mortal, *audit], capture_output=True, text=True)
    assert (done.returncode, done.stderr, "1 round" in done.stdout) == (0, "", True)
    assert set(backup.parent.iterdir()) == before


def test_sqlite_is_told_to_sync_past_a_macs_drive_cache(tmp_path):
    with closing(HostedCasino(tmp_path / "casino.db")) as casino, casino.database.writing() as db:
        assert db.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
