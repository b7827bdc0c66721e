"""The coach's routes."""

from fastapi import APIRouter, Request, Response

from caribbean_stud.casino.table.allowed import refusal, require_coach
from caribbean_stud.casino.views.shapes import Totals
from caribbean_stud.server.guards import sessions
from caribbean_stud.server.responses import answer
from caribbean_stud.server.routes import protocol
from caribbean_stud.server.routes.asking import MAY_BE_SLOW, not_yet
from caribbean_stud.server.routes.choice import Chosen, TableId
from caribbean_stud.server.routes.context import context
from caribbean_stud.study import coach

router = APIRouter()


class TableAdvice(coach.Advice):
    round: int


class Review(Totals):
    rounds: list[coach.ReviewedRound]
    """Newest first."""


@router.get("/api/tables/{id}/advice", response_model=TableAdvice, responses=MAY_BE_SLOW)
async def get_advice(id: str, request: Request, progress: protocol.Impatient = False) -> Response:
    """The best play for the hand that the caller holds."""
    server = context(request)
    player = await server.sessions.player(request)
    server.limits.reports.spend(player)
    snapshot = await server.threads.read(server.casino.look, id, player)
    table, mine = snapshot.table, snapshot.hand_of(player)
    require_coach(table)
    if mine is None:
        raise refusal("not_in_round")
    if wait := await not_yet(request, progress):
        return wait
    swap = (mine.discarded, mine.drawn) if mine.discarded and mine.drawn else None
    asked = mine.hand, mine.up_card, mine.wager, table.rules, snapshot.meter, swap
    advice = await server.analyst.work(sessions.address(request), coach.weigh, *asked)
    return answer({**advice, "round": table.round})


@router.get("/api/me/review", response_model=Review)
async def get_review(
    request: Request,
    limit: protocol.PageSize = 100,
    before: protocol.Before = None,
    table: TableId = None,
) -> Response:
    """The caller's history, with what each decision was worth."""
    server = context(request)
    player = await server.sessions.player(request)
    server.limits.reports.spend(player)
    history = await server.threads.read(server.casino.past_rounds, player, limit, before, table)
    reviewed = await server.analyst.work(sessions.address(request), coach.review, history["rounds"])
    return answer({**history, "rounds": reviewed})


@router.get("/api/coin")
async def get_coin(chosen: Chosen, request: Request) -> coach.CoinWorth:
    """What the jackpot coin is worth at any meter."""
    server = context(request)
    return await server.analyst.ask(sessions.address(request), coach.coin_worth, chosen.rules)
