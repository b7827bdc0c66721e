"""Guests from anywhere, through a real nginx with HTTPS on loopback."""

import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager

import httpx2
import pytest
from websockets.sync.client import connect

from caribbean_stud import RuleError
from caribbean_stud.web.addresses import public_origin
from caribbean_stud.web.guards.limits import Limits, Rate
from tests.support import eventually, missing, serving
from tests.web.clients import Client, pushed, refusal

CONFIG = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
  access_log access.log;
  client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t;
  scgi_temp_path t;
  server {{
    listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
    location / {{
      proxy_pass {upstream}; proxy_http_version 1.1;
      proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade";
      proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
      {headers}
    }}
  }}
}}
"""
HEADERS = {
    "host kept": "proxy_set_header Host $http_host; proxy_set_header X-Forwarded-Proto https;",
    "host rewritten": "",
}
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem "
    "-out cert.pem -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1"
)


@contextmanager
def nginx(folder, **settings):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program:
        missing("nginx", "sudo apt-get install nginx-light")
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    (folder / "nginx.conf").write_text(CONFIG.format(**settings))
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually((folder / "nginx.pid").exists)
            yield ssl.create_default_context(cafile=folder / "cert.pem")
        finally:
            process.terminate()


@pytest.fixture(params=HEADERS)
def site(request, open_casino, tmp_path):
    """A way to make a browser far away, the public address, the local one, and what it trusts."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    public, limits = f"https://127.0.0.1:{port}", Limits(guests=Rate("guests", 2, 0.001))
    options = {"public_url": public, "limits": limits, "lan_hosts": ["192.168.0.7"]}
    with (
        serving(open_casino(), **options) as local,
        nginx(tmp_path, port=port, upstream=local, headers=HEADERS[request.param]) as trust,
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
