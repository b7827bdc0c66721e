"""The names that the server answers to, and the addresses that it offers."""

import socket

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from caribbean_stud.server.addresses import Addresses
from caribbean_stud.server.app import UVICORN_SETTINGS
from tests.server.clients import pushed, refusal

OWN = """127.0.0.1:8000 192.168.0.7 [::1]:8000 [fd00::7] [::ffff:127.0.0.1]:80 localhost:8000
    localhost. my_pc Anns-Mac.LOCAL:8000 mac.local. stud.example STUD.example:443 stud.example."""
FOREIGN = """other.example other.example:8000 other.example. 127.0.0.1.other.example
    localhost.other.example mac.local.other.example other.notlocal www.stud.example
    stud.example.other.example mystud.example a{b.other.example other.example:99999
    other.example@localhost [other.example] 1.2.3.4.5"""


@pytest.fixture
def database(tmp_path):
    return tmp_path / "casino.db"


@pytest.mark.parametrize("host", [*OWN.split(), *FOREIGN.split()])
def test_only_names_that_no_other_site_can_own_are_answered(host):
    assert Addresses(public="https://stud.example:8443").answers_to(host) == (host in OWN.split())


@pytest.mark.parametrize("host", ["stud.example", "a{b.stud.example", "stud.example:99999"])
def test_another_name_gets_no_page_file_or_answer(serve, host):
    client = serve()().join()
    for path in (
        "/",
        "/static/licences.txt",
        "/healthz",
        "/openapi.json",
        "/nothing",
        client.table,
    ):
        assert refusal(client.http.get(path, headers={"Host": host})) == (403, "foreign_host")
    answer = client.http.post("/api/players", headers={"Host": host, "Origin": f"http://{host}"})
    assert refusal(answer) == (403, "foreign_host")
    assert "--public-url" in answer.json()["message"]
    assert "set-cookie" not in answer.headers


def test_nor_a_socket_unless_it_is_the_public_name(serve):
    client = serve(public_url="https://stud.example")().join()

    def watch(name):
        sock = socket.create_connection(("127.0.0.1", client.http.base_url.port))
        return connect(f"ws://{name}{client.table}/live", sock=sock, origin=f"http://{name}")

    with watch("stud.example") as live:
        assert pushed(live)["id"] in client.table
    with pytest.raises(InvalidStatus, match="403") as refused:
        watch("other.example")
    assert b"foreign_host" in refused.value.response.body


def test_a_person_is_told_the_cure_in_both_languages(serve):
    page = serve()().http.get("/", headers={"Host": "stud.example", "Accept": "text/html,*/*"})
    assert (page.status_code, page.headers["content-type"]) == (403, "text/html; charset=utf-8")
    assert (page.text.count("--public-url"), "foreign_host" in page.text) == (2, True)


@pytest.mark.parametrize("host", ["localhost:9", "0.0.0.0:9", "[::ffff:127.0.0.1]:9"])
def test_the_wifi_is_offered_where_the_server_listens_whatever_forwards_to_it(serve, host):
    client = serve(lan_hosts=["192.168.0.7", "fd00::7"])().join()
    client.http.headers.update({"Host": host, "X-Forwarded-Proto": "https"})
    invite = client.get(f"{client.table}/invite")
    page = f"{client.http.base_url.port}{client.table.replace('/api/tables', '/t')}"
    offered = [link["url"] for link in (invite, *invite["others"])]
    assert offered == [f"http://192.168.0.7:{page}", f"http://[fd00::7]:{page}"]


def test_every_usual_proxy_closes_an_idle_connection_first():
    nginx, cloudflared, caddy = 60, 90, 120
    assert UVICORN_SETTINGS["timeout_keep_alive"] > max(nginx, cloudflared, caddy)
