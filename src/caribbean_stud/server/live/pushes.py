"""What one socket is sent: whole views, or only what has changed since its last push."""

from collections.abc import Mapping
from typing import Any

import orjson

from caribbean_stud.casino.clock import PlayClock
from caribbean_stud.casino.views.snapshot import Player, Snapshot

Changes = dict[str, Any]
"""New values by their path in a view, like "seats/2/status"."""


class WholeViews:
    def __init__(self, clock: PlayClock) -> None:
        self._clock = clock

    def next(self, snapshot: Snapshot, viewer: Player | None) -> bytes | None:
        return orjson.dumps(snapshot.view(viewer, self._clock.now()))


class PublicChanges:
    """Of one table: worked out once, for all of its sockets that have kept up.

    It goes part by part, since secret bets give each player their own `seats`.
    """

    def __init__(self) -> None:
        self._last: dict[str, tuple[object, object, Changes]] = {}

    def between(self, before: Mapping[str, Any], after: Mapping[str, Any]) -> Changes:
        if not before:
            return dict(after)
        changes: Changes = {}
        for key, value in after.items():
            if value is not before[key]:
                changes |= self._of_part(key, before[key], value)
        return changes

    def _of_part(self, key: str, before: object, after: object) -> Changes:
        last = self._last.get(key)
        if last is None or last[0] is not before or last[1] is not after:
            last = self._last[key] = before, after, {}
            if before != after:
                _compare(before, after, key, last[2])
        return last[2]


class ChangesOnly:
    """Its first push is a whole view, which is what has changed since nothing."""

    def __init__(self, clock: PlayClock, shared: PublicChanges) -> None:
        self._clock, self._shared = clock, shared
        self._public: Mapping[str, Any] = {}
        self._you: Mapping[str, Any] = {}
        self._behind_you: object = None
        self._countdown: object = None
        self._version = -1

    def next(self, snapshot: Snapshot, viewer: Player | None) -> bytes | None:
        table, public = snapshot.table, snapshot.public_for(viewer)
        push = self._shared.between(self._public, public)
        if (version := snapshot.version(viewer)) != self._version:
            push["version"] = self._version = version
        behind_you = snapshot.behind_you(viewer)
        if behind_you != self._behind_you and (you := snapshot.you(viewer)) != self._you:
            _compare(self._you, you, "you", push)
            self._you = you
        # A page counts down by itself, so a clock is news only when it starts, stops or resumes.
        countdown = (
            (table.clock, table.clock_seconds, self._clock.resumed_at) if table.clock else ()
        )
        if countdown != self._countdown:
            push["clock"] = snapshot.clock(self._clock.now())
        self._public, self._behind_you, self._countdown = public, behind_you, countdown
        return orjson.dumps(push) if push else None


def _compare(before: Any, after: Any, path: str, changes: Changes) -> None:
    """Add the way from one value to a different one. What has mostly changed is sent whole."""
    keys: list[Any] = []
    if isinstance(before, dict) and isinstance(after, dict) and before.keys() == after.keys():
        keys = [key for key, value in after.items() if value != before[key]]
        keys = keys if 2 * len(keys) <= len(after) else []
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        keys = [n for n, each in enumerate(after) if each != before[n]]
        keys = keys if isinstance(after[0], dict) else []
    if not keys:
        changes[path] = after
    for key in keys:
        _compare(before[key], after[key], f"{path}/{key}", changes)
