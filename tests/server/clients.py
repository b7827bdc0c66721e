"""Someone at the other end of HTTP, as a bot writer would build them."""

import json
from uuid import uuid4

from websockets.sync.client import connect


class Client:
    def __init__(self, http):
        self.http, self.table = http, None

    def join(self, name="Guest", table=None, **wanted):
        """Become a player, and sit at `table` or at a new one."""
        self.http.post("/api/players", json={"name": name}).raise_for_status()
        self.table = (
            table or f"/api/tables/{self.http.post('/api/tables', json=wanted).json()['id']}"
        )
        self.table = f"/api/tables/{self.send('sit').raise_for_status().json()['id']}"
        return self

    def send(self, type, **fields):
        return self.http.post(
            f"{self.table}/commands", json={"id": str(uuid4()), "type": type, **fields}
        )

    def play(self, decision, round=1, **bet):
        self.send("bet", round=round, **{"ante": 1_000, **bet}).raise_for_status()
        return self.send(decision, round=round).raise_for_status().json()

    def get(self, path):
        return self.http.get(path).raise_for_status().json()

    def socket(self, table=None, query="", **options):
        url = self.http.base_url.copy_with(scheme="ws", path=f"{table or self.table}/live")
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        return connect(
            f"{url}{query}", additional_headers={"Cookie": cookies}, proxy=None, **options
        )


def pushed(socket, condition=lambda view: True):
    """The next view on a socket that meets the condition."""
    while not condition(view := json.loads(socket.recv(timeout=30))):
        pass
    return view


def refusal(response):
    """A refusal's status and code. It must have a message for people too."""
    assert response.json()["message"]
    return response.status_code, response.json()["code"]
