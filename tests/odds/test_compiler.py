"""The compiled cache, on a tiny kernel in a package of its own."""

import shutil
import subprocess
import sys

import pytest

from caribbean_stud.odds import compiler

pytestmark = pytest.mark.long

FILES = {
    "game/pays.py": "PAY = 7",
    "web/page.py": "",
    "odds/parts.py": """
from .compiler import inlined

@inlined
def called(ante):
    return 2 * ante
""",
    "odds/win.py": """
from ..game.pays import PAY
from .compiler import kernel, on_compile
from .parts import called

@kernel
def win(ante):
    return PAY * called(ante)

with on_compile(lambda: print("compiled")):
    print(win(10))
""",
}


def test_a_kernel_is_compiled_again_when_what_it_takes_from_another_file_changes(tmp_path):
    def write(files):
        for name, text in files.items():
            (file := tmp_path / "tiny" / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text)

    def run():
        command = [sys.executable, "-B", "-m", "tiny.odds.win"]
        return subprocess.check_output(command, cwd=tmp_path, text=True).split()

    write(FILES)
    shutil.copy(compiler.__file__, tmp_path / "tiny/odds")
    assert run() == ["compiled", "140"]
    write(FILES | {"web/page.py": "TITLE = 'Out of reach'"})
    assert run() == ["140"]
    write({"game/pays.py": "PAY = 8"})
    assert run() == ["compiled", "160"]
    write({"odds/parts.py": FILES["odds/parts.py"].replace("2", "3")})
    assert run() == ["compiled", "240"]
