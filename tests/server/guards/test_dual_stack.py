"""`--host ::` listens on IPv4 too, and knows its clients there by their plain addresses."""

import socket
import threading

import httpx2
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from caribbean_stud import RuleError
from caribbean_stud.server import network
from caribbean_stud.server.app import UVICORN_SETTINGS, create_app, create_server
from caribbean_stud.server.guards.limits import Capacity, Limits, Rate
from tests.server.clients import Client, pushed
from tests.support import eventually

pytestmark = pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="there is no IPv6")
either_kind = pytest.mark.parametrize("host", ["127.0.0.1", "[::1]"])


@pytest.fixture
def database(tmp_path):
    return tmp_path / "casino.db"


@pytest.fixture(params=["auto", "asyncio:SelectorEventLoop"], ids=["usual loop", "Windows' loop"])
def http(request, host, open_casino, monkeypatch):
    monkeypatch.setitem(UVICORN_SETTINGS, "loop", request.param)
    limits = Limits(guests=Rate("guests", 1, 1e-6), address_sockets=Capacity("sockets", 1))
    server = create_server(create_app(open_casino(), limits=limits))
    with network.listen("::", 0) as listener:
        url = f"http://{host}:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            eventually(lambda: server.started)
            with httpx2.Client(base_url=url, trust_env=False) as http:
                yield http
        finally:
            server.should_exit = True
            thread.join()


def forwarded(address):
    return {"X-Forwarded-For": address, "X-Forwarded-Proto": "https"}


@either_kind
def test_a_proxy_on_loopback_is_believed(http, host):
    assert http.post("/api/players").status_code == 200
    visitors = [host.strip("[]"), "192.0.2.1", "192.0.2.1", "192.0.2.2"]
    answers = [http.post("/api/players", headers=forwarded(each)) for each in visitors]
    assert [answer.status_code for answer in answers] == [429, 200, 429, 200]
    assert "Secure" in answers[1].headers["set-cookie"]


@either_kind
def test_and_so_it_is_for_a_socket(http):
    live = http.base_url.copy_with(scheme="ws", path=f"{Client(http).join().table}/live")

    def watch(address):
        return connect(str(live), additional_headers=forwarded(address), proxy=None)

    with watch("192.0.2.1") as one, watch("192.0.2.2") as other:
        assert pushed(one)["id"] == pushed(other)["id"]
        with pytest.raises(InvalidStatus, match="429"):
            watch("192.0.2.1")


def test_a_system_that_cannot_listen_on_both_says_so(monkeypatch):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: False)
    with pytest.raises(RuleError, match="--host"):
        network.listen("::", 0)
