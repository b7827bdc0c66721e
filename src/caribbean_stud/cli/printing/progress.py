"""Saying how far long work has come."""

import sys
import time

from caribbean_stud.casino.progress import Progress

_SECONDS = 2


def progress_lines() -> Progress:
    """A line every few seconds, which suits a log as well as a terminal. Quick work gets none."""
    said_at = time.monotonic()

    def say(doing: str, part: float) -> None:
        nonlocal said_at
        if time.monotonic() - said_at >= _SECONDS:
            said_at = time.monotonic()
            print(f"{doing}: {part:.0%}", file=sys.stderr, flush=True)

    return say
