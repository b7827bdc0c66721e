"""Whatever one connection sends or fails to send, it is refused or closed, and others play on."""

import json
import socket
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed

from caribbean_stud.server import app
from caribbean_stud.server.guards import limits
from tests.faults.servers import PATIENCE, gather
from tests.support import serving

HEALTH = b"GET /healthz HTTP/1.1\r\nHost: here\r\n"
POST = b"POST /api/players HTTP/1.1\r\nHost: here\r\n"


@pytest.fixture
def database(tmp_path):
    return tmp_path / "casino.db"


@pytest.fixture(params=["auto", "asyncio:SelectorEventLoop"], ids=["usual loop", "Windows' loop"])
def url(request, open_casino, monkeypatch):
    monkeypatch.setitem(app.UVICORN_SETTINGS, "loop", request.param)
    with serving(open_casino()) as url:
        yield url
        assert gather(url)[0].send("bet")["phase"] == "deciding"


def connect(url):
    return socket.create_connection(("127.0.0.1", urlsplit(url).port), PATIENCE)


def until_closed(line):
    received = b""
    with suppress(ConnectionResetError):
        while more := line.recv(65_536):
            received += more
    return received


def refusal(received):
    head, _, body = received.partition(b"\r\n\r\n")
    return int(head.split()[1]), json.loads(body)["code"]


@pytest.mark.parametrize(
    ("start", "filler", "refused"),
    [
        (HEALTH + b"Long: ", b"x", (431, "headers_too_large")),
        (HEALTH, b"a: b\r\n", (431, "headers_too_large")),
        (POST + b"Transfer-Encoding: chunked\r\n\r\n0\r\nLong: ", b"x", (431, "headers_too_large")),
        (b"GET /", b"x", (414, "address_too_long")),
    ],
    ids=["header", "many headers", "trailer", "address"],
)
def test_64_megabytes_of_anything_is_refused(url, start, filler, refused):
    with connect(url) as line:
        line.sendall(start + filler * (64_000_000 // len(filler)))
        assert refusal(until_closed(line)) == refused


@pytest.mark.parametrize(("over", "status"), [(0, b"200"), (1, b"431")])
def test_the_limit_on_a_head_is_exact(url, over, status):
    start = HEALTH + b"Connection: close\r\nLong: "
    with connect(url) as line:
        line.sendall(start.ljust(limits.HEAD_BYTES + over - 4, b"x") + b"\r\n\r\n")
        assert until_closed(line).split()[1] == status


def test_a_request_that_never_arrives_is_closed_and_a_socket_is_not(url, monkeypatch):
    [player] = gather(url)
    monkeypatch.setattr(limits, "ARRIVAL_SECONDS", 1)
    starts = [b"", b"\r\n", HEALTH, POST + b"Content-Length: 9\r\n\r\n{", HEALTH + b"\r\nGET /he"]
    with ExitStack() as held, player.watch() as live:
        lines = [held.enter_context(connect(url)) for _ in starts]
        for line, start in zip(lines, starts, strict=True):
            line.sendall(start)
        *silent, head, body, second = map(until_closed, lines)
        live.send("ping")
        assert "pong" in [live.recv(PATIENCE) for _ in range(2)]
    assert silent == [b"", b""]
    assert refusal(head) == refusal(body) == (408, "request_timeout")
    assert b"request_timeout" in second


def test_nor_does_a_trickle_keep_it_open(url, monkeypatch):
    monkeypatch.setattr(limits, "ARRIVAL_SECONDS", 0.5)
    received = b""
    with connect(url) as line:
        line.sendall(HEALTH + b"Slow: ")
        line.settimeout(0.1)
        for _ in range(100):
            with suppress(TimeoutError):
                if received := line.recv(65_536):
                    break
            line.sendall(b"x")
    assert refusal(received) == (408, "request_timeout")


def test_idle_connections_make_way_for_new_ones_and_a_socket_does_not(url, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 20)
    monkeypatch.setattr(limits, "ARRIVAL_SECONDS", 10 * PATIENCE)
    [player] = gather(url)
    with ExitStack() as held, player.watch() as live:
        idle = [held.enter_context(connect(url)) for _ in range(100)]
        assert [until_closed(line) for line in idle[:70]] == [b""] * 70
        player.send("bet")
        assert json.loads([live.recv(PATIENCE) for _ in range(2)][1])["phase"] == "deciding"


def test_requests_sent_without_reading_the_answers_are_not_queued_for_ever(url):
    with connect(url) as line:
        line.sendall((HEALTH + b"\r\n") * 9 + HEALTH + b"Connection: close\r\n\r\n")
        assert until_closed(line).count(b"200 OK") == 10
    with connect(url) as line:
        with suppress(ConnectionError):
            line.sendall((HEALTH + b"\r\n") * 5_000)
        assert until_closed(line).count(b"200 OK") < limits.PIPELINED


def test_a_socket_that_floods_is_closed(url):
    with gather(url)[0].watch() as live:
        live.recv(PATIENCE)
        live.socket.sendall(b"\x81\x80\0\0\0\0" * 5_000)  # empty messages
        with pytest.raises(ConnectionClosed):
            live.recv(PATIENCE)
