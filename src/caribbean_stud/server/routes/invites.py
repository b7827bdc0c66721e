"""A page's address as other devices would reach it, with QR codes."""

from functools import lru_cache

import segno
from fastapi import Request
from starlette.datastructures import URL

from caribbean_stud.server.addresses import addresses, is_loopback
from caribbean_stud.server.routes import protocol
from caribbean_stud.server.routes.context import context


async def invite(request: Request, path: str) -> protocol.Invite:
    known, threads = addresses(request.scope), context(request).threads
    first, *others = [await threads.read(_link, each + path) for each in known.for_others(request)]
    local_only = not known.public and is_loopback(URL(first["url"]).hostname)
    return {**first, "others": others, "local_only": local_only}


@lru_cache(maxsize=64)  # a whole room asks for the same
def _link(url: str) -> protocol.Link:
    return {"url": url, "qr": segno.make_qr(url).svg_data_uri(light="white", omitsize=True)}
