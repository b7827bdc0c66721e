"""The server sends codes, and the page must have a sentence for each in both languages."""

import json
import re
from dataclasses import fields
from pathlib import Path

import pytest

import caribbean_stud
from caribbean_stud.server.guards.limits import Limits
from tests.js.node import in_node

SOURCE = Path(caribbean_stud.__file__).parent
MANUAL = Path(__file__).parents[2] / "docs/http.md"
# What a bet or a choice of seat can raise in the rules library, and what HTTP itself refuses.
FROM_ELSEWHERE = {"ante_out_of_limits", "ante_not_whole", "bad_seed", "no_such_seat", "not_found"}
# These stop a server from starting, so no page sees them.
AT_START = {"bad_rules", "cannot_listen", "missing_extra", "database_in_use"}
AT_START |= {"bad_url", "bad_database", "old_database", "newer_database"}
AT_START |= {"other_rules", "other_version", "old_sqlite", "no_backup", "not_built"}
# Nor these, which refuse an operator's command.
AT_START |= {"file_exists", "bad_backup", "database_not_empty", "no_such_player"}


def codes_that_the_server_sends():
    raised = re.compile(r'(?:RuleError\(|TooMany\(|_refuse\(\d+,)\s*"(\w+)"')
    files = [*SOURCE.glob("casino/**/*.py"), *SOURCE.glob("[as]*/**/*.py")]
    # The manual lists the codes that have a status of their own.
    documented = re.findall(r"^\| 4(?:0\d|13)[^|]*\|(.*)", MANUAL.read_text("utf-8"), re.M)
    return {
        *(code for file in files for code in raised.findall(file.read_text(encoding="utf-8"))),
        *(f"too_many_{getattr(Limits(), limit.name).what}" for limit in fields(Limits)),
        *re.findall(r"`([a-z_]+)`", " ".join(documented)),
        *FROM_ELSEWHERE,
        "unavailable",
    } - AT_START


@pytest.mark.parametrize(("language", "letter"), [("en", "[a-z]"), ("ko", "[가-힣]")])
def test_every_refusal_has_a_sentence(language, letter):
    script = 'import t from "#words/common"; console.log(JSON.stringify(t.refusals));'
    sentences = json.loads(in_node(script, language=language))
    codes = codes_that_the_server_sends()
    assert {"bad_name", "not_host", "id_reused", "too_deep", "server_error"} <= codes
    assert {
        code for code in codes if not re.search(rf"{letter}\.$", sentences.get(code, ""))
    } == set()
