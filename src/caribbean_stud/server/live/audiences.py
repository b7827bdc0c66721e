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
    audience: Audience
    player: Player | None
    screen: bool
    behind: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class Audience:
    snapshot: Snapshot
    watchers: set[Watcher] = field(default_factory=set)
    screens: int = 0
    published_at: float = 0
    changes: PublicChanges = field(default_factory=PublicChanges)


class Audiences:
    def __init__(self) -> None:
        self.watched: dict[str, Audience] = {}

    def marked(self, snapshot: Snapshot) -> Snapshot:
        """With whether a shared screen watches, which only this server knows."""
        audience = self.watched.get(snapshot.table.id)
        shown = audience is not None and audience.screens > 0
        return (
            snapshot if shown == snapshot.shared_screen else replace(snapshot, shared_screen=shown)
        )

    def publish(self, snapshot: Snapshot) -> None:
        """Wake everyone whose view is no longer the one that they have."""
        for other in snapshot.others:
            self.publish(other)
        audience = self.watched.get(snapshot.table.id)
        if audience is None or snapshot.table.version < audience.snapshot.table.version:
            return
        snapshot = self.marked(snapshot)
        before, audience.snapshot, audience.published_at = (
            audience.snapshot,
            snapshot,
            time.monotonic(),
        )
        # Someone's swap wakes nobody else, since even an empty push would tell of it.
        news = snapshot.version(None) > before.version(None) or snapshot.public != before.public
        for watcher in audience.watchers:
            was = watcher.player
            watcher.player = now = was and snapshot.players.get(was.id, was)
            if news or now != was or snapshot.version(now) != before.version(was):
                watcher.behind.set()

    def wake_timed(self) -> None:
        """Wake everyone whose table has a clock running."""
        for audience in self.watched.values():
            for watcher in audience.watchers if audience.snapshot.table.clock else ():
                watcher.behind.set()

    def join(self, snapshot: Snapshot, viewer: str | None, screen: bool = False) -> Watcher:
        audience = self.watched.setdefault(snapshot.table.id, Audience(snapshot))
        watcher = Watcher(audience, snapshot.players[viewer] if viewer else None, screen)
        audience.watchers.add(watcher)
        audience.screens += screen
        self.publish(max(snapshot, audience.snapshot, key=lambda each: each.table.version))
        watcher.behind.set()
        return watcher

    def leave(self, watcher: Watcher) -> None:
        audience = watcher.audience
        audience.watchers.remove(watcher)
        audience.screens -= watcher.screen
        if not audience.watchers:
            del self.watched[audience.snapshot.table.id]
        elif watcher.screen:
            self.publish(audience.snapshot)


async def attend(
    socket: WebSocket, watcher: Watcher, pushes: WholeViews | ChangesOnly, ended: asyncio.Event
) -> None:
    """Push views, and answer "ping" with "pong", until the socket closes or its session ends."""

    async def push() -> None:
        while await watcher.behind.wait():
            watcher.behind.clear()
            if news := pushes.next(watcher.audience.snapshot, watcher.player):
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
