"""Runs the client's modules in Node, which reads TypeScript only once it is bundled."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.support import missing

ROOT = Path(__file__).parents[2]


def needs_node():
    if not shutil.which("node") or not (ROOT / "node_modules").exists():
        missing("Node or its packages", "sudo apt-get install nodejs npm && npm ci")


def run(*command, input=None):
    done = subprocess.run(command, input=input, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def in_node(script, given=None, *, language="en", languages=None):
    """What a script prints. It imports from "./client/…", and finds `given` under that name."""
    needs_node()
    bundled = run(
        *(ROOT / "node_modules/.bin/esbuild", "--bundle", "--format=esm", "--platform=node"),
        f"--alias:#words=./client/words/{language}",
        f"--define:LANGUAGES={json.dumps(languages or {})}",
        "--define:POCKET=false",
        input=script,
    )
    prelude = """
        globalThis.document = { documentElement: {} };
        globalThis.given = JSON.parse((await import("node:fs")).readFileSync(0));
    """
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "script.mjs")
        file.write_text(prelude + bundled, "utf-8")
        return run("node", file, input=json.dumps(given))
