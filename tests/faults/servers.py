"""`caribbean-stud serve` as a real process, and players who reach it over HTTP."""

import re
import subprocess
import sys
from contextlib import contextmanager
from uuid import uuid4

import httpx2
from websockets.sync.client import connect

from tests.forks import ForkedCommand
from tests.support import eventually

PATIENCE = 60

# A connection for each request, so that none is found closed by a server that has since died.
_HTTP = httpx2.Client(timeout=PATIENCE, trust_env=False, headers={"Connection": "close"})


class Server:
    def __init__(self, database, log, *options, fresh):
        self._log = log
        serve = ["serve", "--no-browser", "--port=0", f"--database={database}", *options]
        with log.open("w") as output:
            if fresh:
                command = [sys.executable, "-m", "caribbean_stud", *serve]
                self.process = subprocess.Popen(command, stdout=output, stderr=output)
            else:
                self.process = ForkedCommand(serve, stdout=log, stderr=log)

    @property
    def log(self):
        return self._log.read_text()

    @property
    def url(self):
        """Its address, once it has one."""
        eventually(lambda: "Ctrl-C" in self.log or self.process.poll() is not None, PATIENCE)
        assert "Ctrl-C" in self.log, self.log
        return re.search(r"http://127.0.0.1:\d+", self.log)[0]

    def kill(self):
        """With SIGKILL, so it has no say."""
        self.process.kill()
        self.process.wait()


@contextmanager
def starting_servers(logs):
    """Yields `start(database, *options)`, which returns at once. Each is killed at the end.

    With `fresh=True` it is a new interpreter, whose analyst starts with it.
    """
    servers = []

    def start(database, *options, fresh=False):
        log = logs / f"server-{len(servers)}.log"
        servers.append(Server(database, log, *options, fresh=fresh))
        return servers[-1]

    try:
        yield start
    finally:
        for server in servers:
            server.kill()


class Client:
    """A new guest, or with `token` a known one. Change `url` to go through another server."""

    def __init__(self, url, table=None, token=None, wanted=None):
        self.url, self.token = url, token or ""
        self.token = token or self.request("POST", "/api/players").cookies["caribbean_stud"]
        self.table = table or self.request("POST", "/api/tables", wanted).json()["id"]

    def request(self, method, path, body=None):
        return _HTTP.request(method, self.url + path, json=body, headers=self._cookie)

    def get(self, path):
        return self.request("GET", path).raise_for_status().json()

    def post(self, command):
        return self.request("POST", f"/api/tables/{self.table}/commands", command)

    def command(self, type, **fields):
        """A command for the round in progress. A bet is $10 unless it says otherwise."""
        if type in ("bet", "pass", "swap", "call", "fold") and "round" not in fields:
            fields["round"] = self.view["round"]
        return {
            "id": str(uuid4()),
            "type": type,
            **({"ante": 1000} if type == "bet" else {}),
            **fields,
        }

    def send(self, type, **fields):
        answer = self.post(self.command(type, **fields))
        assert answer.status_code == 200, answer.text
        return answer.json()

    @property
    def view(self):
        return self.get(f"/api/tables/{self.table}")

    @property
    def balance(self):
        return self.get("/api/me")["balance"]

    def record(self, round):
        return self.get(f"/api/tables/{self.table}/rounds/{round}")

    def watch(self, changes=False, screen=False, **options):
        address = f"ws{self.url.removeprefix('http')}/api/tables/{self.table}/live"
        address += f"?changes={changes}&screen={screen}" * (changes or screen)
        return connect(
            address, additional_headers=self._cookie, proxy=None, open_timeout=PATIENCE, **options
        )

    @property
    def _cookie(self):
        return {"Cookie": f"caribbean_stud={self.token}"}


def gather(*urls, **wanted):
    """Clients in seats 1, 2, … of a new table, each through their own address."""
    clients = [Client(urls[0], wanted=wanted)]
    clients += [Client(url, clients[0].table) for url in urls[1:]]
    for client in clients:
        client.send("sit")
    return clients
