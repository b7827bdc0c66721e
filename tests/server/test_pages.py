"""How the built pages and their files are served."""

import base64
import hashlib
import json
import re
import shutil

import pytest

from caribbean_stud.server import bundle as built
from caribbean_stud.server.bundle import bundle

KINDS = {"js": "text/javascript", "css": "text/css"}


@pytest.fixture
def database(tmp_path):
    return str(tmp_path / "casino.db")


@pytest.fixture
def http(serve):
    return serve()().http


def test_a_page_is_asked_for_each_time_and_its_files_never_again(http):
    for path in bundle().pages:
        page = http.get(path)
        assert page.headers["cache-control"] == "no-cache"
        files = re.findall(r'"(/static/[^"]+\.(js|css))"', page.text)
        assert {kind for _, kind in files} == set(KINDS)
        for file, kind in files:
            headers = http.get(file).raise_for_status().headers
            assert headers["cache-control"] == "max-age=31536000, immutable"
            assert headers["content-type"] == f"{KINDS[kind]}; charset=utf-8"


def test_a_file_is_compressed_for_whoever_can_read_that(http):
    [script] = re.findall(r'data-ko="([^"]+)"', http.get("/").text)
    packed, plain = (http.get(script, headers={"Accept-Encoding": each}) for each in ("gzip", ""))
    assert packed.content == plain.content
    assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 2
    assert packed.headers["vary"] == plain.headers["vary"] == "Accept-Encoding"


@pytest.mark.parametrize("name", ["table.en-AAAAAAAA.js", "js/api.js", "%2e%2e/manifest.json", ""])
def test_a_file_of_another_build_is_not_found_and_that_is_not_remembered(http, name):
    answer = http.get(f"/static/{name}")
    assert (answer.status_code, answer.headers["cache-control"]) == (404, "no-store")


def test_a_shared_links_picture_keeps_its_address(http):
    picture = http.get("/static/images/preview.png")
    assert picture.content.startswith(b"\x89PNG")
    assert picture.headers["content-type"] == "image/png"
    assert "immutable" not in picture.headers["cache-control"]


def test_the_libraries_licences_are_shipped(http):
    licences = http.get("/static/licences.txt").text
    for library in ("@noble/hashes", "@preact/signals-core"):
        assert re.search(rf"{library} [\d.]+\s+The MIT License", licences)


def test_the_policy_allows_the_one_inline_script_and_no_other(http):
    page = http.get("/")
    [script] = re.findall(r"<script[^>]*>(.*?)</script>\n", page.text, re.DOTALL)
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    assert f"script-src 'self' 'sha256-{digest}';" in page.headers["content-security-policy"]


@pytest.mark.parametrize("in_checkout", [True, False])
def test_only_in_a_checkout_does_a_running_server_take_up_a_new_build(
    http, tmp_path, monkeypatch, request, in_checkout
):
    request.addfinalizer(bundle.cache_clear)
    before = bundle().build
    manifest = shutil.copytree(built.BUILT, tmp_path / "built") / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_bytes()) | {"build": "next"}))
    monkeypatch.setattr(built, "BUILT", manifest.parent)
    monkeypatch.setattr(built, "_IN_CHECKOUT", in_checkout)
    page, expected = http.get("/"), "next" if in_checkout else before
    assert page.headers["caribbean-stud-build"] == expected
    assert f'data-build="{expected}"' in page.text
