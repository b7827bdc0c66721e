"""`caribbean-stud serve`"""

import logging
import signal
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from typing import Annotated

import typer

from caribbean_stud.cli.database import DatabaseOption, database_or_default
from caribbean_stud.cli.options import RulesOption, load_rules
from caribbean_stud.cli.printing.progress import progress_lines
from caribbean_stud.cli.printing.server import show_closing, show_opening

_EVERYWHERE = ("0.0.0.0", "::")
_OPEN_FILES = 10_240


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65_535, help="0 takes any free one.")] = 8000,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones on this network join, by a QR code.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="Where others reach this server, through a tunnel or proxy."
        ),
    ] = None,
    database: DatabaseOption = None,
    rules_file: RulesOption = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open a browser.")
    ] = False,
) -> None:
    """Run the casino: tables, the coach and the odds, in any browser."""
    rules = load_rules(rules_file)

    from caribbean_stud.app.hosted import HostedCasino
    from caribbean_stud.server import network
    from caribbean_stud.server.addresses import is_loopback, public_origin
    from caribbean_stud.server.app import create_app, run

    public = None if public_url is None else public_origin(public_url)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    _allow_many_sockets()
    with (
        network.listen(host or (_EVERYWHERE[0] if lan else "127.0.0.1"), port) as listener,
        closing(
            HostedCasino(database_or_default(database), rules, progress=progress_lines())
        ) as casino,
    ):
        bound, port = listener.getsockname()[:2]
        if bound in _EVERYWHERE:
            here, others = "localhost" if ":" in bound else "127.0.0.1", network.lan_addresses()
        else:
            here, others = bound, [] if is_loopback(bound) else [bound]
        app = create_app(casino, lan_hosts=others, public_url=public, warm_up=True)

        invited = [_url(address, port) for address in others] if lan else None
        show_opening(_url(here, port), casino, invited, public)
        if not no_browser and sys.stdout.isatty():
            threading.Thread(target=webbrowser.open, args=[_url(here, port)], daemon=True).start()
        _stop_cleanly_when_told()
        with suppress(KeyboardInterrupt):
            run(app, listener)
    show_closing()


def _stop_cleanly_when_told() -> None:
    """A service manager's stop and a closed terminal must also leave the database in one file."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, signal.default_int_handler)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _allow_many_sockets() -> None:
    """A process may start with room for only 256 or 1,024 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
