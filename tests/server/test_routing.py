"""The manual's nginx in front of two servers keeps each table, and each room, on one."""

from contextlib import ExitStack
from random import Random

import httpx2
import pytest

from caribbean_stud.casino.ids import new_id
from caribbean_stud.casino.tournament.room import SHARED_LETTERS
from tests.nginx import before_two, running
from tests.postgres import free_port
from tests.server.clients import Client, pushed
from tests.support import serving

PATHS = "/t/{}", "/t/{}/host", "/api/tables/{}", "/api/tables/{}/live", "/api/tournaments/{}"


@pytest.fixture
def database(tmp_path):
    return tmp_path / "casino.db"


@pytest.fixture
def site(open_casino, tmp_path):
    """A browser, and a way to stop each server by the address that `X-Server` gives for it."""
    casino, port, stops = open_casino(), free_port(), {}
    with ExitStack() as held:
        for _ in range(2):
            server = held.enter_context(ExitStack())
            stops[server.enter_context(serving(casino)).removeprefix("http://")] = server.close
        lines = before_two(port, [address.partition(":")[2] for address in stops])
        held.enter_context(running(tmp_path, f"add_header X-Server $upstream_addr always; {lines}"))
        http = httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False)
        yield held.enter_context(http), stops


def test_rooms_are_spread_over_the_servers_and_none_is_split(site):
    http, servers = site
    random, used = Random(0), set()
    for _ in range(30):
        shared = new_id(random.randbytes)[:SHARED_LETTERS]
        ids = [shared + new_id(random.randbytes)[SHARED_LETTERS:] for _ in PATHS]
        [its] = {http.get(path).headers["X-Server"] for path in map(str.format, PATHS, ids)}
        used.add(its)
    assert used == set(servers)
    assert {http.get("/healthz").headers["X-Server"] for _ in range(2)} == set(servers)


def test_a_tournament_plays_on_one_server_and_goes_on_at_the_other_when_that_stops(site):
    http, servers = site
    first = Client(http).join(tournament={}).table
    for _ in range(7):
        http.cookies.clear()
        last = Client(http).join(table=first)
    assert last.table != first
    with last.socket() as live:
        answers = http.get(first), last.send("sit"), live.response
    [its] = {answer.headers["X-Server"] for answer in answers}

    servers[its]()
    with last.socket() as live:
        assert pushed(live)["tournament"]["players"] == 8
        last.send("leave").raise_for_status()
        pushed(live, lambda view: view["tournament"]["players"] == 7)
