"""Whose rules a question is about: a table's, a preset's, or else the server's own."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Query, Request

from caribbean_stud.casino.bank.accounts import Bank
from caribbean_stud.game.rules import Rules
from caribbean_stud.web.routes.context import context

TableId = Annotated[str | None, Query(description="A table's id.")]


class Choice(NamedTuple):
    bank: Bank
    rules: Rules


async def _chosen(request: Request, table: TableId = None, preset: str | None = None) -> Choice:
    server = context(request)
    return Choice(*await server.threads.read(server.casino.bank_and_rules, table, preset))


Chosen = Annotated[Choice, Depends(_chosen)]


async def meter_of(chosen: Choice, request: Request) -> int:
    server = context(request)
    meter = await server.threads.read(server.casino.meter, chosen.bank)
    return chosen.rules.seed if meter is None else meter
