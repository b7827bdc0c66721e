"""Pushing views to the sockets that watch each table.

Nothing is queued. A socket that is ready sends the newest view, so a stalled one costs the
others nothing and skips what it missed.
"""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from fastapi import WebSocket, WebSocketDisconnect

from caribbean_stud.casino.views.snapshot import Player, Snapshot


@dataclass(eq=False)
class Watcher:
    player: Player | None
    behind: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class Room:
    snapshot: Snapshot
    watchers: set[Watcher] = field(default_factory=set)
    published_at: float = 0


class Rooms:
    def __init__(self) -> None:
        self.watched: dict[str, Room] = {}

    def publish(self, snapshot: Snapshot) -> None:
        """Wake everyone at this table whose view is no longer the one that they have."""
        room = self.watched.get(snapshot.table.id)
        if room is None or snapshot.table.version < room.snapshot.table.version:
            return
        newer = snapshot.table.version > room.snapshot.table.version
        news = newer or snapshot.public != room.snapshot.public
        room.snapshot, room.published_at = snapshot, time.monotonic()
        for watcher in room.watchers:
            player = watcher.player and snapshot.players.get(watcher.player.id, watcher.player)
            if news or player != watcher.player:
                watcher.player = player
                watcher.behind.set()

    @contextmanager
    def watching(self, snapshot: Snapshot, watcher: Watcher) -> Iterator[Room]:
        room = self.watched.setdefault(snapshot.table.id, Room(snapshot))
        room.watchers.add(watcher)
        self.publish(snapshot)
        watcher.behind.set()
        try:
            yield room
        finally:
            room.watchers.remove(watcher)
            if not room.watchers:
                del self.watched[snapshot.table.id]


async def attend(socket: WebSocket, room: Room, watcher: Watcher, now: Callable[[], float]) -> None:
    """Push views, and answer "ping" with "pong", until the socket closes."""

    async def push() -> None:
        while await watcher.behind.wait():
            watcher.behind.clear()
            await _send(socket, room.snapshot.view(watcher.player, now()).decode())

    await socket.accept()
    async with asyncio.TaskGroup() as tasks:
        pushing = tasks.create_task(push())
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            if message.get("text") == "ping":
                await _send(socket, "pong")
        pushing.cancel()


async def _send(socket: WebSocket, text: str) -> None:
    # The socket may close at any moment; `attend` hears of that from its next receive.
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(text)
