"""The routes for a guest and their past."""

from fastapi import APIRouter, Request, Response

from caribbean_stud.casino.views.shapes import History, Me
from caribbean_stud.server.guards import sessions
from caribbean_stud.server.responses import answer
from caribbean_stud.server.routes import protocol
from caribbean_stud.server.routes.choice import TableId
from caribbean_stud.server.routes.context import context

router = APIRouter()


@router.post("/api/players")
async def join(guest: protocol.NewPlayer, request: Request, response: Response) -> Me:
    """Become a guest with play money, known from now on by the cookie that this sets."""
    server = context(request)
    server.limits.guests.spend(sessions.address(request))
    player, token = await server.threads.write(server.casino.admit, guest.name)
    sessions.set_cookie(request, response, token)
    return await server.threads.read(server.casino.me, player.id)


@router.get("/api/me")
async def get_me(request: Request, response: Response) -> Me:
    server = context(request)
    player = await server.sessions.player(request)
    sessions.set_cookie(request, response)
    return await server.threads.read(server.casino.me, player)


@router.patch("/api/me")
async def rename(change: protocol.NewName, request: Request) -> Me:
    server = context(request)
    player = await server.sessions.player(request)
    server.limits.commands.spend(player)
    await server.threads.write(server.casino.rename, player, change.name)
    return await server.threads.read(server.casino.me, player)


@router.get("/api/me/missed", response_model=protocol.Missed)
async def get_missed(request: Request) -> Response:
    """Those of the caller's last twenty rounds that have not been marked as seen."""
    server = context(request)
    player = await server.sessions.player(request)
    server.limits.reports.spend(player)
    return answer({"rounds": await server.threads.read(server.casino.missed_rounds, player)})


@router.post("/api/me/seen")
async def mark_seen(seen: protocol.Seen, request: Request) -> protocol.Health:
    """Say that the caller has been shown these results."""
    server = context(request)
    player = await server.sessions.player(request)
    server.limits.commands.spend(player)
    rounds = [(each.table, each.round) for each in seen.rounds]
    await server.threads.write(server.casino.note_seen, player, rounds)
    return {"ok": True}


@router.get("/api/me/history", response_model=History)
async def get_history(
    request: Request,
    limit: protocol.PageSize = 100,
    before: protocol.Before = None,
    table: TableId = None,
) -> Response:
    """The caller's rounds for the house's chips, or for those of the table that is named."""
    server = context(request)
    player = await server.sessions.player(request)
    server.limits.reports.spend(player)
    return answer(
        await server.threads.read(server.casino.past_rounds, player, limit, before, table)
    )
