"""What every request must pass, and the headers that every answer carries."""

import re
from itertools import accumulate

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from caribbean_stud.game.errors import RuleError
from caribbean_stud.web.guards.limits import BODY_BYTES, NESTING
from caribbean_stud.web.guards.refusals import refusal
from caribbean_stud.web.pages import build

_POLICY = (
    b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),  # a table's address is its only key
]
_STRING = re.compile(rb'"(?:[^"\\]|\\.)*"?', re.DOTALL)


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        # Files are checked each time so that an upgrade shows at once; cards are never kept.
        api = scope["path"].startswith("/api/")
        caching = b"no-store" if api else b"no-cache"

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # The build also tells a page our answers from a proxy's.
                own = [(b"cache-control", caching), (b"caribbean-stud-build", build().encode())]
                message["headers"] = [*message["headers"], *_HEADERS, *own]
            await send(message)

        try:
            if api:  # the pages must load regardless, or nothing could say what is wrong
                _require_own_origin(Headers(scope=scope))
            if scope.get("method") in ("POST", "PATCH"):
                scope, receive = await _with_json_body(scope, receive)
        except RuleError as error:
            return await refusal(error)(scope, receive, send_with_headers)
        except ClientDisconnect:
            return None
        pushes = scope["type"] == "websocket"
        return await self.app(scope, receive, send if pushes else send_with_headers)


def _require_own_origin(headers: Headers) -> None:
    origin = headers.get("origin")
    if origin is not None and origin.partition("://")[2].lower() != headers.get("host", "").lower():
        raise RuleError(
            "foreign_origin",
            "This request comes from another site's page. A proxy must pass on the Host header.",
        )


async def _with_json_body(scope: Scope, receive: Receive) -> tuple[Scope, Receive]:
    """The request with its body checked, and labelled as JSON, which `curl -d` does not do."""
    request, body = Request(scope, receive), b""
    _require_small(int(request.headers.get("content-length", 0)))
    async for chunk in request.stream():
        body += chunk
        _require_small(len(body))
    brackets = re.findall(rb"[][{}]", _STRING.sub(b"", body))
    if max(accumulate(1 if each in b"[{" else -1 for each in brackets), default=0) > NESTING:
        raise RuleError("too_deep", f"A request's JSON is nested at most {NESTING} deep.")

    async def replay() -> Message:
        return {"type": "http.request", "body": body or b"{}"}

    headers = [header for header in scope["headers"] if header[0] != b"content-type"]
    return {**scope, "headers": [*headers, (b"content-type", b"application/json")]}, replay


def _require_small(size: int) -> None:
    if size > BODY_BYTES:
        raise RuleError("body_too_large", f"A request's body is at most {BODY_BYTES // 1024} KB.")
