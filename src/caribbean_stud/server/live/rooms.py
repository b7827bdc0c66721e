"""Pushing views to the sockets that watch each table.

Nothing is queued. A socket that is ready sends the newest view, so a stalled one costs the
others nothing and skips what it missed.
"""

from __future__ import annotations

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace

from fastapi import WebSocket, WebSocketDisconnect

from caribbean_stud.casino.views.snapshot import Player, Snapshot
from caribbean_stud.server.live.pushes import ChangesOnly, PublicChanges, WholeViews

SIGNED_OUT = 4401
"""A socket's close code."""


@dataclass(eq=False)
class Watcher:
    room: Room
    player: Player | None
    screen: bool
    behind: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class Room:
    snapshot: Snapshot
    watchers: set[Watcher] = field(default_factory=set)
    screens: int = 0
    published_at: float = 0
    changes: PublicChanges = field(default_factory=PublicChanges)


class Rooms:
    def __init__(self) -> None:
        self.watched: dict[str, Room] = {}

    def marked(self, snapshot: Snapshot) -> Snapshot:
        """With whether a shared screen watches, which only this server knows."""
        room = self.watched.get(snapshot.table.id)
        shown = room is not None and room.screens > 0
        return (
            snapshot if shown == snapshot.shared_screen else replace(snapshot, shared_screen=shown)
        )

    def publish(self, snapshot: Snapshot) -> None:
        """Wake everyone at this table whose view is no longer the one that they have."""
        room = self.watched.get(snapshot.table.id)
        if room is None or snapshot.table.version < room.snapshot.table.version:
            return
        snapshot = self.marked(snapshot)
        before, room.snapshot, room.published_at = room.snapshot, snapshot, time.monotonic()
        # Someone's swap wakes nobody else, since even an empty push would tell of it.
        news = snapshot.version(None) > before.version(None) or snapshot.public != before.public
        for watcher in room.watchers:
            was = watcher.player
            watcher.player = now = was and snapshot.players.get(was.id, was)
            if news or now != was or snapshot.version(now) != before.version(was):
                watcher.behind.set()

    def wake_timed(self) -> None:
        """Wake everyone whose table has a clock running."""
        for room in self.watched.values():
            for watcher in room.watchers if room.snapshot.table.clock else ():
                watcher.behind.set()

    def join(self, snapshot: Snapshot, viewer: str | None, screen: bool = False) -> Watcher:
        room = self.watched.setdefault(snapshot.table.id, Room(snapshot))
        watcher = Watcher(room, snapshot.players[viewer] if viewer else None, screen)
        room.watchers.add(watcher)
        room.screens += screen
        self.publish(max(snapshot, room.snapshot, key=lambda each: each.table.version))
        watcher.behind.set()
        return watcher

    def leave(self, watcher: Watcher) -> None:
        room = watcher.room
        room.watchers.remove(watcher)
        room.screens -= watcher.screen
        if not room.watchers:
            del self.watched[room.snapshot.table.id]
        elif watcher.screen:
            self.publish(room.snapshot)


async def attend(
    socket: WebSocket, watcher: Watcher, pushes: WholeViews | ChangesOnly, ended: asyncio.Event
) -> None:
    """Push views, and answer "ping" with "pong", until the socket closes or its session ends."""

    async def push() -> None:
        while await watcher.behind.wait():
            watcher.behind.clear()
            if news := pushes.next(watcher.room.snapshot, watcher.player):
                await _send(socket, news.decode())

    async def shut_out() -> None:
        await ended.wait()
        pushing.cancel()
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(SIGNED_OUT, "signed_out")

    await socket.accept()
    async with asyncio.TaskGroup() as tasks:
        pushing, guarding = tasks.create_task(push()), tasks.create_task(shut_out())
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            if message.get("text") == "ping":
                await _send(socket, "pong")
        pushing.cancel()
        guarding.cancel()


async def _send(socket: WebSocket, text: str) -> None:
    try:
        await socket.send({"type": "websocket.send", "text": text})
    except (WebSocketDisconnect, RuntimeError):
        return  # it may close at any moment, and `attend` hears of that from its next receive
