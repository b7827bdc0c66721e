"""A route for each of the application's questions, made from its signature."""

import inspect
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, Any, TypeVar, get_args, get_origin

from fastapi import Depends, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter, ValidationError

from caribbean_stud.app.casino import Casino
from caribbean_stud.app.questions import QUESTIONS
from caribbean_stud.app.questions.asking import Player, Question, Work
from caribbean_stud.app.questions.typed import Stakes, Subject, stakes, subject
from caribbean_stud.server.guards import sessions
from caribbean_stud.server.responses import answer
from caribbean_stud.server.routes import protocol
from caribbean_stud.server.routes.context import context
from caribbean_stud.server.routes.router import Router
from caribbean_stud.study.form import OddsForm

T = TypeVar("T")

router = Router()

Typed = Annotated[str, Query(description="An amount, as people type it.")]
Form = Annotated[str | None, Query(description="Rules as `POST /api/odds` takes them, in JSON.")]
Impatient = Annotated[
    bool, Query(description="Answer a long wait with a 202 and its progress, instead of waiting.")
]

_FORM = TypeAdapter(OddsForm)
_FILE = {"Content-Disposition": 'attachment; filename="par-sheet.csv"'}


async def _casino(request: Request) -> Casino:
    return context(request).casino


async def _player(request: Request) -> str:
    return await context(request).sessions.player(request)


async def _subject(
    request: Request, table: str | None = None, preset: str | None = None, form: Form = None
) -> Subject:
    server = context(request)
    try:
        linked = None if form is None else _FORM.validate_json(form)
    except ValidationError as error:
        raise RequestValidationError([{**error.errors()[0], "loc": ["form"]}]) from None
    return await server.threads.read(subject, server.casino, table, preset, linked)


async def _stakes(
    about: Annotated[Subject, Depends(_subject)],
    ante: Typed = "",
    coin: bool = False,
    bonus: Typed = "",
    meter: Typed = "",
) -> Stakes:
    return stakes(about, ante, coin, bonus, meter)


_GIVEN: dict[object, Callable[..., Awaitable[object]]] = {
    Casino: _casino,
    Player: _player,
    Subject: _subject,
    Stakes: _stakes,
}


async def perform(work: Work[T], request: Request, impatient: bool = False) -> T | Response:
    """Have the analyst do it. The impatient get a 202 while there is still a wait."""
    analyst, asker = context(request).analyst, sessions.address(request)
    if impatient and not await analyst.is_ready():
        return answer({"progress": 0, "compiling": True}, 202)
    if (done := await analyst.prepare(asker, work.first, patient=not impatient)) < 1:
        return answer({"progress": done, "compiling": False}, 202)
    return await analyst.answer(asker, work)


def _add_route(address: str, question: Question) -> None:
    signature = inspect.signature(question.answer)
    takes = [each.annotation for each in signature.parameters.values()]
    slow = get_origin(signature.return_annotation) is Work
    gives = get_args(signature.return_annotation)[0] if slow else signature.return_annotation

    async def within_limit(request: Request) -> None:
        asker = await _player(request) if Player in takes else sessions.address(request)
        context(request).limits.reports.spend(asker)

    async def route(request: Request, progress: bool = False, **given: object) -> Response:
        found = await context(request).threads.read(partial(question.answer, **given))
        found = await perform(found, request, progress) if slow else found
        if isinstance(found, bytes):
            return Response(found, headers=_FILE, media_type="text/csv")
        return found if isinstance(found, Response) else answer(found)

    parameter = partial(inspect.Parameter, kind=inspect.Parameter.KEYWORD_ONLY)
    parameters = [parameter("request", annotation=Request)]
    for each in signature.parameters.values():
        kind: Any = each.annotation
        kind = Annotated[kind, Depends(_GIVEN[kind])] if kind in _GIVEN else kind
        parameters.append(parameter(each.name, default=each.default, annotation=kind))
    parameters += [parameter("progress", default=False, annotation=Impatient)] * slow
    vars(route)["__signature__"] = inspect.Signature(parameters)
    waits: dict[int | str, dict[str, Any]] = {202: {"model": protocol.Progress}} if slow else {}
    router.add_api_route(
        f"/api/{address}",
        route,
        methods=["POST" if OddsForm in takes else "GET"],
        name=f"get_{question.answer.__name__}",
        description=question.answer.__doc__,
        dependencies=[] if question.cheap else [Depends(within_limit)],
        responses={422: {"model": protocol.FormRefusal}, **waits},
        **({"response_class": Response} if gives is bytes else {"response_model": gives}),
    )


for _address, _question in QUESTIONS.items():
    _add_route(_address, _question)
