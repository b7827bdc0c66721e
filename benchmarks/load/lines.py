"""Requests and sockets, made as cheaply as they can be."""

import asyncio
import json
import re
from collections.abc import Mapping

from websockets.asyncio.client import connect

from caribbean_stud.server.guards.sessions import COOKIE

_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


class Line:
    """One kept-alive connection. A full HTTP client would cost more CPU than the floor does."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.head = b""
        """Of the last answer."""
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def send(self, path: str, content: object = None, token: str = "") -> tuple[int, bytes]:
        """With no content, it is a GET."""
        if self._streams is None:
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        method, body = ("GET", "") if content is None else ("POST", json.dumps(content))
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {COOKIE}={token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        self.head = await reader.readuntil(b"\r\n\r\n")
        [length] = _LENGTH.findall(self.head)
        return int(self.head.split()[1]), await reader.readexactly(int(length))

    async def ask(self, path: str, content: object = None, token: str = "") -> bytes:
        status, answer = await self.send(path, content, token)
        if status != 200:
            raise RuntimeError(f"{path} was refused, which ends the benchmark: {answer!r}")
        return answer

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()


def watching(port: int, table: str, token: str, headers: Mapping[str, str] = {}) -> connect:
    return connect(
        f"ws://127.0.0.1:{port}/api/tables/{table}/live?changes=true",
        additional_headers={"Cookie": f"{COOKIE}={token}", **headers},
        proxy=None,
        ping_interval=None,
    )
