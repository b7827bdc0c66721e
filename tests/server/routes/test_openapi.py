"""Schemathesis, given only the OpenAPI description, finds no server error."""

import subprocess
import sys
from pathlib import Path

import httpx2
import pytest

from caribbean_stud.server.guards.limits import Limits, Rate

pytestmark = pytest.mark.long

MATHEMATICS = "^/api/(coin|deal|drill|edge|exam|hand|odds|sheet|strategy|trip)"
"""They ask of a database only what /api/house does, so one kind is enough for them."""


def test_no_request_causes_a_server_error(serve, database, tmp_path):
    unlimited = {name: Rate(name, 10**6, 10**6) for name in ("commands", "reports", "guests")}
    client = serve(limits=Limits(**unlimited))().join()
    client.play("call")
    client.send("bet", round=2, ante=500)
    # A real table and player, or every request would stop at a 401 or a 404.
    spare = client.http.post("/api/me/code").json()
    claimed = httpx2.post(
        client.http.base_url.join("/api/me/claim"), json={"token": spare["code"], "keep": True}
    )
    (tmp_path / "schemathesis.toml").write_text(
        f'[parameters]\n"path.id" = "{client.table.rpartition("/")[2]}"\n'
        f'[headers]\nCookie = "caribbean_stud={client.http.cookies["caribbean_stud"]}"\n'
        '[[operations]]\ninclude-path = "/api/me/sign-out"\n'  # which spends its cookie
        f'headers = {{ Cookie = "caribbean_stud={claimed.cookies["caribbean_stud"]}" }}\n'
    )
    ran = subprocess.run(
        [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            str(client.http.base_url.join("/openapi.json")),
            "--checks=not_a_server_error,response_schema_conformance,status_code_conformance",
            "--phases=examples,coverage,fuzzing",
            "--max-examples=40",
            "--seed=1",
            "--request-timeout=300",
            "--suppress-health-check=all",
            *[f"--exclude-path-regex={MATHEMATICS}"] * database.startswith("postgresql"),
        ],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert client.get(client.table)["version"] > 4, "no command of its making reached the table"
