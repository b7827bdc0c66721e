"""An analyst that hangs or dies is replaced, and history never needed it."""

import os
import shutil
import signal
from pathlib import Path

import psutil
import pytest
from pebble import ProcessPool

import caribbean_stud
from caribbean_stud.server.analyst import queue as analyst
from caribbean_stud.server.guards import limits
from tests.faults.servers import gather
from tests.support import eventually, run_cli, serving


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    ("blow", "logged"), [(signal.SIGSTOP, "gave no answer"), (signal.SIGKILL, "has died")]
)
def test_it_is_replaced(open_casino, monkeypatch, caplog, blow, logged):
    monkeypatch.setattr("caribbean_stud.server.analyst.worker.ProcessPool", ProcessPool)  # no fork
    others = set(psutil.Process().children())
    with serving(open_casino()) as url:
        [player] = gather(url)
        player.send("bet")

        def advised():
            return player.request("GET", f"/api/tables/{player.table}/advice").status_code == 200

        eventually(advised, 300)
        [worker] = (
            each
            for each in set(psutil.Process().children()) - others
            if "spawn_main" in " ".join(each.cmdline())
        )
        assert worker.nice() == os.nice(0)
        monkeypatch.setattr(analyst.limits, "ANALYSIS_SECONDS", limits.ANALYSIS_SECONDS / 5)
        worker.send_signal(blow)
        assert player.get("/api/me/history")["played"] == 0
        eventually(advised, 120)
        assert not worker.is_running()
    assert f"The analyst {logged}" in caplog.text


def test_a_compiled_cache_that_was_emptied_is_made_again(tmp_path):
    advise = ("advise", "As Kd Jh 8c 3s", "--up=3d", "--json")
    right = run_cli(*advise).stdout
    shutil.copytree(Path(caribbean_stud.__file__).parent, tmp_path / "caribbean_stud")
    indexes = list(tmp_path.rglob("outcome_counts*.nbi"))
    for index in indexes:
        index.write_bytes(b"")
    again = run_cli(*advise, cwd=tmp_path, fresh=True)
    assert (again.returncode, again.stdout) == (0, right)
    assert any(index.stat().st_size for index in indexes)
