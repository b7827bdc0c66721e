"""The route for a command, which is nearly every request that a server gets."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import Field, TypeAdapter, ValidationError
from starlette.routing import compile_path
from starlette.types import ASGIApp, Receive, Scope, Send

from caribbean_stud.casino.table.commands import Command, Order
from caribbean_stud.casino.views.shapes import View
from caribbean_stud.game.errors import RuleError
from caribbean_stud.server.guards.refusals import refusal
from caribbean_stud.server.responses import view_answer
from caribbean_stud.server.routes import protocol
from caribbean_stud.server.routes.context import context
from caribbean_stud.server.routes.router import Router

router = Router()

_PATH = "/api/tables/{id}/commands"
_PATTERN = compile_path(_PATH)[0]
_COMMAND = TypeAdapter[Command](Annotated[Command, Field(discriminator="type")])


@router.post(_PATH, response_model=View)
async def send_command(id: str, command: protocol.AnyCommand, request: Request) -> Response:
    """Apply one command, and answer with the caller's view once it is committed."""
    server = context(request)
    player = await server.sessions.player(request)
    server.limits.commands.spend(player)
    snapshot = server.audiences.marked(await server.batches.command(Order(id, player, command)))
    server.audiences.publish(snapshot)
    return view_answer(snapshot.view(snapshot.players[player], server.casino.clock.now()))


class Shortcut:
    """Takes a well-formed command straight to its route, past FastAPI's ten layers."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        address = scope.get("method") == "POST" and _PATTERN.match(scope["path"])
        if not address:
            return await self.app(scope, receive, send)
        reply: ASGIApp
        try:
            command = _COMMAND.validate_json((await receive())["body"])  # the guard has it whole
        except ValidationError:
            reply = self.app  # which says what is wrong
        else:
            try:
                reply = await send_command(address["id"], command, Request(scope))
            except RuleError as error:
                reply = refusal(error)
        return await reply(scope, receive, send)
