"""The routes behind /hand, /trip, /deal and /sheet. None needs a player, or changes anything."""

import secrets
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from caribbean_stud.casino.table.allowed import require_coach
from caribbean_stud.casino.views.shapes import Described, PostedRules, post_rules
from caribbean_stud.game.cards import Card, parse_ranks
from caribbean_stud.game.hands import Hand
from caribbean_stud.game.money import parse_money
from caribbean_stud.server.guards import sessions
from caribbean_stud.server.responses import answer
from caribbean_stud.server.routes.asking import MAY_BE_SLOW, ask, not_yet
from caribbean_stud.server.routes.choice import Chosen, TableId
from caribbean_stud.server.routes.context import context
from caribbean_stud.server.routes.protocol import FormRefusal, Impatient
from caribbean_stud.server.routes.typed import AnyStakes, Stakes, Typed, field, length
from caribbean_stud.study.hand import WeighedHand, weigh_hand
from caribbean_stud.study.payouts import PayoutDrill, payout_drill
from caribbean_stud.study.sheet import Language, PrintedSheet, printed_sheet, sheet_file
from caribbean_stud.study.showdowns import Skill
from caribbean_stud.study.steps import swap_steps
from caribbean_stud.study.trip import Visit, visit

router = APIRouter()

_ANSWERS: dict[int | str, dict[str, Any]] = {422: {"model": FormRefusal}, **MAY_BE_SLOW}


class ReadAmount(Described):
    amount: int
    rules: PostedRules


@router.get("/api/hand", response_model=WeighedHand, responses=_ANSWERS)
async def get_hand(
    cards: Typed,
    up: Typed,
    stakes: Stakes,
    request: Request,
    table: TableId = None,
    progress: Impatient = False,
) -> Response:
    """The best play for five cards against an up card. Either may be ranks alone."""
    if table is not None:
        server = context(request)
        require_coach((await server.threads.read(server.casino.look, table)).table)
    for name, parse, text in (("cards", Hand.parse, cards), ("up", Card.parse, up)):
        with field(name):
            _ = parse_ranks(text) or parse(text)
    rules, wager, meter = stakes
    return await not_yet(request, progress) or answer(
        await ask(request, weigh_hand, cards, up, wager, meter, rules)
    )


@router.get("/api/trip", response_model=Visit, responses=_ANSWERS)
async def get_trip(
    budget: Typed,
    stakes: Stakes,
    request: Request,
    hands: Typed = "",
    hours: Typed = "",
    strategy: str = "optimal",
    progress: Impatient = False,
) -> Response:
    """How a budget may run over so many hands, or hours of 50."""
    (rules, wager, meter), count = stakes, length(hands, hours)
    with field("budget"):
        bankroll = parse_money(budget, rules.currency)
    return await not_yet(request, progress, swap_steps(rules, wager.ante)) or answer(
        await ask(request, visit, rules, wager, bankroll, count, strategy, meter)
    )


@router.get("/api/sheet", response_model=PrintedSheet, responses=_ANSWERS)
async def get_sheet(
    stakes: AnyStakes, request: Request, language: Language = "en", progress: Impatient = False
) -> Response:
    """The par sheet, as it is printed."""
    rules, wager, meter = stakes
    return await not_yet(request, progress, swap_steps(rules, wager.ante)) or answer(
        await ask(request, printed_sheet, rules, wager.ante, meter, language)
    )


@router.get("/api/sheet.csv", response_class=Response)
async def get_sheet_file(
    stakes: AnyStakes, request: Request, language: Language = "en"
) -> Response:
    rules, wager, meter = stakes
    await not_yet(request, False, swap_steps(rules, wager.ante))
    contents = await ask(request, sheet_file, rules, wager.ante, meter, language)
    saved = {"Content-Disposition": 'attachment; filename="par-sheet.csv"'}
    return Response(contents, headers=saved, media_type="text/csv")


@router.get("/api/deal")
async def get_deal(
    chosen: Chosen,
    request: Request,
    skill: Skill = Skill.KICKER,
    seed: Annotated[int | None, Query(ge=0, lt=2**32)] = None,
) -> PayoutDrill:
    """A showdown that tests a dealer's `skill`, with its answers. A `seed` deals it again."""
    server = context(request)
    server.limits.reports.spend(sessions.address(request))
    seed = secrets.randbits(32) if seed is None else seed
    return await server.threads.read(payout_drill, skill, seed, chosen.rules)


@router.get("/api/amount", responses={422: {"model": FormRefusal}})
async def get_amount(text: Typed, chosen: Chosen) -> ReadAmount:
    """An amount as it was typed, in the smallest unit."""
    with field("text"):
        return {
            "amount": parse_money(text, chosen.rules.currency),
            "rules": post_rules(chosen.rules),
        }
