import pytest

from tests.faults.servers import starting_servers


@pytest.fixture
def start_server(tmp_path):
    with starting_servers(tmp_path) as start:
        yield start
