"""`backup`, `restore` and `players`, beside a real server on the default database."""

import json
import signal
import sqlite3
from contextlib import closing

import pytest

from caribbean_stud.casino.storage.folders import usual_database
from caribbean_stud.cli.printing import progress
from tests.faults.servers import Client, gather, starting_servers
from tests.promises import released
from tests.support import run_cli


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    with starting_servers(tmp_path) as start:
        yield lambda **how: start(usual_database(), **how)


def test_an_evening_is_backed_up_in_mid_hand_and_brought_back(start, tmp_path):
    assert "There is no database" in run_cli("backup", "evening.db", cwd=tmp_path).stderr
    server = start()
    [player] = gather(server.url)
    player.send("bet")
    saved = run_cli("backup", "evening.db", cwd=tmp_path)
    assert f"1 player, 1 table and 0 rounds to {tmp_path / 'evening.db'}" in saved.stdout
    assert (saved.returncode, "The books are right." in saved.stdout) == (0, True)
    early = run_cli("restore", tmp_path / "evening.db")
    assert (early.returncode, "server is using" in early.stderr) == (2, True)
    player.send("fold")
    server.kill()
    assert "Refunded 1 open round." in run_cli("restore", tmp_path / "evening.db").stdout
    player.url = start().url
    assert player.balance == 100_000


def test_the_operator_lets_a_player_back_in(start):
    [player] = gather(start().url)
    player.request("PATCH", "/api/me", {"name": "[bold]민아"})
    player.send("bet")
    [listed] = json.loads(run_cli("players", "--json").stdout)["players"]
    assert (listed["name"], listed["chips"]) == ("[bold]민아", 100_000)
    assert f"$1,000  {listed['name']}" in run_cli("players").stdout
    link = json.loads(run_cli("players", "--link", listed["id"].upper(), "--json").stdout)
    assert link["path"] == f"/move#{link['token']}"
    claimed = Client(player.url).request("POST", "/api/me/claim", {"token": link["token"]})
    assert claimed.json()["name"] == listed["name"]
    assert run_cli("players", "--link", "nobody").returncode == 2


def test_a_closed_terminal_leaves_the_evening_in_one_file(start):
    server = start(fresh=True)
    gather(server.url)
    server.process.send_signal(signal.SIGHUP)
    assert server.process.wait(60) == 0
    assert list(usual_database().parent.glob("*-wal")) == []
    with closing(sqlite3.connect(usual_database())) as db:
        assert db.execute("SELECT count(*) FROM players").fetchone() == (1,)


def test_a_server_says_where_it_backed_up_before_migrating(start):
    usual_database().parent.mkdir(parents=True)
    released.restore(str(usual_database()))
    assert (server := start()).url
    [kept] = usual_database().parent.glob("casino-before-upgrade-*")
    assert str(kept) in server.log


def test_only_long_work_shows_its_progress(monkeypatch, capsys, clock):
    monkeypatch.setattr(progress.time, "monotonic", clock)
    say = progress.progress_lines()
    for part in (0.25, 0.5, 0.75):
        clock.advance(1)
        say("Copying", part)
    assert capsys.readouterr().err == "Copying: 50%\n"
