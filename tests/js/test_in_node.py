import json
from pathlib import Path

import pytest

from tests.js.node import in_node


@pytest.mark.parametrize("name", sorted(f.name for f in Path(__file__).parent.glob("*.test.js")))
def test_the_javascript_tests_pass(name):
    in_node(f'import "./tests/js/{name}";')


@pytest.mark.parametrize(
    ("languages", "language", "offered"),
    [("en", "en", "en"), ("en ko", "ko", "en"), ("en fr ko", "en", "fr"), ("en ko pt", "ko", "pt")],
)
def test_the_switch_goes_round_every_language(languages, language, offered):
    script = """
        import { nextLanguage, switchLanguage } from "./client/platform/language";
        let stored;
        globalThis.localStorage = { setItem: (...pair) => (stored = pair) };
        globalThis.location = { reload: () => console.log(JSON.stringify([nextLanguage, stored])) };
        switchLanguage();
    """
    names = {code: code.upper() for code in languages.split()}
    assert json.loads(in_node(script, language=language, languages=names)) == [
        {"code": offered, "name": offered.upper()},
        ["caribbean-stud:language", f'"{offered}"'],
    ]
