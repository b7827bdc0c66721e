"""The routes that carry a player to another browser, and sign them out of one."""

from fastapi import Request, Response

from caribbean_stud.casino.identities import LINK_SECONDS
from caribbean_stud.casino.views.shapes import Me
from caribbean_stud.server.guards import sessions
from caribbean_stud.server.routes import protocol
from caribbean_stud.server.routes.context import context
from caribbean_stud.server.routes.invites import invite
from caribbean_stud.server.routes.router import Router

router = Router()


@router.post("/api/me/link")
async def make_link(
    request: Request, wanted: protocol.LinkWanted | None = None
) -> protocol.MoveLink:
    """A link that makes whoever claims it the caller. It works once, for ten minutes."""
    server = context(request)
    player = await server.sessions.player(request)
    server.limits.reports.spend(player)
    table = wanted.table if wanted else None
    if table is not None:
        await server.threads.read(server.casino.look, table)
    token = await server.threads.write(server.casino.identities.make_link, player, table)
    # A browser sends a fragment to nobody, so it reaches no log and no Referer header.
    return {**await invite(request, f"/move#{token}"), "token": token, "seconds": LINK_SECONDS}


@router.post("/api/me/code")
async def make_code(request: Request) -> protocol.LastingCode:
    """A code that makes whoever claims it the caller, at any time. It replaces any earlier one."""
    server = context(request)
    player = await server.sessions.player(request)
    server.limits.reports.spend(player)
    return {"code": await server.threads.write(server.casino.identities.make_code, player)}


@router.post("/api/me/link/preview")
async def preview_link(claim: protocol.Claim, request: Request) -> protocol.LinkPreview:
    """Whom a link or a code carries, and to where. It is not used up."""
    server, own = context(request), sessions.tokens(request)
    with server.limits.links.unless_right(sessions.address(request)):
        link, name, browsers = await server.threads.read(
            server.casino.identities.preview, claim.token, own
        )
    already = await server.sessions.viewer(request) == link.player
    return {"name": name, "table": link.table, "already": already, "browsers": browsers}


@router.post("/api/me/claim")
async def claim_link(claim: protocol.Claim, request: Request, response: Response) -> Me:
    """Become the player of a link or a code, by the cookie that this sets."""
    server, identities = context(request), context(request).casino.identities
    with server.limits.links.unless_right(sessions.address(request)):
        server.limits.guests.spend(sessions.address(request))
        before = await server.threads.read(identities.identify, sessions.tokens(request))
        player, token = await server.threads.write(
            identities.claim, claim.token, claim.keep, str(claim.id or "")
        )
    await server.sessions.signed_out(player)
    # Or claims would soon push another player out of the cookie.
    replaced = [old for old, id in before.items() if id == player]
    sessions.set_cookie(request, response, token, drop=replaced)
    return await server.threads.read(server.casino.me, player)


@router.post("/api/me/sign-out")
async def sign_out(
    request: Request, response: Response, wanted: protocol.SignOut | None = None
) -> protocol.Health:
    """Make this browser's cookie worthless here, and clear it of this casino's players."""
    server, identities = context(request), context(request).casino.identities
    player = await server.sessions.player(request)
    leaving = await server.threads.read(identities.identify, sessions.tokens(request))
    if wanted and wanted.hand_back:
        leaving = {token: id for token, id in leaving.items() if id == player}
    await server.threads.write(identities.sign_out, leaving)
    for each in set(leaving.values()):
        await server.sessions.signed_out(each)
    sessions.set_cookie(request, response, drop=leaving)
    return {"ok": True}
