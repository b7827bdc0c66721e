import json

import pytest

from caribbean_stud import Rules
from tests.support import run_cli


def test_the_printed_file_is_the_standard_game():
    assert Rules.parse(run_cli("rules").stdout) == Rules()


def test_a_file_saved_by_notepad_under_a_korean_name_is_printed_in_full(tmp_path):
    path = tmp_path / "우리 규칙.toml"
    path.write_bytes('# 배당표\r\n[Pays]\r\n"Full House" = "8 to 1"\r\n'.encode("utf-8-sig"))
    assert Rules.parse(run_cli("rules", "--rules", path).stdout) == Rules(pays={"full_house": 8})
    posted = json.loads(run_cli("rules", "--rules", path, "--json").stdout)
    assert (posted["pays"]["full_house"], posted["min_ante"]) == (8, 500)


@pytest.mark.parametrize(
    ("contents", "naming"),
    [
        (None, "No such file"),
        ("# 배당표".encode("cp949"), "Save it as UTF-8"),
        (b"[pays]\nflsh = 6", "nearest known key is flush"),
        (b"#" * 1_000_000, "at most 64 KB"),
    ],
    ids=["missing", "cp949", "misspelt", "outsized"],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, contents, naming):
    path = tmp_path / "house.toml"
    if contents:
        path.write_bytes(contents)
    run = run_cli("rules", "--rules", path)
    [line] = run.stderr.splitlines()
    assert (run.returncode, run.stdout) == (2, "")
    assert str(path) in line
    assert naming in line
