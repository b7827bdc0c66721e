"""What every request must pass."""

import re
from collections.abc import Awaitable, Mapping
from itertools import accumulate

from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from caribbean_stud.game.errors import RuleError
from caribbean_stud.server.addresses import addresses
from caribbean_stud.server.guards.headers import own_headers
from caribbean_stud.server.guards.limits import BODY_BYTES, NESTING
from caribbean_stud.server.guards.refusals import refusal
from caribbean_stud.server.pages import foreign_host_page

_STRING = re.compile(rb'"(?:[^"\\]|\\.)*"?', re.DOTALL)


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        api, headers = scope["path"].startswith("/api/"), dict(scope["headers"])

        def send_with_headers(message: Message) -> Awaitable[None]:
            if message["type"] == "http.response.start":
                kept = b"cache-control" in dict(message["headers"])
                own = own_headers(kept=kept, pocket=scope["path"].startswith("/pocket/"))
                message["headers"] = [*message["headers"], *own]
            return send(message)

        known = addresses(scope)
        if not known.answers_to(headers.get(b"host", b"").decode("latin-1")):
            return await _foreign_host(headers)(scope, receive, send_with_headers)
        try:
            if api:  # the pages must load regardless, or nothing could say what is wrong
                _require_own_origin(headers, known.public)
            if scope.get("method") in ("POST", "PATCH"):
                _require_small(int(headers.get(b"content-length", 0)))
                scope, receive = await _with_json_body(scope, receive)
        except RuleError as error:
            return await refusal(error)(scope, receive, send_with_headers)
        except ClientDisconnect:
            return None
        pushes = scope["type"] == "websocket"
        return await self.app(scope, receive, send if pushes else send_with_headers)


def _foreign_host(headers: Mapping[bytes, bytes]) -> Response:
    error = RuleError(
        "foreign_host",
        "This server does not answer to that name. Open it by its IP address, "
        "or restart it with serve --public-url and the address that you asked for.",
    )
    return (
        foreign_host_page(error) if b"text/html" in headers.get(b"accept", b"") else refusal(error)
    )


def _require_own_origin(headers: Mapping[bytes, bytes], public: str | None) -> None:
    origin, host = headers.get(b"origin"), headers.get(b"host", b"")
    if origin is None or (public and origin == public.encode()):
        return
    if origin.partition(b"://")[2].lower() != host.lower():
        raise RuleError(
            "foreign_origin",
            "This request comes from another site's page. Behind a proxy, give serve --public-url.",
        )


async def _with_json_body(scope: Scope, receive: Receive) -> tuple[Scope, Receive]:
    """The request with its body checked, and labelled as JSON, which `curl -d` does not do."""
    body, more = b"", True
    while more:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body, more = body + message.get("body", b""), message.get("more_body", False)
        _require_small(len(body))
    _require_shallow(body)

    async def replay() -> Message:
        return {"type": "http.request", "body": body or b"{}"}

    headers = [header for header in scope["headers"] if header[0] != b"content-type"]
    return {**scope, "headers": [*headers, (b"content-type", b"application/json")]}, replay


def _require_shallow(body: bytes) -> None:
    if body.count(b"{") + body.count(b"[") > NESTING:
        brackets = re.findall(rb"[][{}]", _STRING.sub(b"", body))
        if max(accumulate(1 if each in b"[{" else -1 for each in brackets), default=0) > NESTING:
            raise RuleError("too_deep", f"A request's JSON is nested at most {NESTING} deep.")


def _require_small(size: int) -> None:
    if size > BODY_BYTES:
        raise RuleError("body_too_large", f"A request's body is at most {BODY_BYTES // 1024} KB.")
