import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support import missing


@pytest.mark.parametrize(
    "script", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda script: script.name
)
def test_the_javascript_tests_pass(script):
    if not shutil.which("node"):
        missing("Node", "sudo apt-get install nodejs")
    run = subprocess.run(["node", "--test", script], capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
