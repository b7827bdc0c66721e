"""Reading what people type into a study page, with the parsers of the command line."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from typing import Annotated, NamedTuple

from fastapi import Depends, Query, Request

from caribbean_stud.game.counts import parse_count, parse_hours
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.money import parse_money
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.server.guards import sessions
from caribbean_stud.server.guards.limits import TRIP_HANDS
from caribbean_stud.server.guards.refusals import FormError
from caribbean_stud.server.routes.choice import Chosen, meter_of
from caribbean_stud.server.routes.context import context
from caribbean_stud.study.form import require_meter
from caribbean_stud.study.trip import HANDS_AN_HOUR

Typed = Annotated[str, Query(description="As people type it.")]


@contextmanager
def field(name: str) -> Iterator[None]:
    """Lay any refusal at this field's door."""
    try:
        yield
    except RuleError as error:
        raise FormError(error, {name: error.code}) from None


class Terms(NamedTuple):
    rules: Rules
    wager: Wager
    meter: int


async def _terms(
    request: Request,
    chosen: Chosen,
    ante: Typed = "",
    coin: bool = False,
    bonus: Typed = "",
    meter: Typed = "",
) -> Terms:
    context(request).limits.reports.spend(sessions.address(request))
    rules = chosen.rules

    def amount(text: str, usual: int) -> int:
        return parse_money(text, rules.currency) if text.strip() else usual

    with field("bonus"):
        rules.check_bonus(on_bonus := amount(bonus, 0))
    with field("ante"):
        wager = Wager(amount(ante, chosen.ante), coin, on_bonus)
    usual_meter = await meter_of(chosen, request)
    with field("meter"):
        require_meter(rules, on_meter := amount(meter, usual_meter))
    return Terms(rules, wager, on_meter)


AnyStakes = Annotated[Terms, Depends(_terms)]
"""For an analyst, who may try an ante outside the table's limits."""


async def _taken(terms: AnyStakes) -> Terms:
    with field("ante"):
        terms.rules.check_ante(terms.wager.ante)
    return terms


Stakes = Annotated[Terms, Depends(_taken)]
"""For a player: a bet that the table takes."""


def length(hands: str, hours: str) -> int:
    with field("hours" if hours else "hands"):
        if hands and hours:
            raise RuleError("bad_request", "Give hands or hours, not both.")
        count = ceil(parse_hours(hours) * HANDS_AN_HOUR) if hours else parse_count(hands)
        if not 1 <= count <= TRIP_HANDS:
            most = f"{TRIP_HANDS:,} hands, which is {TRIP_HANDS // HANDS_AN_HOUR} hours"
            raise RuleError("bad_length", f"A visit here has 1 to {most}.")
    return count
