"""Starting servers, and reading what they use."""

import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests import nginx
from tests.postgres import free_port


@dataclass
class Server:
    process: psutil.Process
    port: int


@contextmanager
def started(*module: str, folder: Path | None = None) -> Iterator[Server]:
    command = [sys.executable, "-m", *module]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=folder) as running:
        try:
            assert running.stdout
            [port] = re.findall(rb":(\d+)/", running.stdout.readline())
            server = Server(psutil.Process(running.pid), int(port))
            _wait_until_quiet(server.process)
            yield server
        finally:
            running.terminate()


def serving(database: object, folder: Path | None = None) -> AbstractContextManager[Server]:
    """The casino, from the source in `folder` if one is given."""
    options = ("--port=0", "--no-browser", f"--database={database}")
    return started("caribbean_stud", "serve", *options, folder=folder)


@contextmanager
def proxied(servers: Iterable[Server]) -> Iterator[Server]:
    """nginx in front of two servers, with the manual's lines but for TLS."""
    port, ports = free_port(), [server.port for server in servers]
    with (
        tempfile.TemporaryDirectory() as folder,
        nginx.running(Path(folder), nginx.before_two(port, ports)) as pid,
    ):
        yield Server(psutil.Process(pid), port)


def allow_many_sockets() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_240), most_files))


def cpu_seconds(processes: Iterable[psutil.Process]) -> float:
    """Children that have ended count, so a total never falls."""
    return sum(sum(process.cpu_times()[:4]) for process in processes)


def megabytes(processes: Iterable[psutil.Process]) -> float:
    return sum(process.memory_info().rss for process in processes) / 1e6


def _wait_until_quiet(server: psutil.Process) -> None:
    """Starting up, and the analyst's compiling, are not part of any measurement."""
    used = -1.0
    while (now := cpu_seconds([server, *server.children()])) - used > 0.05:
        used = now
        time.sleep(1)
