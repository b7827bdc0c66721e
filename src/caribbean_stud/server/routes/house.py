"""The routes for the casino as a whole."""

from fastapi import APIRouter, Request

from caribbean_stud.casino.views.shapes import post_rules
from caribbean_stud.game.rules import PRESETS, Rules
from caribbean_stud.server.routes import protocol
from caribbean_stud.server.routes.choice import Chosen, meter_of
from caribbean_stud.server.routes.context import context

router = APIRouter()


@router.get("/api/house")
async def get_house(chosen: Chosen, request: Request) -> protocol.House:
    """The rules and the jackpot: the server's own, unless a table or a preset is named."""
    rules, meter = chosen.rules, await meter_of(chosen, request)
    return {"rules": post_rules(rules), "meter": meter, "usual_ante": chosen.ante}


@router.get("/api/presets")
async def get_presets(request: Request) -> protocol.Presets:
    """The tables that come with the program."""
    house = context(request).casino.rules
    presets = {name: Rules.preset(name) for name in PRESETS}
    return {
        "presets": [
            {"name": name, "rules": post_rules(rules), "house": rules == house}
            for name, rules in presets.items()
        ]
    }


@router.get("/healthz")
async def get_health(request: Request) -> protocol.Health:
    """200 when the database can be read, and has taken a write larger than a round's."""
    await context(request).health.require()
    return {"ok": True}
