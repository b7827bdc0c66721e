"""The routes that carry a player to another browser."""

from fastapi import APIRouter, Request, Response

from caribbean_stud.casino.storage.links import LINK_SECONDS
from caribbean_stud.casino.views.shapes import Me
from caribbean_stud.web.guards import sessions
from caribbean_stud.web.routes import protocol
from caribbean_stud.web.routes.context import context
from caribbean_stud.web.routes.invites import invite

router = APIRouter()


@router.post("/api/me/link")
async def make_link(
    request: Request, wanted: protocol.LinkWanted | None = None
) -> protocol.MoveLink:
    """A link that makes whoever claims it the caller. It works once, for ten minutes."""
    server = context(request)
    player = await server.sessions.player(request)
    server.limits.reports.spend(player)
    table = wanted.table if wanted else None
    token = await server.threads.write(server.casino.make_link, player, table)
    # A browser sends a fragment to nobody, so it reaches no log and no Referer header.
    return {**await invite(request, f"/move#{token}"), "token": token, "seconds": LINK_SECONDS}


@router.post("/api/me/link/preview")
async def preview_link(claim: protocol.Claim, request: Request) -> protocol.LinkPreview:
    """Whom a link carries, and to where. It is not used up."""
    server = context(request)
    server.limits.links.spend(sessions.address(request))
    link = await server.threads.read(server.casino.read_link, claim.token)
    player = await server.threads.read(server.casino.player, link.player)
    already = await server.sessions.viewer(request) == link.player
    return {"name": player.name, "table": link.table, "already": already}


@router.post("/api/me/claim")
async def claim_link(claim: protocol.Claim, request: Request, response: Response) -> Me:
    """Become the link's player, by the cookie that this sets. Their other browsers stay theirs."""
    server = context(request)
    server.limits.links.spend(sessions.address(request))
    player, token = await server.threads.write(server.casino.claim_link, claim.token)
    sessions.set_cookie(request, response, token)
    return await server.threads.read(server.casino.me, player)
