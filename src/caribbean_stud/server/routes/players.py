"""The routes for a guest and their past."""

from fastapi import Request, Response

from caribbean_stud.casino.views.shapes import Me
from caribbean_stud.server.guards import sessions
from caribbean_stud.server.routes import protocol
from caribbean_stud.server.routes.context import context
from caribbean_stud.server.routes.router import Router

router = Router()


@router.post("/api/players")
async def join(guest: protocol.NewPlayer, request: Request, response: Response) -> Me:
    """Become a guest with play money, known from now on by the cookie that this sets."""
    server = context(request)
    server.limits.guests.spend(sessions.address(request))
    player, token = await server.threads.write_in_turn(server.casino.admit, guest.name)
    sessions.set_cookie(request, response, token)
    return await server.threads.read(server.casino.me, player.id)


@router.get("/api/me")
async def get_me(request: Request, response: Response) -> Me:
    """Your name and your chips. It renews the cookie."""
    server = context(request)
    player = await server.sessions.player(request)
    sessions.set_cookie(request, response)
    return await server.threads.read(server.casino.me, player)


@router.patch("/api/me")
async def rename(change: protocol.NewName, request: Request) -> Me:
    """Change your name, at every table."""
    server = context(request)
    player = await server.sessions.player(request)
    server.limits.commands.spend(player)
    await server.threads.write(server.casino.rename, player, change.name)
    return await server.threads.read(server.casino.me, player)


@router.post("/api/me/seen")
async def mark_seen(seen: protocol.Seen, request: Request) -> protocol.Health:
    """Say that the caller has been shown these results."""
    server = context(request)
    player = await server.sessions.player(request)
    server.limits.commands.spend(player)
    rounds = [(each.table, each.round) for each in seen.rounds]
    await server.seen.note((player, rounds))
    return {"ok": True}
