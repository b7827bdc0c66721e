"""The route for whatever watches over a server."""

from fastapi import Request

from caribbean_stud.server.routes import protocol
from caribbean_stud.server.routes.context import context
from caribbean_stud.server.routes.router import Router

router = Router()


@router.get("/healthz")
async def get_health(request: Request) -> protocol.Health:
    """200 when the database can be read, and has taken a write larger than a round's."""
    await context(request).health.require()
    return {"ok": True}
