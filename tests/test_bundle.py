"""The bundler, on a checkout that has one small page."""

import json
import re
import shutil
import socket

import pytest

from scripts import bundle as bundler
from scripts.bundle import BUILT, CHECKOUT, POCKET, bundle

MAIN = "client/pages/home/main.ts"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def add_page(checkout, folder, path):
    page = checkout / "client/pages" / folder
    facts = {"path": path, "title": "Q & A", "about": '"$5"', "pocket": path == "/"}
    write(page / "page.json", json.dumps(facts))
    write(page / "main.ts", 'import { hello } from "#words/hello"; alert([hello, LANGUAGES]);')
    write(page / "main.css", "body { color: red }")


def add_language(checkout, code, hello):
    words = checkout / "client/words" / code
    english = json.loads((CHECKOUT / "client/words/en/language.json").read_bytes())
    write(words / "language.json", json.dumps(english | {"code": code, "name": code.upper()}))
    write(words / "hello.ts", f'export const hello: string = "{hello}";')


@pytest.fixture
def checkout(tmp_path):
    for folder in ("client/boot", "client/images"):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder)
    for file in ("pyproject.toml", "package.json", "package-lock.json"):
        shutil.copy(CHECKOUT / file, tmp_path)
    for file in ("main.ts", "main.css", "worker.ts", "service-worker.ts", "app.json"):
        write(tmp_path / "client/pocket" / file, "")
    add_page(tmp_path, "home", "/")
    add_language(tmp_path, "en", "Hello")
    return tmp_path


def manifest(checkout):
    return json.loads((checkout / BUILT / "manifest.json").read_bytes())


def failure(checkout):
    with pytest.raises(SystemExit) as stopped:
        bundle(checkout)
    return str(stopped.value)


def test_a_new_page_and_a_new_language_are_one_folder_each(checkout):
    add_page(checkout, "study/quiz", "/quiz")
    add_language(checkout, "fr", "Bonjour")
    bundle(checkout)
    [french] = (checkout / BUILT).glob("static/study-quiz.fr-*.js")
    page, script = manifest(checkout)["pages"]["/quiz"], french.read_text("utf-8")
    assert f'data-fr="/static/{french.name}"' in page
    assert "<title>Q &amp; A</title>" in page
    assert 'content="&quot;$5&quot;"' in page
    assert ("Bonjour" in script, "Hello" in script) == (True, False)
    assert '{en:"EN",fr:"FR"}' in script
    in_pocket = {file.name.partition("-")[0] for file in (checkout / POCKET).glob("*.fr-*.js")}
    assert in_pocket == {"home.fr", "shell.fr"}


def test_it_builds_again_only_after_a_change_and_leaves_nothing_old(checkout):
    bundle(checkout)
    first, [script] = manifest(checkout)["build"], (checkout / BUILT).glob("static/*.js")
    written = script.stat().st_mtime_ns
    bundle(checkout)
    assert script.stat().st_mtime_ns == written
    add_language(checkout, "en", "Good evening")
    bundle(checkout)
    assert manifest(checkout)["build"] != first
    assert not script.exists()


@pytest.mark.parametrize(
    ("file", "text", "reason"),
    [
        (MAIN, "\nlet = = 1", f'{MAIN}:2: Unexpected "="'),
        (MAIN, 'import "./lost"', f'{MAIN}:1: Could not resolve "./lost"'),
        ("client/pages/home/page.json", '{"path": "/"}', "home/page.json lacks title, about"),
        ("client/words/en/language.json", "{", "en/language.json cannot be read"),
    ],
)
def test_a_mistake_is_named_in_one_sentence(checkout, file, text, reason):
    write(checkout / file, text)
    [sentence] = failure(checkout).splitlines()
    assert sentence.startswith(f"The client was not built: {reason}")
    assert not (checkout / BUILT).exists()


def test_two_pages_cannot_share_a_path(checkout):
    add_page(checkout, "other", "/")
    assert "two pages have the path /" in failure(checkout)


def test_with_no_network_it_says_so(checkout, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setenv("DENO_DIR", str(checkout / "empty"))
        [sentence] = failure(checkout).splitlines()
    assert "needs the network" in sentence


def test_a_library_must_be_the_one_that_was_locked(checkout):
    lock = json.loads((checkout / "package-lock.json").read_bytes())
    lock["packages"]["node_modules/esbuild"]["integrity"] = "sha512-other"
    write(checkout / "package-lock.json", json.dumps(lock))
    assert re.search(r"esbuild@[\d.]+ is not the one in package-lock.json", failure(checkout))


def test_the_lock_names_no_registry_and_no_lint_tool_is_fetched(tmp_path):
    assert "resolved" not in (CHECKOUT / "package-lock.json").read_text("utf-8")
    bundler._fetch_libraries(CHECKOUT, tmp_path)
    fetched = {name.rpartition("@")[0] for name in bundler._read(tmp_path / "deno.lock")["npm"]}
    libraries = json.loads((CHECKOUT / "package.json").read_bytes())["dependencies"]
    locked = json.loads((CHECKOUT / "package-lock.json").read_bytes())["packages"]
    theirs = [locked[f"node_modules/{name}"].get("dependencies", ()) for name in libraries]
    assert {name for name in fetched if "esbuild" not in name} == set(libraries).union(*theirs)
