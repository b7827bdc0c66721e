"""The commands' options, and the keys and types of what they print with `--json`."""

import json
import shlex
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.cli.app import app
from tests.promises import released
from tests.support import run_cli

RUNS = [
    "advise '2h 5h 7h 9h Jh' --up Ac --jackpot",
    "advise 'As Ks Qs Js 2d' --up 3c --rules oasis",
    "audit --database casino.db",
    "odds --rules five-plus-one",
    "players --database casino.db",
    "rules --list",
    "simulate --rounds 100 --seed 1 --rules five-plus-one --bonus 1",
    "odds --compare",
    "rules",
    "rules --rules rules.toml",
    "settle '2h 5h 7h 9h Jh' '2c 4d 6h 8s Tc' --dealer 'Ac Kd 4h 3c 2d' --ante 10 --jackpot "
    "--fold 2",
    "simulate --rounds 1 --seed 1",
    "simulate --rounds 10000 --seed 1 --jackpot",
    "simulate --bankroll 500 --hands 20 --trips 1000 --seed 1",
    "verify false.json",
]
"""Between them they fill every list, and print the parts that only some options bring."""
TYPES = {
    dict: "object",
    list: "array",
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    type(None): "null",
}


def lines():
    root = typer.main.get_command(app)
    named = {f"caribbean-stud {name}": command for name, command in root.commands.items()}
    for name, command in {"caribbean-stud": root, **named}.items():
        for each in command.params:
            for flag in each.opts:
                yield f"{name} {flag}{' (required)' * each.required}"
    with_json = {
        name
        for name, command in root.commands.items()
        if any("--json" in each.opts for each in command.params)
    }
    assert with_json == {run.split()[0] for run in RUNS}, "a command with --json needs a run"
    with TemporaryDirectory() as folder:
        furnish(Path(folder))
        for name, *arguments in map(shlex.split, RUNS):
            done = run_cli(name, *arguments, "--json", cwd=folder)
            assert done.stdout, done.stderr
            yield from keys(f"caribbean-stud {name} --json $", json.loads(done.stdout))


def furnish(folder):
    """The runs' files. The record and the books are spoiled, so that there are findings."""
    shutil.copy(released.FOLDER / "rules.toml", folder)
    record = released.read("round-1.json")
    (folder / "false.json").write_text(json.dumps({**record, "commitment": "0" * 64}))
    with closing(HostedCasino(folder / "casino.db")) as casino:
        casino.admit("Mina")
    with closing(sqlite3.connect(folder / "casino.db")) as db, db:
        db.execute("UPDATE accounts SET balance = balance + 1")


def keys(path, value):
    yield f"{path}: {TYPES[type(value)]}"
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from keys(f"{path}.{key}", inner)
    elif isinstance(value, list):
        for inner in value:
            yield from keys(f"{path}[]", inner)
