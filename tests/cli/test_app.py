import os
import shutil
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

import caribbean_stud
from caribbean_stud.app.hosted import HostedCasino
from tests.promises import released
from tests.support import run_cli

COMMAND = [sys.executable, "-m", "caribbean_stud"]
SETTLE = ["settle", "As Ks Qs Js Ts", "--dealer", "Ac Kd 4h 3c 2d", "--ante", "10"]


def test_version_is_the_distributions():
    run = run_cli("--version")
    assert (run.returncode, run.stdout) == (0, f"caribbean-stud {version('caribbean-stud')}\n")


def test_without_a_command_it_lists_them():
    run = run_cli()
    assert run.returncode == 0
    assert all(f"\n  {name} " in run.stdout for name in ("serve", "play", "settle", "verify"))


@pytest.mark.parametrize(
    ("arguments", "naming"),
    [
        (["setle"], "'settle'"),
        (["rules", "--jsno"], "--json"),
        (SETTLE[:4], "--ante"),
        (["play", "--seed", "lucky"], "See 'caribbean-stud play --help'."),
        (["verify", "\x1b[2J.json"], r"\x1b[2J.json"),
    ],
)
def test_a_usage_mistake_is_one_line_and_status_2(arguments, naming):
    run = run_cli(*arguments)
    [line] = run.stderr.splitlines()
    assert (run.returncode, run.stdout) == (2, "")
    assert naming in line


@pytest.mark.parametrize(
    "commands",
    [
        ["play --seed 1"],
        ["advise AsKdJh8c3s --up 3d"],
        ["odds"],
        ["simulate --rounds 100"],
        ["verify round-1.json", "rules"],
        ["backup copy.db --database casino.db", "restore copy.db --database casino.db"],
        ["audit --database new.db", "players --database new.db"],
    ],
    ids=lambda commands: commands[0].split()[0],
)
@pytest.mark.long
def test_each_command_imports_all_that_it_needs(commands, tmp_path):
    """Most tests fork a process that has imported it already. `serve` and `settle` have theirs."""
    shutil.copytree(released.FOLDER, tmp_path, dirs_exist_ok=True)
    HostedCasino(tmp_path / "new.db").close()
    for command in commands:
        run = run_cli(*command.split(), cwd=tmp_path, fresh=True)
        assert run.returncode == 0, run.stderr


def test_settling_loads_neither_the_mathematics_nor_the_server():
    run = run_cli(*SETTLE, env={"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"numpy", "numba", "fastapi", "sqlalchemy"}


def test_the_library_needs_only_the_standard_library():
    script = "import sys, caribbean_stud; print(*{name.split('.')[0] for name in sys.modules})"
    source = Path(caribbean_stud.__file__).parents[1]
    run = subprocess.run(
        [sys.executable, "-S", "-c", script], cwd=source, capture_output=True, text=True, check=True
    )
    assert set(run.stdout.split()) - sys.stdlib_module_names == {"__main__", "caribbean_stud"}


def test_a_reader_that_has_gone_is_not_worth_a_message():
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([*COMMAND, "rules"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (1, b"")


def test_ctrl_c_ends_in_one_line(tmp_path):
    os.mkfifo(slow := tmp_path / "record.json")
    process = subprocess.Popen(
        [*COMMAND, "verify", slow],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # as at a prompt
    )
    with slow.open("w"):  # which returns once the command is reading
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors.strip()) == (130, "Interrupted.")
