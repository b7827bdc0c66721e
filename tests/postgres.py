"""A real PostgreSQL on loopback, started from the installed binaries."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import psycopg

PASSWORD = "hush-Zq7x"


def binaries():
    """The folder that holds initdb, which Debian keeps off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return found and Path(found).resolve().parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, folder, durable):
        self.folder, self.port, self.durable = Path(folder), free_port(), durable
        self.user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self.user:
            shutil.chown(folder, self.user)
        (self.folder / "password").write_text(PASSWORD)
        self._run(
            "initdb", "-U", "casino", "--pwfile=password", "-A", "password", "-E", "UTF8", "-N"
        )

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync={self.durable}"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @property
    def pid(self):
        return int((self.folder / "data/postmaster.pid").read_text().split()[0])

    def url(self, name):
        return f"postgresql://casino:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self, template="template0"):
        name = f"casino_{uuid.uuid4().hex}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def _run(self, program, *arguments):
        command = [binaries() / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, capture_output=True)


@contextmanager
def running_postgres(*, durable=False):
    with tempfile.TemporaryDirectory(prefix="casino-postgres-") as folder:
        server = Postgres(folder, durable)
        server.start()
        try:
            yield server
        finally:
            server.stop()
