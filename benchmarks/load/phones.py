"""A guest's phone at a tournament, which asks the server for what the real page does."""

import asyncio
import json
import re
import time
from typing import Any
from uuid import uuid4

from websockets.asyncio.client import ClientConnection

from benchmarks.load.lines import Line, watching

_PLAYED = re.compile(rb'played":(\d+)')


class Phone:
    def __init__(self, port: int) -> None:
        self.table = self.token = ""
        self.requests = self.received = 0
        """Bytes, of its pushes and of its answers with their headers."""
        self._line = Line(port)
        self._socket: ClientConnection | None = None
        self._listening: asyncio.Task[None] | None = None
        self._standings_at: dict[int, float] = {}
        self._news = asyncio.Event()

    async def ask(self, path: str, content: object = None) -> bytes:
        answer = await self._line.ask(path, content, self.token)
        self.requests += 1
        self.received += len(self._line.head) + len(answer)
        return answer

    async def read(self, path: str, content: object = None) -> Any:
        return json.loads(await self.ask(path, content))

    async def command(self, type: str, **fields: object) -> bytes:
        command = {"id": str(uuid4()), "type": type, **fields}
        return await self.ask(f"/api/tables/{self.table}/commands", command)

    async def give_name(self, name: str) -> None:
        await self.ask("/api/players", {"name": name})
        [self.token] = re.findall("[0-9a-f]{64}", self._line.head.decode())

    async def join(self, code: str, name: str) -> None:
        """It watches the first table as a stranger, then as a guest, and moves on to its own."""
        await self._open((await self.read("/api/join", {"code": code}))["id"])
        await self.give_name(name)
        await self._open(self.table)
        if (own := json.loads(await self.command("sit"))["id"]) != self.table:
            await self._open(own)
        await self.ask("/api/me/missed")

    async def watch(self, table: str) -> None:
        await self._stop_watching()
        self.table, self._socket = table, await watching(self._line.port, table, self.token)
        self._listening = asyncio.create_task(self._listen(self._socket))

    async def standings_at(self, hand: int) -> float:
        """The moment when its socket brought the standings after that hand."""
        while hand not in self._standings_at:
            self._news.clear()
            await self._news.wait()
        return self._standings_at[hand]

    async def aclose(self) -> None:
        await self._stop_watching()
        self._line.close()

    async def _open(self, table: str) -> None:
        await self.ask(f"/api/tables/{table}")
        await self.watch(table)

    async def _listen(self, socket: ClientConnection) -> None:
        while True:
            push = await socket.recv(decode=False)
            self.received += len(push)
            if played := _PLAYED.search(push):
                self._standings_at.setdefault(int(played[1]), time.perf_counter())
                self._news.set()

    async def _stop_watching(self) -> None:
        if self._socket and self._listening:
            self._listening.cancel()
            self._socket.close_timeout = 0  # a page that is left does not wait for an answer
            await self._socket.close()
