import hashlib
import hmac
import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest

from caribbean_stud.server.pages import STATIC
from tests.support import missing


def node(*arguments, input=None):
    if not shutil.which("node"):
        missing("Node", "sudo apt-get install nodejs")
    run = subprocess.run(["node", *arguments], input=input, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


@pytest.mark.parametrize(
    "script", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda script: script.name
)
def test_the_javascript_tests_pass(script):
    node("--test", script)


def test_the_pages_hash_as_python_does_at_every_length_up_to_five_blocks():
    draw = random.Random(1).randbytes
    cases = [(draw(key), draw(length)) for length in range(321) for key in (0, 32, 64, 65, length)]
    script = f"""
        import {{ readFileSync }} from "node:fs";
        import {{ hmac, sha256 }} from "{(STATIC / "js/sha256.js").as_uri()}";
        for (const pair of JSON.parse(readFileSync(0))) {{
          const [key, message] = pair.map((hex) => Buffer.from(hex, "hex"));
          console.log(Buffer.concat([sha256(message), hmac(key, message)]).toString("hex"));
        }}
    """
    given = json.dumps(cases, default=bytes.hex)
    assert node("--input-type=module", "--eval", script, input=given).split() == [
        (hashlib.sha256(message).digest() + hmac.digest(key, message, "sha256")).hex()
        for key, message in cases
    ]
