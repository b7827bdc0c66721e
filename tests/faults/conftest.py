import pytest

from tests.faults.servers import Server


@pytest.fixture
def start_server(tmp_path):
    """`start_server(database, *options)` returns at once. Each is killed after the test."""
    servers = []

    def start(database, *options):
        servers.append(Server(database, tmp_path / f"server-{len(servers)}.log", *options))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
