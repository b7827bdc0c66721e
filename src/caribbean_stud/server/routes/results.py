"""The routes for a finished tournament. Anyone with its address may look."""

from fastapi import Request, Response

from caribbean_stud.casino.views.shapes import Result
from caribbean_stud.server.guards import sessions
from caribbean_stud.server.routes import protocol
from caribbean_stud.server.routes.context import context
from caribbean_stud.server.routes.invites import invite
from caribbean_stud.server.routes.questions import perform
from caribbean_stud.server.routes.router import Router
from caribbean_stud.study.honours import Honours

router = Router()


class SharedResult(Result):
    link: protocol.Invite
    """To its page."""


@router.get("/api/results/{id}")
async def get_result(id: str, request: Request) -> SharedResult:
    """How a tournament ended."""
    server = context(request)
    server.limits.reports.spend(sessions.address(request))
    result = await server.threads.read(server.casino.result, id)
    return {**result, "link": await invite(request, f"/r/{id}")}


@router.get("/api/results/{id}/honours", response_model=Honours)
async def get_honours(id: str, request: Request) -> Honours | Response:
    """Apart from the result, which never waits for the analyst."""
    server = context(request)
    server.limits.reports.spend(sessions.address(request))
    return await perform(await server.threads.read(server.casino.honours, id), request)
