"""The application, and the server that runs it."""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from importlib.metadata import version
from socket import socket
from typing import Any

import uvicorn
from fastapi import FastAPI

from caribbean_stud.casino.service import Casino
from caribbean_stud.web import api, coach_api
from caribbean_stud.web.analyst import Analyst
from caribbean_stud.web.batches import Batches
from caribbean_stud.web.context import Context
from caribbean_stud.web.desk import Desk
from caribbean_stud.web.guard import Guard
from caribbean_stud.web.limits import SOCKET_MESSAGE_BYTES, Limits
from caribbean_stud.web.live import Rooms
from caribbean_stud.web.pages import add_pages
from caribbean_stud.web.protocol import Refusal
from caribbean_stud.web.refusals import explain_refusals
from caribbean_stud.web.sessions import Sessions
from caribbean_stud.web.study import routes as study
from caribbean_stud.web.ticker import Ticker

UVICORN_SETTINGS: dict[str, Any] = {
    "ws": "websockets-sansio",
    "ws_max_size": SOCKET_MESSAGE_BYTES,
    "ws_per_message_deflate": False,  # it costs more in CPU than a 4 KB view is worth
    "timeout_keep_alive": 75,  # longer than a player thinks, and than a proxy keeps a connection
    "timeout_graceful_shutdown": 3,
    "log_level": "warning",
    "access_log": False,  # a table's address is its key
    "server_header": False,
}


def describe() -> FastAPI:
    """The routes with no casino behind them, which is enough for their OpenAPI description."""
    app = FastAPI(
        title="Caribbean Stud",
        summary="Play money only. Amounts are integer cents.",
        version=version("caribbean-stud"),
        docs_url=None,  # both pages load their code from another host
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        responses={"4XX": {"model": Refusal}, 503: {"model": Refusal}},
    )
    app.include_router(api.router)
    app.include_router(coach_api.router)
    app.include_router(study.router)
    add_pages(app)
    explain_refusals(app)
    app.add_middleware(Guard)
    return app


def create_app(
    casino: Casino,
    *,
    limits: Limits | None = None,
    lan_host: str | None = None,
    warm_up: bool = False,
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with closing(Desk(casino)) as desk, closing(Analyst()) as analyst:
            rooms = Rooms()
            app.state.context = Context(
                casino,
                desk,
                Batches(desk),
                Sessions(desk),
                rooms,
                limits or Limits(),
                analyst,
                lan_host,
            )
            if warm_up:
                analyst.warm_up()
            ticker = Ticker(desk, rooms)
            await ticker.start()
            async with asyncio.TaskGroup() as tasks:
                ticking = tasks.create_task(ticker.run())
                yield
                ticking.cancel()

    app = describe()
    app.router.lifespan_context = lifespan
    return app


def create_server(app: FastAPI) -> uvicorn.Server:
    return uvicorn.Server(uvicorn.Config(app, **UVICORN_SETTINGS))


def run(app: FastAPI, listener: socket) -> None:
    """Give this process over to the application, until it is told to stop."""
    # Left alone, the collector stops every table for 0.3 s every few seconds at a thousand
    # sockets, and finds nothing: a command leaves no cycles behind.
    gc.freeze()
    gc.set_threshold(50_000)
    create_server(app).run([listener])
