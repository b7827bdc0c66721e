"""The pocket edition, for this server's rules. It is put together when it is first asked for."""

import asyncio
import gzip
from functools import lru_cache
from mimetypes import MimeTypes

from fastapi import FastAPI, Request, Response
from fastapi.responses import RedirectResponse

from caribbean_stud.app.questions.asking import Work
from caribbean_stud.game.rules import Rules
from caribbean_stud.pocket.site import INDEX, SERVICE_WORKER, Site, site
from caribbean_stud.pocket.working_out import work_out
from caribbean_stud.server.guards import sessions
from caribbean_stud.server.pages import build
from caribbean_stud.server.routes.context import context

_TYPES = MimeTypes()  # Python's own, which a computer's settings cannot get wrong
_LASTING = "max-age=31536000, immutable"


def add_pocket(app: FastAPI) -> None:
    app.add_route("/pocket", lambda _: RedirectResponse("/pocket/"))
    app.add_route("/pocket/{name:path}", _file)


async def _file(request: Request) -> Response:
    server, name = context(request), request.path_params["name"] or INDEX
    rules = server.casino.rules
    edition = await asyncio.to_thread(_site, rules, build())

    async def figures() -> Work[bytes]:
        return Work(work_out, (rules,))

    if name == edition.worked_out:
        content = await server.analyst.recall(sessions.address(request), name, figures)
    elif name in edition.files:
        content = edition.files[name]
    else:
        return Response(status_code=404, headers={"Cache-Control": "no-store"})
    kept = "no-cache" if name in (INDEX, SERVICE_WORKER) else _LASTING
    headers = {"Cache-Control": kept, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        content, headers["Content-Encoding"] = await asyncio.to_thread(_packed, content), "gzip"
    media_type = _TYPES.guess_type(name)[0] or "application/octet-stream"
    return Response(content, headers=headers, media_type=media_type)


@lru_cache(maxsize=1)
def _site(rules: Rules, build: str) -> Site:
    """In a checkout, the `build` changes under a running server."""
    return site(rules)


@lru_cache(maxsize=128)
def _packed(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)
