"""The routes behind /rules, /learn and /odds. None needs a player, and none changes anything."""

import json
import secrets
from typing import NotRequired

from fastapi import APIRouter, Request, Response

from caribbean_stud.casino.table.playable import require_playable
from caribbean_stud.casino.views.shapes import Described
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.formats.printed_rules import format_rules
from caribbean_stud.game.rules import STANDARD, Rules
from caribbean_stud.web.guards import sessions
from caribbean_stud.web.responses import answer
from caribbean_stud.web.routes import protocol
from caribbean_stud.web.routes.context import context
from caribbean_stud.web.study.drill import Kind, Question, question
from caribbean_stud.web.study.form import OddsForm, faults, read
from caribbean_stud.web.study.guide import Guide, guide
from caribbean_stud.web.study.report import Report, report
from caribbean_stud.web.study.strategy_card import StrategyCard, strategy_card

router = APIRouter()


class Odds(Described):
    yours: Report
    standard: Report
    """The standard game at the same ante and meter."""
    rules_file: str
    """Your rules, as `--rules` reads them."""
    playable: bool
    """Whether `serve` takes that file: a table refuses amounts that only an analyst would try."""


class FormRefusal(protocol.Refusal):
    fields: NotRequired[dict[str, str]]
    """A code for each field that is refused, like {"pays.flush": "bad_pay"}."""


@router.get("/api/rules")
async def get_rules(request: Request) -> Guide:
    """The server's rules beside the standard game's, and rounds settled by them."""
    server = context(request)
    return guide(server.casino.rules, await server.threads.read(server.casino.meter))


@router.get("/api/strategy")
async def get_strategy(request: Request) -> StrategyCard:
    """Best play under the server's rules."""
    server = context(request)
    return await server.analyst.ask(strategy_card, server.casino.rules)


@router.get("/api/drill")
async def get_drill(kind: Kind, request: Request) -> Question:
    """A random hand of one kind, with its answer."""
    server = context(request)
    server.limits.reports.spend(sessions.address(request))
    return await server.analyst.work(question, kind, secrets.randbits(64), server.casino.rules)


@router.post("/api/odds", response_model=Odds, responses={422: {"model": FormRefusal}})
async def get_odds(form: OddsForm, request: Request) -> Response:
    """The exact odds under any rules."""
    server = context(request)
    server.limits.reports.spend(sessions.address(request))
    try:
        rules, ante, meter = read(form)
    except RuleError as error:
        refused = {"code": error.code, "message": str(error), "fields": faults(form)}
        # Unlike `answer`, this can quote half of a surrogate pair back.
        return Response(json.dumps(refused), 422, media_type="application/json")
    return answer(
        {
            "yours": await server.analyst.ask(report, rules, ante, meter),
            "standard": await server.analyst.ask(report, STANDARD, ante, meter),
            "rules_file": format_rules(rules),
            "playable": _playable(rules),
        }
    )


def _playable(rules: Rules) -> bool:
    try:
        require_playable(rules)
    except RuleError:
        return False
    return True
