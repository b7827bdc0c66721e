"""Limits on a connection, which must hold before any of it reaches the application.

uvicorn has none for how long a request may take to arrive, and one for its size only with h11,
its slower parser. Its own limit on connections refuses the newcomer and keeps the idle.
"""

from __future__ import annotations

import asyncio
from http import HTTPStatus

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from caribbean_stud.game.errors import RuleError
from caribbean_stud.server.addresses import unmapped
from caribbean_stud.server.guards import limits
from caribbean_stud.server.guards.headers import own_headers
from caribbean_stud.server.guards.refusals import refusal


class LimitedHttp(HttpToolsProtocol):
    url = b""
    _unparsed = 0
    """Bytes that the parser holds, of a head or of a body's trailers."""
    _arriving = True
    _refused = False
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.client = unmapped(self.client)
        self._unserved[self] = None
        self._await_request()
        if len(self.connections) > limits.CONNECTIONS:
            next(iter(self._unserved))._drop()

    def connection_lost(self, error: Exception | None) -> None:
        self._forget()
        super().connection_lost(error)

    def data_received(self, data: bytes) -> None:
        while data and self._is_reading():
            room = limits.HEAD_BYTES - self._unparsed
            piece, data = data[:room], data[room:]
            self._unparsed += len(piece)
            self._arriving = True
            super().data_received(piece)
            if self._unparsed >= limits.HEAD_BYTES:
                size = limits.HEAD_BYTES // 1024
                self._refuse(RuleError("headers_too_large", f"Headers are at most {size} KB."))
            elif len(self.pipeline) > limits.PIPELINED:
                self._drop()
        if self._arriving and self._is_reading():
            self._await_request()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._arriving = True

    def on_url(self, url: bytes) -> None:
        super().on_url(url)
        if len(self.url) > limits.ADDRESS_BYTES:
            size = limits.ADDRESS_BYTES // 1024
            self._refuse(RuleError("address_too_long", f"An address is at most {size} KB."))

    def on_headers_complete(self) -> None:
        self._unparsed = 0
        if not self._refused:
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        if not self._refused:
            super().on_body(body)

    def on_message_complete(self) -> None:
        self._unparsed = 0
        # One answered before it had all come has lost uvicorn's idle timer, and keeps ours.
        if not (self._refused or (self.cycle and self.cycle.response_complete)):
            self._arriving = False
            self._forget()
            super().on_message_complete()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if not self.transport.is_closing():
            self._unserved[self] = None

    def handle_websocket_upgrade(self) -> None:
        if not self._refused:
            self._forget()
            super().handle_websocket_upgrade()

    @property
    def _unserved(self) -> dict[LimitedHttp, None]:
        """This server's connections that are idle or still sending, longest so first."""
        waiting: dict[LimitedHttp, None] = self.app_state.setdefault("unserved", {})
        return waiting

    def _is_reading(self) -> bool:
        return not (self._refused or self.transport.is_closing()) and self in self.connections

    def _await_request(self) -> None:
        if self._deadline is None:
            self._deadline = self.loop.call_later(limits.ARRIVAL_SECONDS, self._time_out)

    def _time_out(self) -> None:
        if self.url and not self._refused:
            message = f"A request must arrive within {limits.ARRIVAL_SECONDS} seconds."
            self._refuse(RuleError("request_timeout", message))
        self._drop()

    def _refuse(self, error: RuleError) -> None:
        """Answer, and then discard what still comes: closing at once would lose the answer."""
        if self._refused:
            return
        self._refused = True
        if self.cycle:
            self.cycle.disconnected = True
        answer = refusal(error)
        status = HTTPStatus(answer.status_code)
        headers = [*answer.raw_headers, *own_headers(kept=False), (b"connection", b"close")]
        lines = [f"HTTP/1.1 {status.value} {status.phrase}".encode(), *map(b": ".join, headers)]
        self.transport.write(b"\r\n".join([*lines, b"", answer.body]))
        self.transport.write_eof()
        self._await_request()

    def _forget(self) -> None:
        self._unserved.pop(self, None)
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def _drop(self) -> None:
        self._forget()
        self.transport.abort()


class LimitedSocket(WebSocketsSansIOProtocol):
    """A page sends only pings, and a flood of tiny frames would take the server seconds to read."""

    _second = _received = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.client = unmapped(self.client)

    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated:
            return super().data_received(data)
        if (second := int(self.loop.time())) != self._second:
            self._second, self._received = second, 0
        room = limits.SOCKET_BYTES_A_SECOND - self._received
        self._received += len(data)
        super().data_received(data[:room])
        if len(data) > room:
            self.transport.close()
        return None
