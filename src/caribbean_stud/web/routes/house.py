"""The routes for the casino as a whole."""

from fastapi import APIRouter, Request

from caribbean_stud.casino.views.shapes import post_rules
from caribbean_stud.web.routes import protocol
from caribbean_stud.web.routes.context import context

router = APIRouter()


@router.get("/api/house")
async def get_house(request: Request) -> protocol.House:
    """The server's rules and its jackpot."""
    server = context(request)
    meter = await server.threads.read(server.casino.meter)
    return {"rules": post_rules(server.casino.rules), "meter": meter}


@router.get("/healthz")
async def get_health(request: Request) -> protocol.Health:
    """200 when the database can be read, and has taken a write larger than a round's."""
    await context(request).health.require()
    return {"ok": True}
