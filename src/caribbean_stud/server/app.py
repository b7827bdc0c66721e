"""The application, and the server that runs it."""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from importlib.metadata import version
from socket import socket
from typing import Any

import uvicorn
from fastapi import FastAPI

from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.server.addresses import Addresses
from caribbean_stud.server.analyst.queue import Analyst
from caribbean_stud.server.batches import Batches, SeenBatches
from caribbean_stud.server.guards.connections import LimitedHttp, LimitedSocket
from caribbean_stud.server.guards.limits import SOCKET_MESSAGE_BYTES, Limits
from caribbean_stud.server.guards.middleware import Guard
from caribbean_stud.server.guards.refusals import explain_refusals
from caribbean_stud.server.guards.sessions import Sessions
from caribbean_stud.server.health import Health
from caribbean_stud.server.live.audiences import Audiences
from caribbean_stud.server.live.ticker import Ticker
from caribbean_stud.server.pages import add_pages
from caribbean_stud.server.pocket import add_pocket
from caribbean_stud.server.routes import (
    commands,
    health,
    identity,
    players,
    questions,
    results,
    tables,
)
from caribbean_stud.server.routes.context import Context
from caribbean_stud.server.routes.protocol import Refusal
from caribbean_stud.server.threads import Threads

UVICORN_SETTINGS: dict[str, Any] = {
    # Windows' usual loop closes the listener when a client gives up, and psycopg refuses it.
    "loop": "asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
    "http": LimitedHttp,
    "ws": LimitedSocket,
    "ws_max_size": SOCKET_MESSAGE_BYTES,
    "ws_per_message_deflate": False,  # it costs more in CPU than a push is worth
    "timeout_keep_alive": 130,  # a proxy must close first: cloudflared waits 90 s, and Caddy 120
    "timeout_graceful_shutdown": 3,
    "log_level": "warning",
    "access_log": False,  # a table's address is its key
    "server_header": False,
}


def describe() -> FastAPI:
    """The routes with no casino behind them, which is enough for their OpenAPI description."""
    app = FastAPI(
        title="Caribbean Stud",
        summary="Play money only. Amounts are integers, in the currency's smallest unit.",
        description="A player is known by the cookie that `POST /api/players` sets. The routes "
        "under `/api/me`, opening a table, commands, advice and records need it.",
        version=version("caribbean-stud"),
        docs_url=None,  # both pages load their code from another host
        redoc_url=None,
        # Its traces would carry tables' addresses, which are their keys.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        generate_unique_id_function=lambda route: route.name,
        responses={"4XX": {"model": Refusal}, 503: {"model": Refusal}},
    )
    for subject in (commands, tables, players, identity, results, questions, health):
        app.include_router(subject.router)
    add_pages(app)
    add_pocket(app)
    explain_refusals(app)
    app.add_middleware(commands.Shortcut)
    app.add_middleware(Guard)
    return app


def create_app(
    casino: HostedCasino,
    *,
    limits: Limits | None = None,
    lan_hosts: Sequence[str] = (),
    public_url: str | None = None,
    warm_up: bool = False,
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with closing(Threads(casino)) as threads, closing(Analyst()) as analyst:
            audiences, sessions = Audiences(), Sessions(threads)
            app.state.context = Context(
                casino,
                threads,
                Batches(threads),
                SeenBatches(threads),
                sessions,
                audiences,
                limits or Limits(),
                analyst,
                Health(threads),
            )
            if warm_up:
                analyst.warm_up()
            async with asyncio.TaskGroup() as tasks:
                ticking = tasks.create_task(Ticker(threads, audiences, sessions).run())
                yield
                ticking.cancel()

    app = describe()
    app.state.addresses = Addresses(lan_hosts, public_url)
    app.router.lifespan_context = lifespan
    return app


def create_server(app: FastAPI) -> uvicorn.Server:
    return uvicorn.Server(uvicorn.Config(app, **UVICORN_SETTINGS))


def run(app: FastAPI, listener: socket) -> None:
    """Give this process over to the application, until it is told to stop."""
    # Left alone, the collector stops every table for 0.3 s every few seconds at a thousand
    # sockets, and finds nothing: a command leaves no cycles behind. Sockets' objects must reach
    # the oldest generation a few at a time, or one pause walks them all.
    gc.freeze()
    gc.set_threshold(20_000, 1, 100)
    create_server(app).run([listener])
