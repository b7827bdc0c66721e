"""The lint checks that hold the client to its shape."""

import re
import shutil
import subprocess

import pytest

from tests.js.node import ROOT, needs_node

BREACHES = {
    "platform/up.ts": 'import "../ui/dom";',
    "platform/transport/up.ts": 'import "../../felt/card";',
    "ui/up.ts": 'import "../felt/card";',
    "felt/up.ts": 'import "../study/link";',
    "player/across.ts": 'import "../tournament/race";',
    "study/up.ts": 'import "../pages/study/odds/form";',
    "pages/home/across.ts": 'import "../table/store";',
    "pages/home/round-about.ts": 'import "../../pages/table/store";',
    "pages/table/views/across.ts": 'import "../../home/store";',
    "pages/study/hand/across.ts": 'import "../odds/form";',
    "pages/home/inside.ts": 'import "../../platform/transport/socket";',
    "pocket/page.ts": 'import "../pages/table/store";',
    "pocket/felt.ts": 'import "../felt/card";',
    "platform/shells.ts": 'import "../pocket/vault";',
    "pages/home/shell.ts": 'import "../../pocket/vault";',
    "ui/one-language.ts": 'import "../words/ko/common";',
    "words/en/code.ts": 'import "../../ui/dom";',
    "pages/home/fetches.ts": 'fetch("/api/me");',
    "felt/listens.ts": 'new WebSocket("/");',
    "ui/hen.ts": 'import type { Egg } from "./egg"; export type Hen = Egg[];',
    "ui/egg.ts": 'import type { Hen } from "./hen"; export type Egg = Hen[];',
}
ALLOWED = {
    "pocket/down.ts": 'import "../ui/dom"; import "../platform/shell"; fetch("python.bin");',
    "platform/transport/asks.ts": 'fetch("/api/me");',
    "felt/down.ts": 'import "../platform/transport"; import "#words/study";',
    "pages/home/down.ts": 'import "../../player/code"; import "./store";',
    "pages/table/views/own.ts": 'import "../dialogs/menu"; import "../../../ui/dom";',
    "pages/study/hand/down.ts": 'import "../../../study/link";',
}


def test_biome_names_each_breach_of_a_border_and_nothing_else(tmp_path):
    needs_node()
    shutil.copy(ROOT / "biome.json", tmp_path)
    for name, source in (BREACHES | ALLOWED).items():
        (tmp_path / "client" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "client" / name).write_text(source)
    command = [ROOT / "node_modules/.bin/biome", "lint", "--reporter=github"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert set(re.findall(r"^::error .*file=[^,]*/client/([^,]+)", run.stdout, re.M)) == set(
        BREACHES
    )
    assert run.returncode == 1


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ('{ bet: (sum: string) => sum, nav: { play: "Jouer" } }', None),
        ("{ bet: (sum: string) => sum, nav: {} }", "lacks table.ts nav play"),
        ('{ bet: "Miser", nav: { play: "Jouer" } }', "lacks table.ts bet (a function)"),
        ('{ bet: String, nav: { play: "Jouer", old: "" } }', "has a spare table.ts nav old"),
        (None, "lacks table.ts bet"),
    ],
)
def test_a_new_language_must_have_the_shape_of_english(tmp_path, words, fault):
    needs_node()
    for code, source in {"en": '{ bet: String, nav: { play: "Play" } }', "fr": words}.items():
        (tmp_path / code).mkdir()
        if source:
            (tmp_path / code / "table.ts").write_text(f"export default {source};")
    command = ["node", ROOT / "scripts/languages.js", tmp_path]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert run.returncode == bool(fault)
    assert f"fr {fault}" in run.stderr if fault else not run.stderr
