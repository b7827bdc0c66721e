"""The manual's password, in the engine that is least willing to send one."""

import pytest

from tests.browser import engines
from tests.nginx import FRIENDS, nginx, with_password
from tests.postgres import free_port
from tests.support import eventually

WATCH = """void Object.assign(
    new WebSocket(`wss://${location.host}/api/tables/${location.pathname.slice(3)}/live`),
    { onmessage: () => (window.heard = "a view"), onerror: () => (window.heard = "an error") },
)"""


class TrustingWebKit(engines.WebKit):
    def __init__(self, http):
        wanted = {"capabilities": {"alwaysMatch": {"acceptInsecureCerts": True}}}
        self.http, self.session = (
            http,
            http.post("/session", json=wanted).json()["value"]["sessionId"],
        )


@pytest.fixture
def webkit(tmp_path_factory, monkeypatch):
    monkeypatch.setattr(engines, "WebKit", TrustingWebKit)
    with engines.webkit(tmp_path_factory.mktemp("home")) as engine:
        yield engine


def test_webkit_gets_its_socket_after_the_password(webkit, serve, tmp_path):
    port = free_port()
    public = f"https://127.0.0.1:{port}"
    with nginx(tmp_path, with_password(tmp_path), port, serve(public_url=public)):
        webkit.open(public.replace("//", f"//{':'.join(FRIENDS)}@") + "/healthz")
        webkit.open(public)
        webkit.click(".pitch button.primary")
        webkit.wait_for("[aria-keyshortcuts=B]")
        webkit.evaluate(WATCH)
        assert eventually(lambda: webkit.evaluate("window.heard")) == "a view"
