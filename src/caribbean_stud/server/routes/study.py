"""The routes behind /rules, /learn and /odds. None needs a player, and none changes anything."""

import secrets

from fastapi import APIRouter, Request, Response

from caribbean_stud.casino.table.playable import require_playable
from caribbean_stud.casino.views.shapes import Described
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.formats.printed_rules import format_rules
from caribbean_stud.game.rules import Rules, standard_in
from caribbean_stud.server.guards import sessions
from caribbean_stud.server.guards.refusals import FormError
from caribbean_stud.server.responses import answer
from caribbean_stud.server.routes import protocol
from caribbean_stud.server.routes.asking import MAY_BE_SLOW, ask, not_yet
from caribbean_stud.server.routes.choice import Chosen, meter_of
from caribbean_stud.server.routes.context import context
from caribbean_stud.server.routes.protocol import Impatient
from caribbean_stud.server.routes.typed import field
from caribbean_stud.study.drill import Kind, Question, question
from caribbean_stud.study.form import OddsForm, faults, read, require_meter
from caribbean_stud.study.guide import Guide, guide
from caribbean_stud.study.report import Edge, Report, edge, report
from caribbean_stud.study.steps import swap_steps
from caribbean_stud.study.strategy_card import StrategyCard, strategy_card

router = APIRouter()


class Odds(Described):
    yours: Report
    standard: Report
    """The standard game at the same ante and meter."""
    rules_file: str
    """Your rules, as `--rules` reads them."""
    playable: bool
    """Whether `serve` takes that file: a table refuses amounts that only an analyst would try."""
    can_open: bool
    """Whether `POST /api/tables` takes it too."""


@router.get("/api/rules")
async def get_rules(chosen: Chosen, request: Request) -> Guide:
    """The rules beside the standard game's, and rounds settled by them."""
    return guide(chosen.rules, await meter_of(chosen, request), chosen.bank.shared_by)


@router.get("/api/edge", response_model=Edge, responses=MAY_BE_SLOW)
async def get_edge(chosen: Chosen, request: Request, progress: Impatient = False) -> Response:
    """The exact house edge, with best play."""
    rules = chosen.rules
    steps = swap_steps(rules, rules.usual_ante)
    return await not_yet(request, progress, steps) or answer(await ask(request, edge, rules))


@router.get("/api/strategy", response_model=StrategyCard, responses=MAY_BE_SLOW)
async def get_strategy(chosen: Chosen, request: Request, progress: Impatient = False) -> Response:
    """Best play, and rules of thumb."""
    rules = chosen.rules
    steps = swap_steps(rules, rules.usual_ante, with_thumb=True)
    return await not_yet(request, progress, steps) or answer(
        await ask(request, strategy_card, rules)
    )


@router.get("/api/drill")
async def get_drill(kind: Kind, chosen: Chosen, request: Request) -> Question:
    """A random hand of one kind, with its answer."""
    server, asker = context(request), sessions.address(request)
    server.limits.reports.spend(asker)
    return await server.analyst.work(asker, question, kind, secrets.randbits(64), chosen.rules)


@router.post(
    "/api/odds",
    response_model=Odds,
    responses={422: {"model": protocol.FormRefusal}, **MAY_BE_SLOW},
)
async def get_odds(form: OddsForm, request: Request, progress: Impatient = False) -> Response:
    """The exact odds under any rules."""
    server, asker = context(request), sessions.address(request)
    server.limits.reports.spend(asker)
    try:
        rules, ante, meter = read(form)
    except RuleError as error:
        raise FormError(error, faults(form)) from None
    with field("meter"):
        require_meter(rules, meter)
    if wait := await not_yet(request, progress, swap_steps(rules, ante)):
        return wait
    standard = standard_in(rules.currency)
    return answer(
        {
            "yours": await ask(request, report, rules, ante, meter),
            "standard": await ask(request, report, standard, ante, meter),
            "rules_file": format_rules(rules),
            "playable": _playable(rules),
            "can_open": _playable(rules, from_visitor=True),
        }
    )


def _playable(rules: Rules, *, from_visitor: bool = False) -> bool:
    try:
        require_playable(rules, from_visitor=from_visitor)
    except RuleError:
        return False
    return True
