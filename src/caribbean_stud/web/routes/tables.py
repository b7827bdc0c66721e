"""The routes for a table."""

from typing import Any

import segno
from fastapi import APIRouter, Request, Response, WebSocket

from caribbean_stud.casino.table.commands import Order
from caribbean_stud.casino.views.shapes import Standings, View
from caribbean_stud.web import network
from caribbean_stud.web.guards import sessions
from caribbean_stud.web.live import rooms
from caribbean_stud.web.responses import as_json
from caribbean_stud.web.routes import protocol
from caribbean_stud.web.routes.context import context

router = APIRouter()


# First, because routes are tried in order and this is the busy one.
@router.post("/api/tables/{id}/commands", response_model=View)
async def send_command(id: str, command: protocol.AnyCommand, request: Request) -> Response:
    """Apply one command, and answer with the caller's view once it is committed."""
    server = context(request)
    player = await server.sessions.player(request)
    server.limits.commands.spend(player)
    snapshot = await server.batches.command(Order(id, player, command))
    server.rooms.publish(snapshot)
    return as_json(snapshot.view(snapshot.players[player], server.casino.now()))


@router.get("/api/tables/{id}", response_model=View)
async def get_view(id: str, request: Request) -> Response:
    """The caller's view. Anyone with the address may watch."""
    server = context(request)
    viewer = await server.sessions.viewer(request)
    snapshot = await server.threads.read(server.casino.look, id, viewer)
    player = snapshot.players[viewer] if viewer else None
    response = as_json(snapshot.view(player, server.casino.now()))
    if viewer:
        sessions.set_cookie(request, response)
    return response


@router.websocket("/api/tables/{id}/live")
async def watch(id: str, socket: WebSocket) -> None:
    server = context(socket)
    viewer, limits = await server.sessions.viewer(socket), server.limits
    with (
        limits.sockets.hold(),
        limits.table_sockets.hold(id),
        limits.player_sockets.hold(viewer or sessions.address(socket)),
    ):
        writes = server.threads.writes
        snapshot = await server.threads.read(server.casino.look, id, viewer)
        watcher = rooms.Watcher(snapshot.players[viewer] if viewer else None)
        with server.rooms.watching(snapshot, watcher) as room:
            if server.threads.writes != writes:
                # A command may have been published between that look and joining the room.
                server.rooms.publish(await server.threads.read(server.casino.look, id, viewer))
            await rooms.attend(socket, room, watcher, server.casino.now)


@router.post("/api/tables")
async def open_table(request: Request) -> protocol.NewTable:
    """Open a table, with the caller as its host. It does not seat them."""
    server = context(request)
    host = await server.sessions.player(request)
    server.limits.tables.spend(sessions.address(request))
    return {"id": await server.threads.write(server.casino.open_table, host)}


@router.get("/api/tables/{id}/rounds/{n}", response_model=dict[str, Any])
async def get_record(id: str, n: int, request: Request) -> Response:
    """The record of a settled round, which `caribbean-stud verify` reads."""
    server = context(request)
    return as_json(await server.threads.read(server.casino.record, id, n))


@router.get("/api/tables/{id}/standings")
async def get_standings(id: str, request: Request) -> Standings:
    server = context(request)
    viewer = await server.sessions.viewer(request)
    server.limits.reports.spend(viewer or sessions.address(request))
    return await server.threads.read(server.casino.standings, id, viewer)


@router.get("/api/tables/{id}/invite")
async def get_invite(id: str, request: Request) -> protocol.Invite:
    """The table's address as another device would reach it."""
    server = context(request)
    server.limits.reports.spend(await server.sessions.viewer(request) or sessions.address(request))
    await server.threads.read(server.casino.look, id)
    url = request.base_url.replace(path=f"/t/{id}")
    if server.lan_host and network.is_loopback(url.hostname):
        url = url.replace(hostname=server.lan_host)
    code = await server.threads.read(segno.make_qr, str(url))
    return {
        "url": str(url),
        "qr": code.svg_data_uri(light="white", omitsize=True),
        "local_only": network.is_loopback(url.hostname),
    }
