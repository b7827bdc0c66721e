"""A full disk, or a database that goes away: a 503 that changes nothing, and then recovery."""

import sys
from contextlib import closing, contextmanager

import psutil
import pytest
from sqlalchemy import event, text

from caribbean_stud.app.hosted import HostedCasino
from tests.faults.acts import audited, by_hand, contents
from tests.faults.servers import gather
from tests.postgres import PASSWORD, running_postgres
from tests.server.clients import pushed
from tests.support import eventually, serving


def assert_unavailable(answer):
    assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")
    assert answer.headers["Retry-After"]


def until_answered(client, command):
    """Send it again, as a 503 asks."""
    eventually(lambda: client.post(command).status_code != 503)
    return client.post(command).raise_for_status().json()


def settles_after(outage, url, database):
    """A fold that would settle the round meets the outage, and is sent again once it is over."""
    [player] = gather(url)
    dealt, fold = player.send("bet", jackpot=True), player.command("fold")
    before = contents(database)
    with player.watch() as socket:
        with outage(player):
            for _ in range(3):
                assert_unavailable(player.post(fold))
        assert contents(database) == before
        assert until_answered(player, fold)["you"]["balance"] == 100_000 - 1100
        pushed(socket, lambda view: view["round"] == 2)
    eventually(lambda: player.request("GET", "/healthz").status_code == 200)
    assert set(player.record(1)["seats"][0]["cards"]) == set(dealt["you"]["cards"])
    assert audited(database).findings == ()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
def test_a_server_that_can_write_no_more_to_any_file(tmp_path, start_server):
    server = start_server(database := str(tmp_path / "casino.db"))
    process = psutil.Process(server.process.pid)

    @contextmanager
    def no_room(player):
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
        yield
        assert player.view["phase"] == "deciding"  # reading goes on
        assert_unavailable(player.request("GET", "/healthz"))
        process.rlimit(psutil.RLIMIT_FSIZE, usual)

    settles_after(no_room, server.url, database)


def test_an_sqlite_file_that_fills_up_in_the_middle_of_play(tmp_path, caplog):
    casino, pages = HostedCasino(database := tmp_path / "casino.db"), 40

    @event.listens_for(casino.database.writer, "checkout")
    def set_disk_size(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {pages}")

    with closing(casino), serving(casino) as url:
        [player] = gather(url)
        for type in ["bet", "fold"] * 90:
            version, command = player.view["version"], player.command(type)
            if (answer := player.post(command)).status_code != 200:
                break
        assert_unavailable(answer)
        assert "database or disk is full" in caplog.text
        assert version > 2
        assert player.view["version"] == version
        assert_unavailable(player.request("GET", "/healthz"))
        pages = 1000
        eventually(lambda: player.request("GET", "/healthz").status_code == 200)
        assert player.post(command).json()["version"] == version + 1
    assert audited(database).findings == ()


def test_a_postgresql_whose_disk_is_full(postgres, start_server):
    server = start_server(database := postgres.new_database())

    @contextmanager
    def no_room(player):
        with by_hand(database) as db:
            db.execute(
                text(
                    "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql "
                    "AS 'BEGIN RAISE disk_full; END'; "
                    "CREATE TRIGGER no_room AFTER INSERT ON rounds EXECUTE FUNCTION no_room()"
                )
            )
        yield
        with by_hand(database) as db:
            db.execute(text("DROP FUNCTION no_room CASCADE"))

    settles_after(no_room, server.url, database)
    assert "disk_full" in server.log


@pytest.mark.usefixtures("postgres")  # for its check that there is one to start
def test_a_postgresql_that_crashes_and_comes_back(start_server):
    with running_postgres() as postgres:
        server = start_server(database := postgres.new_database())

        @contextmanager
        def gone(player):
            postgres.stop()
            try:
                yield
                for path in ("/healthz", "/api/me", f"/api/tables/{player.table}"):
                    assert_unavailable(player.request("GET", path))
            finally:
                postgres.start()

        settles_after(gone, server.url, database)

        # Its clocks run again too.
        waiting, _ = gather(server.url, server.url)
        waiting.send("configure", betting_seconds=5)
        with waiting.watch() as socket:
            waiting.send("bet")
            pushed(socket, lambda view: view["phase"] == "deciding")
    assert "Cannot use the database" in server.log
    assert "Traceback" not in server.log
    assert PASSWORD not in server.log
