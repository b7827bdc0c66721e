"""Whose rules a question is about: a table's, a preset's, a link's, or else the server's own."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Query, Request
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from caribbean_stud.casino.bank.accounts import Bank
from caribbean_stud.game.rules import Rules
from caribbean_stud.server.routes.context import context
from caribbean_stud.study.form import OddsForm, read

TableId = Annotated[str | None, Query(description="A table's id.")]
Form = Annotated[str | None, Query(description="Rules as `POST /api/odds` takes them, in JSON.")]


class Choice(NamedTuple):
    bank: Bank
    rules: Rules
    ante: int
    """For a question that names none, as `meter` is where the bank has not opened."""
    meter: int


async def _chosen(
    request: Request, table: TableId = None, preset: str | None = None, form: Form = None
) -> Choice:
    server = context(request)
    if form is not None:
        try:
            return Choice(Bank("unopened"), *read(OddsForm.model_validate_json(form)))
        except ValidationError as error:
            raise RequestValidationError([{**error.errors()[0], "loc": ["form"]}]) from None
    bank, rules = await server.threads.read(server.casino.bank_and_rules, table, preset)
    return Choice(bank, rules, rules.usual_ante, rules.seed)


Chosen = Annotated[Choice, Depends(_chosen)]


async def meter_of(chosen: Choice, request: Request) -> int:
    server = context(request)
    meter = await server.threads.read(server.casino.meter, chosen.bank)
    return chosen.meter if meter is None else meter
