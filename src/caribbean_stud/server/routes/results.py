"""The routes for a finished tournament. Anyone with its address may look."""

from fastapi import APIRouter, Request

from caribbean_stud.casino.views.shapes import Result
from caribbean_stud.server.guards import sessions
from caribbean_stud.server.routes import protocol
from caribbean_stud.server.routes.context import context
from caribbean_stud.server.routes.invites import invite
from caribbean_stud.study.honours import Honours, honours

router = APIRouter()


class SharedResult(Result):
    link: protocol.Invite
    """To its page."""


@router.get("/api/results/{id}")
async def get_result(id: str, request: Request) -> SharedResult:
    server = context(request)
    server.limits.reports.spend(sessions.address(request))
    result = await server.threads.read(server.casino.result, id)
    return {**result, "link": await invite(request, f"/r/{id}")}


@router.get("/api/results/{id}/honours")
async def get_honours(id: str, request: Request) -> Honours:
    """Apart from the result, which never waits for the analyst."""
    server, asker = context(request), sessions.address(request)
    server.limits.reports.spend(asker)

    async def count() -> Honours:
        result = await server.threads.read(server.casino.result, id)
        records = await server.threads.read(server.casino.result_records, id)
        people = {each["seat"] for each in result["standings"] if not each["bot"]}
        return await server.analyst.work(asker, honours, records, people)

    return await server.analyst.honours.recall(id, count)
