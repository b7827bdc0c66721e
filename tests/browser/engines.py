"""Debian's own WebKit and Firefox, which Playwright cannot drive, behind one small interface."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx2
from websockets.sync.client import connect

from tests.support import eventually, missing

PATIENCE = 120


class DriverError(Exception):
    pass


class Engine:
    """A subclass gives `open`, `resize`, `evaluate_json` and `perform`."""

    host: str
    """A name for 127.0.0.1 that the engine does not trust, as it does not trust a LAN address."""

    framed = False
    """Whether to look in the pocket edition's frame, which fills the window."""

    def evaluate(self, expression):
        if self.framed:
            expression = f"frames[0]?.eval({json.dumps(expression)})"
        return json.loads(self.evaluate_json(f"JSON.stringify(({expression}) ?? null)"))

    def wait_for(self, selector):
        found = f"document.querySelector({json.dumps(selector)})?.getClientRects().length"

        def is_shown():
            with suppress(DriverError):  # a page that reloads itself drops the question
                return self.evaluate(found)

        eventually(is_shown, PATIENCE)

    def click(self, selector):
        """With the mouse, once the control is ready and nothing covers it."""
        middle = f"""[...document.querySelectorAll({json.dumps(selector)})].map((control) => {{
            const box = control.getBoundingClientRect();
            const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
            const ready = !control.matches(":disabled, [aria-disabled]");
            return ready && control.contains(document.elementFromPoint(x, y)) && {{ x, y }};
        }}).find(Boolean)"""
        spot = eventually(lambda: self.evaluate(middle), PATIENCE)
        press = [{"type": type, "button": 0} for type in ("pointerDown", "pointerUp")]
        moves = [{"type": "pointerMove", **spot}, *press]
        self.perform([{"type": "pointer", "id": "mouse", "actions": moves}])


class WebKit(Engine):
    """Over classic WebDriver."""

    host = "[::ffff:127.0.0.1]"

    def __init__(self, http):
        self.http = http
        self.session = http.post("/session", json={"capabilities": {}}).json()["value"]["sessionId"]

    def ask(self, path, **body):
        answer = self.http.post(f"/session/{self.session}/{path}", json=body)
        if not answer.is_success:
            raise DriverError(answer.text)
        return answer.json()["value"]

    def open(self, url):
        self.ask("url", url=url)

    def resize(self, width, height):
        """Its window is never narrower than 447 px."""
        self.ask("window/rect", width=width, height=height)

    def evaluate_json(self, expression):
        return self.ask("execute/sync", script=f"return {expression}", args=[])

    def perform(self, actions):
        self.ask("actions", actions=actions)


class Firefox(Engine):
    """Over WebDriver BiDi."""

    host = "table.local"

    def __init__(self, line):
        self.line = line
        self.ask("session.new", capabilities={})
        self.tab = {"context": self.ask("browsingContext.create", type="tab")["context"]}

    def ask(self, method, **params):
        self.line.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self.line.recv(PATIENCE))
        if answer["type"] != "success":
            raise DriverError(answer)
        return answer["result"]

    def open(self, url):
        self.ask("browsingContext.navigate", url=url, wait="complete", **self.tab)

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self.ask("browsingContext.setViewport", viewport=size, **self.tab)

    def evaluate_json(self, expression):
        ran = self.ask(
            "script.evaluate", expression=expression, target=self.tab, awaitPromise=False
        )
        assert ran["type"] == "success", ran
        return ran["result"]["value"]

    def perform(self, actions):
        self.ask("input.performActions", actions=actions, **self.tab)


@contextmanager
def webkit(folder):
    if not all(map(shutil.which, ["WebKitWebDriver", "xvfb-run", "xauth"])):
        missing("WebKit", "sudo apt-get install webkit2gtk-driver xvfb xauth")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1200x24"]
    driver = [*screen, "WebKitWebDriver", f"--port={port}"]
    with (
        running(driver, folder, WEBKIT_DISABLE_COMPOSITING_MODE="1"),
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE) as http,
    ):
        eventually(lambda: is_listening(port), PATIENCE)
        yield WebKit(http)


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        missing("Firefox", "sudo apt-get install firefox-esr")
    preferences = {"network.dns.localDomains": Firefox.host, "network.proxy.type": 0}
    lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in preferences.items())
    (folder / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--profile", folder, "--remote-debugging-port=0"]
    with running(command, folder) as log:
        address = eventually(lambda: re.search(r"(ws://\S+)\n", log.read_text()), PATIENCE)[1]
        with connect(f"{address}/session", max_size=None, proxy=None) as line:
            yield Firefox(line)


@contextmanager
def running(command, folder, **settings):
    """Yields its log. It has a process group of its own, so that its children end with it."""
    log = folder / "log"
    env = {**os.environ, "HOME": str(folder), **settings}
    with (
        log.open("w") as out,
        subprocess.Popen(command, stdout=out, stderr=out, env=env, process_group=0) as process,
    ):
        try:
            yield log
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
