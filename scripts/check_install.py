"""Install outside the checkout and with no Node, open every page, play a round, and run commands.

python -m scripts.check_install [--git] [--python PYTHON]
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.browser.party import launch, open_table, play_round

CHECKOUT = Path(__file__).resolve().parents[1]


class Machine:
    """A folder to work in, with only git and what it needs on the PATH."""

    def __init__(self, folder: Path) -> None:
        self.folder, tools = folder, folder / "bin"
        tools.mkdir()
        for tool in map(Path, filter(None, map(shutil.which, ("git", "sh", "uname")))):
            (tools / tool.name).symlink_to(tool)
        self.options = {
            "cwd": folder,
            "env": {**os.environ, "PATH": str(tools), "PYTHONPATH": ""},
            "text": True,
        }

    def run(self, *command: str | Path) -> str:
        return subprocess.check_output(command, **self.options)


def wheel(machine: Machine) -> Path:
    """Built from the source archive, so what is missing from either shows."""
    machine.run(sys.executable, "-m", "build", "--outdir=.", CHECKOUT)
    return next(machine.folder.glob("*.whl"))


def browse(browser: Browser, url: str) -> None:
    page, faults = browser.new_page(reduced_motion="reduce"), []
    page.on("request", lambda asked: asked.url.startswith(f"{url}/") or faults.append(asked.url))
    page.on("pageerror", faults.append)
    # The policy would stop a request to another host before it was made.
    page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
    page.goto(url)
    play_round(open_table(page))
    table = page.url.rpartition("/")[2]
    for file in CHECKOUT.glob("client/pages/**/page.json"):
        assert page.goto(url + json.loads(file.read_bytes())["path"].format(id=table)).ok
        page.locator("body > :not(noscript, .arriving):visible").first.wait_for()
    assert page.request.get(f"{url}/static/licences.txt").ok
    assert faults == [], faults


def play(machine: Machine, command: Path) -> None:
    serve = [command, "serve", "--port=0", "--no-browser", "--database=casino.db"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, **machine.options) as server:
        try:
            [url] = re.findall(r"http://[\d.:]+", server.stdout.readline())
            with sync_playwright() as playwright:
                browse(launch(playwright), url)
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true", help="from the last commit, not a wheel")
    parser.add_argument("--python", default=sys.executable, type=shutil.which)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        machine = Machine(Path(folder))
        source = f"git+{CHECKOUT.as_uri()}" if options.git else wheel(machine)
        python, command = Path(folder, "env/bin/python"), Path(folder, "env/bin/caribbean-stud")
        machine.run(options.python, "-m", "venv", "--without-pip", "env")
        pip = (sys.executable, "-m", "pip", "--python", python)
        machine.run(*pip, "install", "--quiet", "--no-compile", source)
        assert not Path(folder, "env/bin/deno").exists()
        play(machine, command)
        edge = json.loads(machine.run(command, "odds", "--json"))["house_edge"]
        assert f"{edge:.3%}" == "5.224%", edge
        assert json.loads(machine.run(command, "rules", "--rules=won", "--json"))["stake"] == 1_000
        assert json.loads(machine.run(command, "audit", "--database=casino.db", "--json"))["ok"]
        machine.run(command, "pocket", "site")
        [wasm] = Path(folder).glob("site/pyodide-*/*.wasm")
        assert wasm.read_bytes().startswith(b"\0asm")
        version = machine.run(python, "--version").strip()
    origin = "git" if options.git else "the wheel"
    print(f"{version}, from {origin}: the pages, the odds, an audit, the pocket edition.")


if __name__ == "__main__":
    main()
