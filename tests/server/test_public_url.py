"""Guests from anywhere, through the manual's nginx with HTTPS on loopback."""

import re
import subprocess

import httpx2
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from caribbean_stud import RuleError
from caribbean_stud.server.addresses import public_origin
from caribbean_stud.server.guards.limits import Limits, Rate
from tests.nginx import FRIENDS, SERVER, TUNNEL, nginx, with_password
from tests.postgres import free_port
from tests.server.clients import Client, pushed, refusal
from tests.support import serving

SERVERS = {
    "the manual's": SERVER,
    "host rewritten": re.sub("proxy_set_header (Host|X-Forwarded-Proto) .*", "", SERVER).replace(
        "$remote_addr", "$proxy_add_x_forwarded_for"
    ),
}
TABLE = "abcdefghijklmnopqrs23456"


@pytest.fixture(params=SERVERS)
def site(request, open_casino, tmp_path):
    """A way to make a browser far away, the public address, the local one, and what it trusts."""
    port = free_port()
    logged = SERVERS[request.param].replace("access_log off;", "")
    public, limits = f"https://127.0.0.1:{port}", Limits(guests=Rate("guests", 2, 0.001))
    options = {"public_url": public, "limits": limits, "lan_hosts": ["192.168.0.7"]}
    with (
        serving(open_casino(), **options) as local,
        nginx(tmp_path, logged, port, local) as trust,
    ):

        def far_away(address="127.0.0.2", **headers):
            line = httpx2.HTTPTransport(verify=trust, local_address=address)
            headers = {"Origin": public, "Connection": "close", **headers}
            return Client(httpx2.Client(base_url=public, transport=line, headers=headers))

        yield far_away, public, local, trust


def test_the_host_at_home_plays_with_a_friend_far_away(site, tmp_path):
    far_away, public, local, trust = site
    with httpx2.Client(base_url=local, headers={"Origin": local}, trust_env=False) as http:
        host = Client(http).join()
        friend = far_away().join("Bo", host.table)
        assert "secure" not in http.get("/api/me").headers["set-cookie"].lower()
        assert "secure" in friend.http.get("/api/me").headers["set-cookie"].lower()

        page = host.table.replace("/api/tables", "/t")
        invite = host.get(f"{host.table}/invite")
        assert (invite["url"], invite["local_only"]) == (public + page, False)
        assert invite["others"][0]["url"] == local.replace("127.0.0.1", "192.168.0.7") + page
        assert friend.get(f"{host.table}/invite") == {**invite, "others": []}

        cookie = {"Cookie": f"caribbean_stud={friend.http.cookies['caribbean_stud']}"}
        address = f"wss{public.removeprefix('https')}{host.table}/live"
        with connect(
            address, ssl=trust, origin=public, additional_headers=cookie, proxy=None
        ) as live:
            for player in (host, friend):
                player.send("bet", round=1, ante=1000).raise_for_status()
            assert len(pushed(live, lambda view: view["phase"] == "deciding")["you"]["cards"]) == 5

        link, phone = http.post("/api/me/link").json(), far_away()
        phone.http.get(link["url"]).raise_for_status()
        phone.http.post("/api/me/claim", json=link).raise_for_status()
        assert phone.get(host.table)["you"]["seat"] == 1
    log = (tmp_path / "access.log").read_text()
    assert "/move" in log
    assert link["token"] not in log


def test_another_site_is_still_refused(site):
    stranger = site[0](Origin="https://elsewhere.example")
    assert refusal(stranger.http.post("/api/players")) == (403, "foreign_origin")


def test_limits_go_by_the_visitors_own_address(site):
    def status(address, **headers):
        return site[0](address, **headers).http.post("/api/players").status_code

    assert [status("127.0.0.2") for _ in range(3)] == [200, 200, 429]
    assert status("127.0.0.2", **{"X-Forwarded-For": "127.0.0.9"}) == 429
    assert status("127.0.0.3") == 200


@pytest.mark.parametrize(
    ("server", "leaks"),
    [
        (SERVER, False),
        *((re.sub(f"{log}_log .*", "", SERVER), True) for log in ("access", "error")),
    ],
    ids=["the manual's", "without its access_log", "without its error_log"],
)
def test_no_table_reaches_a_log_while_the_server_is_down(tmp_path, server, leaks):
    port = free_port()
    with nginx(tmp_path, server, port, f"http://127.0.0.1:{free_port()}") as trust:
        page = f"https://127.0.0.1:{port}/t/{TABLE}"
        assert httpx2.get(page, verify=trust, trust_env=False).status_code == 502
    assert any(TABLE in log.read_text() for log in tmp_path.glob("*.log")) == leaks


def test_nor_what_the_tunnel_prints():
    name = "https://four-words-like-these.trycloudflare.com"
    printed = f"INF |  {name}  |\nERR Request failed dest={name}/t/{TABLE} type=http\n"
    sieve = TUNNEL.splitlines()[0].partition("|")[2]
    shown = subprocess.check_output(sieve, shell=True, input=printed, text=True)
    assert shown == printed.replace(TABLE, "HIDDEN")


def test_a_password_guards_everything_and_a_socket_needs_only_its_cookie(open_casino, tmp_path):
    port = free_port()
    public = f"https://127.0.0.1:{port}"
    with (
        serving(open_casino(), public_url=public) as local,
        nginx(tmp_path, with_password(tmp_path), port, local) as trust,
        httpx2.Client(base_url=public, verify=trust, trust_env=False) as http,
    ):
        http.get("/", auth=FRIENDS).raise_for_status()
        table = Client(http).join().table

        def watch(cookie):
            address, headers = f"wss://127.0.0.1:{port}{table}/live", {"Cookie": cookie}
            return connect(address, ssl=trust, additional_headers=headers, proxy=None)

        with watch(f"casino_pass={http.cookies['casino_pass']}") as live:
            assert pushed(live)["id"] in table

        http.cookies.clear()
        for cookie in ("other=1", "casino_pass=", "casino_pass=guess"):
            with pytest.raises(InvalidStatus, match="401"):
                watch(cookie)
            for path in ("/", "/static/licences.txt", "/rules/", table):
                for auth in (None, (FRIENDS[0], "guess")):
                    answer = http.get(path, auth=auth, headers={"Cookie": cookie})
                    assert (answer.status_code, "set-cookie" in answer.headers) == (401, False)


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Stud.Example:443/ ", "https://stud.example"),
        ("http://stud.example:8000", "http://stud.example:8000"),
        ("https://포커.example", "https://xn--ve7b15g.example"),
    ],
)
def test_the_address_is_written_as_a_browser_would(typed, origin):
    assert public_origin(typed) == origin


@pytest.mark.parametrize("typed", ["", "stud.example", "ftp://a.example", "https://a.example/stud"])
def test_anything_else_is_refused(typed):
    with pytest.raises(RuleError, match="--public-url"):
        public_origin(typed)
