"""`serve`: starting, stopping, and each way of failing to start."""

import os
import signal
import socket
import sys

import pytest

from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.cli.printing.server import show_opening
from caribbean_stud.server import network
from tests.faults.servers import Client, starting_servers
from tests.postgres import PASSWORD, free_port
from tests.support import run_cli

pytestmark = pytest.mark.long


@pytest.fixture
def start_server(tmp_path):
    with starting_servers(tmp_path) as start:
        yield start


def one_line(*options, **how):
    """What `serve` says as it refuses to start."""
    ran = run_cli("serve", "--no-browser", *options, **how)
    assert (ran.returncode, ran.stdout, ran.stderr.count("\n")) == (2, "", 1), ran.stderr
    return ran.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_it_stops_in_one_line_and_the_game_is_there_after_a_restart(start_server, tmp_path, stop):
    server = start_server(tmp_path / "casino.db", fresh=True)
    client = Client(server.url)
    client.send("sit")
    dealt, opening = client.send("bet", jackpot=True), server.log
    with client.watch() as socket:
        socket.recv(timeout=60)
        server.process.send_signal(stop)
        assert server.process.wait(60) == 0
    assert server.log.removeprefix(opening) == "Stopped. Every chip is saved.\n"
    assert not (tmp_path / "casino.db-wal").exists()
    client.url = start_server(tmp_path / "casino.db").url
    assert client.view == dealt


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder is set by XDG_DATA_HOME")
def test_the_database_is_made_in_the_data_folder_whose_path_is_printed(
    start_server, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "자료"))
    server, expected = start_server(""), tmp_path / "자료/caribbean-stud/casino.db"
    assert server.url.startswith("http://127.0.0.1:")
    assert f"kept in {expected}\n" in server.log
    assert expected.stat().st_mode & 0o077 == 0


def test_it_serves_the_rules_in_a_file(start_server, tmp_path):
    (tmp_path / "house.toml").write_text('[pays]\n"Full House" = "8 to 1"\n')
    server = start_server(tmp_path / "casino.db", "--rules", str(tmp_path / "house.toml"))
    assert Client(server.url).view["rules"]["pays"]["full_house"] == 8


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = one_line(f"--port={port}", f"--database={tmp_path}/casino.db")
    assert f"Port {port} is in use" in said


def test_a_folder_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write to" in one_line("--port=0", f"--database={tmp_path}/file/casino.db")
    assert "is a folder" in one_line("--port=0", f"--database={tmp_path}")


def test_a_database_that_cannot_be_reached():
    said = one_line("--port=0", f"--database=postgresql://me:secret@127.0.0.1:{free_port()}/casino")
    assert ("Connection refused" in said, "secret" in said) == (True, False)


def test_a_wrong_password(postgres):
    said = one_line("--port=0", f"--database={postgres.url('postgres').replace(PASSWORD, 'xyzzy')}")
    assert ("password authentication failed" in said, "xyzzy" in said) == (True, False)


def test_the_password_may_come_from_the_environment(postgres, start_server, monkeypatch):
    monkeypatch.setenv("PGPASSWORD", PASSWORD)
    server = start_server(postgres.new_database().replace(f":{PASSWORD}", ""))
    assert Client(server.url).balance == 100_000


def test_a_missing_extra(tmp_path):
    (tmp_path / "psycopg.py").write_text("raise ImportError")
    url = f"postgresql://me@127.0.0.1:{free_port()}/casino"
    said = one_line("--port=0", f"--database={url}", env={"PYTHONPATH": os.fspath(tmp_path)})
    assert 'pip install ".[postgres]"' in said


def test_the_invitation_gives_each_address_and_a_qr_code(capsys, tmp_path):
    (casino := HostedCasino(tmp_path / "casino.db")).close()
    show_opening(
        "http://127.0.0.1:8000/",
        casino,
        ["http://192.0.2.7:8000/", "http://198.51.100.7:8000/"],
    )
    _, _, first, *code, _ = capsys.readouterr().out.splitlines()
    assert first.endswith("join at http://192.0.2.7:8000/ or http://198.51.100.7:8000/")
    assert (len(code), len(code[0])) == (17, 33)  # 25 modules and their margin, two rows a line


def test_the_home_network_comes_before_bridges(monkeypatch):
    addresses = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.5",
        "wl": "192.168.0.9",
    }
    adapters = [
        network.ifaddr.Adapter(name, name, [network.ifaddr.IP(address, 24, name)])
        for name, address in addresses.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.lan_addresses() == ["192.168.0.9", "10.0.0.5", "172.17.0.1"]


def test_and_before_the_virtual_adapters_of_windows(monkeypatch):
    addresses = {
        "Hyper-V Virtual Ethernet Adapter": "172.20.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "VMware Virtual Ethernet Adapter for VMnet8": "192.168.12.1",
        "Intel(R) Wi-Fi 6 AX201 160MHz": "172.30.1.7",
    }
    adapters = [
        network.ifaddr.Adapter("{GUID}", name, [network.ifaddr.IP(address, 24, name)])
        for name, address in addresses.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    first, *others = network.lan_addresses()
    assert (first, len(others)) == ("172.30.1.7", 3)
