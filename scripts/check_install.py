"""Install into a new environment outside the checkout, play a round in a browser, and run `odds`.

python -m scripts.check_install [--git] [--python PYTHON]
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from caribbean_stud.server.pages import PAGES
from tests.browser.party import launch, open_table, play_round

CHECKOUT = Path(__file__).resolve().parents[1]


def run(*command: object, cwd: Path) -> str:
    return subprocess.check_output([str(part) for part in command], cwd=cwd, text=True)


def wheel(folder: Path) -> Path:
    """Built from the source archive, so what is missing from either shows."""
    run(sys.executable, "-m", "build", "--outdir", folder, CHECKOUT, cwd=folder)
    return next(folder.glob("*.whl"))


def play(command: Path, folder: Path) -> None:
    serve = [command, "serve", "--port=0", "--no-browser", "--database=casino.db"]
    with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            [url] = re.findall(r"http://[\d.:]+", server.stdout.readline())
            with sync_playwright() as playwright:
                page = launch(playwright).new_page(reduced_motion="reduce")
                page.goto(url)
                play_round(open_table(page))
                for path in PAGES:
                    html = page.request.get(url + path).text()
                    for file in re.findall(r'/static/[^"]+', html) or ["/static/none"]:
                        assert page.request.get(url + file).ok, (path, file)
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true", help="from the last commit, not a wheel")
    parser.add_argument("--python", default=sys.executable)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        source = f"git+{CHECKOUT.as_uri()}" if options.git else wheel(folder)
        run(options.python, "-m", "venv", "env", cwd=folder)
        run(folder / "env/bin/pip", "install", "--quiet", source, cwd=folder)
        command = folder / "env/bin/caribbean-stud"
        play(command, folder)
        edge = json.loads(run(command, "odds", "--json", cwd=folder))["house_edge"]
        assert f"{edge:.3%}" == "5.224%", edge
        assert (
            json.loads(run(command, "rules", "--rules=won", "--json", cwd=folder))["stake"] == 1_000
        )
        assert json.loads(run(command, "audit", "--database=casino.db", "--json", cwd=folder))["ok"]
        python = run(folder / "env/bin/python", "--version", cwd=folder).strip()
    print(f"{python}, from {'git' if options.git else 'the wheel'}: a round, the odds, an audit.")


if __name__ == "__main__":
    main()
