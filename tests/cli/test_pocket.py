"""`pocket`, and the folder that it writes."""

import json
import zlib

import pytest

from caribbean_stud import Rules
from caribbean_stud.casino.saved import decode_rules
from caribbean_stud.game.rules import STANDARD
from caribbean_stud.pocket.site import require_room, site, write
from tests.support import run_cli

HOUSE = "[limits]\nstarting_chips = 250"


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def rules_in(folder):
    [code] = folder.glob("python-*.bin")
    return decode_rules(json.loads(zlib.decompress(code.read_bytes()))["rules"])


@pytest.mark.long
def test_it_writes_a_site_and_then_another_over_it(tmp_path):
    folder = tmp_path / "new/site"
    run = run_cli("pocket", folder)
    assert (run.returncode, str(folder) in run.stdout) == (0, True), run.stderr
    assert rules_in(folder) == STANDARD
    assert files_in(folder) == {*require_room(folder), "service-worker.js"}
    [wasm], [answers] = folder.glob("pyodide-*/*.wasm"), folder.glob("worked-out-*.json")
    assert wasm.read_bytes().startswith(b"\0asm")
    assert json.loads(answers.read_bytes())["games"]

    (folder / "CNAME").write_text("stud.example")
    (tmp_path / "house.toml").write_text(HOUSE)
    assert run_cli("pocket", folder, "--rules", tmp_path / "house.toml").returncode == 0
    assert rules_in(folder) == Rules.parse(HOUSE)
    assert files_in(folder) == {*require_room(folder), "service-worker.js", "CNAME"}
    assert not answers.exists()


def test_a_repository_with_nothing_in_it_will_do(tmp_path):
    (tmp_path / ".git").mkdir()
    write(site(STANDARD), b"{}", tmp_path)
    assert (tmp_path / "index.html").exists()


@pytest.mark.parametrize(
    ("name", "text", "target"),
    [
        ("index.html", "Mine", "."),
        ("service-worker.js", "// Mine", "."),
        ("service-worker.js", "const SITE = 'mine';\n", "."),
        ("notes.txt", "Mine", "notes.txt"),
    ],
)
def test_it_writes_over_nobodys_files(tmp_path, name, text, target):
    (tmp_path / name).write_text(text)
    run = run_cli("pocket", tmp_path / target)
    [line] = run.stderr.splitlines()
    assert (run.returncode, "Name a new folder" in line) == (2, True)
    assert (files_in(tmp_path), (tmp_path / name).read_text()) == ({name}, text)


def test_rules_that_nobody_could_play_are_refused(tmp_path):
    (tmp_path / "house.toml").write_text("[limits]\nstarting_chips = 20_000_000_000")
    run = run_cli("pocket", "site", "--rules", "house.toml", cwd=tmp_path)
    assert (run.returncode, "Lower starting_chips" in run.stderr) == (2, True)
    assert not (tmp_path / "site").exists()
