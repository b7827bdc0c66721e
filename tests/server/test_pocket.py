"""How the pocket edition is served."""

import base64
import hashlib
import json
import zlib

import pytest

from caribbean_stud import Rules
from caribbean_stud.casino.saved import decode_rules

HOUSE = Rules.parse("[limits]\nstarting_chips = 250")
KINDS = {"html": "text/html", "js": "/javascript", "css": "text/css", "wasm": "application/wasm"}
PLAIN = {"Accept-Encoding": ""}


@pytest.fixture
def database(tmp_path):
    return str(tmp_path / "casino.db")


@pytest.fixture
def http(serve):
    return serve(HOUSE)().http


def listing(http):
    first = http.get("/pocket/service-worker.js").text.partition(";\n")[0]
    return json.loads(first.removeprefix("const SITE = "))


def test_its_entrances_are_asked_for_each_time(http):
    assert http.get("/pocket").headers["location"] == "/pocket/"
    for name, kind in {"": "html", "index.html": "html", "service-worker.js": "js"}.items():
        headers = http.get(f"/pocket/{name}").raise_for_status().headers
        assert headers["cache-control"] == "no-cache"
        assert KINDS[kind] in headers["content-type"]


def test_each_other_file_is_as_listed_and_never_asked_for_again(http):
    site = listing(http)
    for name in site["files"].keys() - {"index.html", f"worked-out-{site['version']}.json"}:
        file = http.get(f"/pocket/{name}", headers=PLAIN).raise_for_status()
        digest = base64.b64encode(hashlib.sha256(file.content).digest()).decode()
        assert site["files"][name] == ("" if name.endswith(".html") else f"sha256-{digest}")
        assert file.headers["cache-control"] == "max-age=31536000, immutable"
        assert KINDS.get(name.rpartition(".")[2], "") in file.headers["content-type"]


def test_it_has_the_servers_rules(http):
    code = http.get(f"/pocket/python-{listing(http)['version']}.bin").content
    assert decode_rules(json.loads(zlib.decompress(code))["rules"]) == HOUSE


@pytest.mark.long
def test_the_engines_answers_are_worked_out_when_asked_for(http):
    answers = http.get(f"/pocket/worked-out-{listing(http)['version']}.json")
    assert answers.headers["content-type"] == "application/json"
    assert http.get("/api/edge").json() in [
        each["edge"] for each in answers.json()["games"].values()
    ]


def test_a_file_is_compressed_for_whoever_can_read_that(http):
    packed, plain = http.get("/pocket/"), http.get("/pocket/", headers=PLAIN)
    assert packed.content == plain.content
    assert packed.num_bytes_downloaded < plain.num_bytes_downloaded
    assert packed.headers["vary"] == plain.headers["vary"] == "Accept-Encoding"


def test_only_it_may_run_webassembly_or_be_framed(http):
    ours, others = (http.get(path).headers["content-security-policy"] for path in ("/pocket/", "/"))
    assert ("'wasm-unsafe-eval'" in ours, "frame-ancestors 'self'" in ours) == (True, True)
    assert ("unsafe" in others, "frame-ancestors 'none'" in others) == (False, True)


@pytest.mark.parametrize("name", ["python-0.bin", "worked-out-0.json", "%2e%2e/site.py", "api/me"])
def test_any_other_file_is_not_found_and_that_is_not_remembered(http, name):
    answer = http.get(f"/pocket/{name}")
    assert (answer.status_code, answer.headers["cache-control"]) == (404, "no-store")
