"""A real nginx on loopback, which runs the manual's own text."""

import re
import shutil
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support import eventually, missing

MANUAL = (Path(__file__).parents[1] / "docs/proxy.md").read_text("utf-8")
BLOCKS = re.findall(r"^```\w+\n(.*?)^```", MANUAL, re.M | re.S)
TUNNEL, SERVER, ROOMY, SECRETS, PASSWORD, ROUTING = BLOCKS
FRIENDS = ("friends", "aceking")

# Both logs are on, as a distribution has them.
MAIN = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
{roomy}
http {{
  access_log access.log;
  client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t;
  scgi_temp_path t;
  {server}
}}
"""
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout casino.key "
    "-out casino.pem -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1"
)


def in_folder(text, folder):
    return re.sub("/etc/(ssl|nginx)", str(folder), text)


def with_password(folder):
    """The manual's server, after its steps for a password."""
    subprocess.run(
        ["sh", "-ec", in_folder(SECRETS, folder)],
        input=f"{FRIENDS[1]}\n" * 2,
        text=True,
        check=True,
        start_new_session=True,  # or openssl would ask the terminal
    )
    return SERVER.replace("location / {", "location / {\n" + PASSWORD)


def before_two(port, upstreams):
    """The manual's server without TLS, after its steps for several servers."""
    ports = iter(upstreams)
    routing = re.sub(r"(?<=127\.0\.0\.1:)\d+", lambda _: str(next(ports)), ROUTING)
    server = re.sub("ssl_certificate.*", "", SERVER).replace("443 ssl", f"127.0.0.1:{port}")
    return routing + server.replace("http://127.0.0.1:8000", "http://casino")


@contextmanager
def nginx(folder, server, port, upstream):
    """Yields a TLS context that trusts it."""
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    server, listeners = re.subn("listen 443", f"listen 127.0.0.1:{port}", in_folder(server, folder))
    server, upstreams = re.subn("http://127.0.0.1:8000", upstream, server)
    assert (listeners, upstreams) == (1, 1)
    with running(folder, server):
        yield ssl.create_default_context(cafile=folder / "casino.pem")


@contextmanager
def running(folder, server):
    """Yields its process id."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program:
        missing("nginx", "sudo apt-get install nginx-light")
    (folder / "nginx.conf").write_text(MAIN.format(roomy=ROOMY, server=server))
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually((folder / "nginx.pid").exists)
            yield process.pid
        finally:
            process.terminate()
