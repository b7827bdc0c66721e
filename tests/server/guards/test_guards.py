"""Cookies, origins, headers and limits."""

from contextlib import ExitStack
from uuid import uuid4

import httpx2
import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from caribbean_stud.server.guards import limits
from caribbean_stud.server.guards.limits import Capacity, Limits, Rate, TooMany
from tests.server.clients import pushed, refusal
from tests.support import eventually, serving

NEVER = 1e-6


@pytest.fixture
def database(tmp_path):
    """Nothing here reaches far enough to tell one database from the other."""
    return tmp_path / "casino.db"


def test_the_cookie_is_hidden_from_scripts_and_secure_behind_https(serve):
    http = serve()().http
    plain = http.post("/api/players").headers["set-cookie"]
    proxied = http.post("/api/players", headers={"X-Forwarded-Proto": "https"}).headers[
        "set-cookie"
    ]
    assert {"HttpOnly", "SameSite=lax"} <= set(plain.split("; "))
    assert ("Secure" in plain, "Secure" in proxied) == (False, True)
    assert plain.partition(";")[0] != proxied.partition(";")[0]


@pytest.mark.parametrize("origin", ["http://elsewhere.invalid", "null", "http://127.0.0.1:1", ""])
def test_another_sites_page_can_neither_command_nor_watch(serve, origin):
    client = serve()().join()
    leave = {"id": str(uuid4()), "type": "leave"}
    answer = client.http.post(f"{client.table}/commands", json=leave, headers={"Origin": origin})
    assert refusal(answer) == (403, "foreign_origin")
    assert client.get(client.table)["you"]["seat"] == 1
    with pytest.raises(InvalidStatus, match="403"):
        client.socket(origin=origin)


def test_the_servers_own_page_can(serve):
    client = serve()()
    origin = client.http.headers["Origin"] = str(client.http.base_url).rstrip("/")
    with client.join().socket(origin=origin) as socket:
        assert pushed(socket)["you"]["seat"] == 1


@pytest.mark.parametrize("path", ["/", "/static/licences.txt", "/api/house", "/nothing"])
def test_every_answer_forbids_foreign_and_inline_code(serve, path):
    policy = serve()().http.get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy


def test_so_does_a_failure(open_casino):
    casino = open_casino()
    casino.meter = lambda: 1 / 0
    with serving(casino) as url:
        answer = httpx2.get(f"{url}/api/house")
    assert answer.status_code == 500
    assert {"content-security-policy", "caribbean-stud-build"} <= set(answer.headers)


def test_a_view_is_never_cached(serve):
    client = serve()().join()
    assert client.http.get(client.table).headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    ("body", "refused"),
    [
        (b" " * (limits.BODY_BYTES + 1), (413, "body_too_large")),
        (iter([b" " * limits.BODY_BYTES, b" "]), (413, "body_too_large")),
        (b"[" * 8_000, (422, "too_deep")),
        (b'{"name": ', (422, "bad_request")),
        (b'{"name": "\xff"}', (400, "bad_request")),
        (b'{"name": ' + b"9" * 8_000 + b"}", (400, "bad_request")),
        (b'{"name": "\\ud800"}', (422, "bad_name")),
        (b'{"name": "' + b"x" * 41 + b'"}', (422, "bad_name")),
    ],
    ids=["large", "chunked", "deep", "cut", "bytes", "digits", "surrogate", "long name"],
)
def test_a_bad_body_is_refused_with_a_code(serve, body, refused):
    assert refusal(serve()().http.post("/api/players", content=body)) == refused


def test_brackets_in_a_name_are_not_nesting(serve):
    name = '\\"[[[[[[[[[[{{{{'
    assert serve()().join(name).get("/api/me")["name"] == name


@pytest.mark.parametrize(
    ("limit", "ask"),
    [
        ("guests", lambda client: client.http.post("/api/players")),
        ("tables", lambda client: client.http.post("/api/tables")),
        ("commands", lambda client: client.send("sit")),
        ("reports", lambda client: client.http.get("/api/me/history")),
    ],
)
def test_too_many_of_anything_is_a_429_that_says_when_to_retry(serve, limit, ask):
    client = serve(limits=Limits(**{limit: Rate(limit, 2, per_second=NEVER)}))().join()
    answers = [ask(client) for _ in range(3)]
    assert answers[0].status_code == 200
    assert refusal(answers[-1]) == (429, f"too_many_{limit}")
    assert int(answers[-1].headers["retry-after"]) > 0


def test_a_rate_allows_its_burst_then_recovers(monkeypatch):
    now = 0
    monkeypatch.setattr(limits.time, "monotonic", lambda: now)
    rate = Rate("commands", 3, per_second=2)
    for key in "aaab":
        rate.spend(key)
    with pytest.raises(TooMany) as refused:
        rate.spend("a")
    now = refused.value.wait
    assert now == 0.5
    rate.spend("a")


@pytest.mark.parametrize("limit", ["sockets", "address_sockets", "table_sockets", "player_sockets"])
def test_sockets_are_limited_and_a_closed_one_makes_room(serve, limit):
    client = serve(limits=Limits(**{limit: Capacity("sockets", 1)}))().join()

    def opens():
        try:
            with client.socket():
                return True
        except InvalidStatus as error:
            refused.append((error.response.status_code, b"too_many_sockets" in error.response.body))

    refused = []
    with client.socket():
        assert not opens()
    assert refused == [(429, True)]
    eventually(opens)


def test_a_large_socket_message_closes_the_socket(serve):
    with serve()().join().socket() as socket:
        socket.send("x" * (limits.SOCKET_MESSAGE_BYTES + 1))
        with pytest.raises(ConnectionClosedError, match="1009"):
            pushed(socket, lambda view: False)


def test_a_party_of_seventy_behind_one_address_meets_no_limit(serve):
    new = serve()
    with ExitStack() as sockets:
        for _ in range(10):
            host = new().join()
            guests = [host, *(new().join(table=host.table) for _ in range(6))]
            views = [pushed(sockets.enter_context(guest.socket())) for guest in guests]
            assert [view["you"]["seat"] for view in views] == [1, 2, 3, 4, 5, 6, 7]
