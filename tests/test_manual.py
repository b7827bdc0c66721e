"""The manual's examples run, and say what the product says.

```pycon blocks are doctests. ```console blocks are run in an empty folder and their output is
compared, with `...` for anything. A ```toml block that opens with `# name.toml` is saved there.
"""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from caribbean_stud.server.app import describe
from tests.support import serving

ROOT = Path(__file__).parents[1]
HTTP = ROOT / "docs/http.md"
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=[page.name for page in pages])


@pages_with("pycon")
def test_python_examples(page):
    examples = "\n".join(blocks(page, "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {}, page.name, str(page), 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert (result.failed, result.attempted > 0) == (0, True)


@pages_with("console")
def test_commands(page, tmp_path):
    for text in blocks(page, "toml"):
        if named := re.match(r"# (\S+\.toml)\n", text):
            (tmp_path / named[1]).write_text(text, "utf-8")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.M)[1:]:
        command, _, shown = example.partition("\n")
        ran = subprocess.run(
            command,
            shell=True,
            cwd=tmp_path,
            env={**os.environ, "PATH": path, "COLUMNS": "100"},
            capture_output=True,
            encoding="utf-8",
        )
        printed = re.sub(r" +$", "", ran.stdout, flags=re.M)
        assert ran.returncode == 0, ran.stderr
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("page", PAGES, ids=[page.name for page in PAGES])
def test_links_lead_somewhere(page):
    text = re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)
    for file, heading in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', text):
        target = page.parent / file if file else page
        assert target.exists(), file
        if heading:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert heading in [
                re.sub(r"[^\w -]", "", h).replace(" ", "-").lower() for h in headings
            ]


def test_the_readmes_lead_to_every_page():
    for readme in ROOT.glob("README*.md"):
        linked = set(re.findall(r"\]\(docs/([\w-]+\.md)", readme.read_text("utf-8")))
        assert linked == {page.name for page in ROOT.glob("docs/*.md")}


def test_every_route_that_the_manual_names_exists():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    named = set(re.findall(r"`(GET|POST|PATCH) (/[^`?]+)`", manual))
    paths = describe().openapi()["paths"]
    assert named
    assert named <= {(method.upper(), path) for path in paths for method in paths[path]}


def test_every_command_is_in_the_manual_with_its_fields():
    shown = {}
    for row in re.findall(r"^\| (`\w+`.*?)\|(.*\|.*)\|$", HTTP.read_text("utf-8"), re.M):
        types, fields = (re.findall(r"`(\w+)`", cell) for cell in row)
        shown |= {name: {"id", "type", *fields} for name in types if name != "type"}
    api = describe().openapi()
    body = api["paths"]["/api/tables/{id}/commands"]["post"]["requestBody"]["content"]
    commands = body["application/json"]["schema"]["discriminator"]["mapping"]
    schemas = api["components"]["schemas"]
    assert shown == {
        name: set(schemas[ref.split("/")[-1]]["properties"]) for name, ref in commands.items()
    }


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_two_example_bots_play_at_one_table(open_casino):
    casino = open_casino()
    table = casino.open_table(casino.admit("Host")[0].id, preset="oasis")
    with serving(casino) as url:
        command = [sys.executable, ROOT / "examples/bot.py", f"{url}/t/{table}", "4"]
        bots = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(2)]
        said = sorted(bot.communicate(timeout=300)[0] for bot in bots)
    players = casino.standings(table)["players"]
    assert said == sorted(f"Left with {1_000 + each['net'] / 100:,.2f} USD\n" for each in players)
    assert min(each["rounds"] for each in players) >= 3
