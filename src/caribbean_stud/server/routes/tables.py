"""The routes for a table."""

from fastapi import Request, Response, WebSocket

from caribbean_stud.casino.names import clean_name
from caribbean_stud.casino.tournament.state import Tournament
from caribbean_stud.casino.views.room_shapes import RoomView
from caribbean_stud.casino.views.shapes import Standings, View
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.rules import Rules
from caribbean_stud.server.guards import sessions
from caribbean_stud.server.live import audiences
from caribbean_stud.server.live.pushes import ChangesOnly, WholeViews
from caribbean_stud.server.responses import view_answer
from caribbean_stud.server.routes import protocol
from caribbean_stud.server.routes.context import context
from caribbean_stud.server.routes.invites import invite
from caribbean_stud.server.routes.router import Router

router = Router()


@router.get("/api/tables/{id}", response_model=View)
async def get_view(id: str, request: Request, screen: protocol.Screen = False) -> Response:
    """The caller's view. Anyone with the address may watch."""
    server = context(request)
    viewer = None if screen else await server.sessions.viewer(request)
    snapshot = server.audiences.marked(await server.threads.read(server.casino.look, id, viewer))
    player = snapshot.players[viewer] if viewer else None
    response = view_answer(snapshot.view(player, server.casino.clock.now()))
    if viewer:
        sessions.set_cookie(request, response)
    return response


@router.websocket("/api/tables/{id}/live")
async def watch(id: str, socket: WebSocket, changes: bool = False, screen: bool = False) -> None:
    # A shared screen is nobody, whoever its browser is signed in as.
    async with context(socket).sessions.held([] if screen else sessions.tokens(socket)) as session:
        await _watch(id, socket, session, changes, screen)


async def _watch(
    id: str, socket: WebSocket, session: sessions.Session, changes: bool, screen: bool
) -> None:
    server = context(socket)
    viewer, limits = session.player, server.limits
    with (
        limits.sockets.hold(),
        limits.address_sockets.hold(sessions.address(socket)),
        limits.table_sockets.hold(id),
        limits.player_sockets.hold(viewer)
        if viewer
        else limits.stranger_sockets.hold(sessions.address(socket)),
    ):
        writes = server.threads.writes
        watcher = server.audiences.join(
            await server.threads.read(server.casino.look, id, viewer), viewer, screen
        )
        try:
            if server.threads.writes != writes:
                # A command may have been published between that look and joining the audience.
                server.audiences.publish(await server.threads.read(server.casino.look, id, viewer))
            clock = server.casino.clock
            pushes = ChangesOnly(clock, watcher.audience.changes) if changes else WholeViews(clock)
            await audiences.attend(socket, watcher, pushes, session.ended)
        finally:
            server.audiences.leave(watcher)


@router.post("/api/tables")
async def open_table(
    request: Request, wanted: protocol.TableWanted | None = None
) -> protocol.NewTable:
    """Open a table, with the caller as its host. It does not seat them."""
    server, wanted = context(request), wanted or protocol.TableWanted()
    host = await server.sessions.player(request)
    server.limits.tables.spend(sessions.address(request))
    if wanted.preset is not None and wanted.rules is not None:
        raise RuleError("bad_request", "Give a preset or rules, not both.")
    rules = None if wanted.rules is None else await server.threads.read(Rules.parse, wanted.rules)
    contest = wanted.tournament
    name = clean_name(contest.name) if contest and contest.name and contest.name.strip() else None
    kind = (Tournament(contest.hands, name), contest.coach) if contest else (None, True)
    id = await server.threads.write(server.casino.open_table, host, rules, wanted.preset, *kind)
    return {"id": id}


@router.get("/api/tables/{id}/standings")
async def get_standings(id: str, request: Request) -> Standings:
    """Everyone's winnings at a table this evening."""
    server = context(request)
    viewer = await server.reporting_to(request)
    return await server.threads.read(server.casino.standings, id, viewer)


@router.get("/api/tournaments/{id}", response_model=RoomView)
async def get_tournament(id: str, request: Request, screen: protocol.Screen = False) -> Response:
    """The whole room. Its standings change once a hand, when every table has played it."""
    server = context(request)
    viewer = await server.reporting_to(request)
    room = await server.threads.read(server.casino.room, id, None if screen else viewer)
    return view_answer(room)


@router.get("/api/tables/{id}/invite")
async def get_invite(id: str, request: Request) -> protocol.TableInvite:
    """The table's address as another device would reach it. A tournament has one for all."""
    server = context(request)
    await server.reporting_to(request)
    door, code = await server.threads.read(server.casino.join_codes.invite, id)
    return {**await invite(request, f"/t/{door}"), "code": code}


@router.post("/api/join")
async def join_by_code(typed: protocol.ShortCode, request: Request) -> protocol.NewTable:
    """The table that an invite's short code leads to. It does not seat the caller."""
    server, address = context(request), sessions.address(request)
    viewer = await server.sessions.viewer(request)
    await server.limits.guesses.await_turn(address)
    try:
        id = await server.threads.read(server.casino.table_to_join, typed.code, viewer)
    except RuleError:
        server.limits.codes.spend(address)
        raise
    server.limits.guesses.give_back(address)
    return {"id": id}
