"""The routes for a finished tournament. Anyone with its address may look."""

from functools import partial

from fastapi import Request, Response

from caribbean_stud.casino.views.room_shapes import Result
from caribbean_stud.casino.views.spreadsheet import standings_csv
from caribbean_stud.server.guards import sessions
from caribbean_stud.server.responses import answer
from caribbean_stud.server.routes import protocol
from caribbean_stud.server.routes.context import context
from caribbean_stud.server.routes.invites import invite
from caribbean_stud.server.routes.router import Router
from caribbean_stud.study.honours import Honours

router = Router()


class SharedResult(Result):
    link: protocol.Invite
    """To its page."""


@router.get("/api/results/{id}.csv", response_class=Response)
async def get_result_csv(id: str, request: Request) -> Response:
    """The final standings, for a spreadsheet."""
    server = context(request)
    await server.reporting_to(request)
    result = await server.threads.read(server.casino.result, id)
    file = {"Content-Disposition": 'attachment; filename="standings.csv"'}
    return Response(standings_csv(result), headers=file, media_type="text/csv")


@router.get("/api/results/{id}", response_model=SharedResult)
async def get_result(id: str, request: Request) -> Response:
    """How a tournament ended."""
    server = context(request)
    await server.reporting_to(request)
    result = await server.threads.read(server.casino.result, id)
    return answer({**result, "link": await invite(request, f"/r/{id}")})


@router.get("/api/results/{id}/honours")
async def get_honours(id: str, request: Request) -> Honours:
    """Apart from the result, which never waits for the analyst."""
    server = context(request)
    await server.reporting_to(request)
    fetch = partial(server.threads.read, server.casino.honours, id)
    return await server.analyst.recall(sessions.address(request), id, fetch)
