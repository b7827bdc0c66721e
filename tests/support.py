"""What tests of every layer share."""

import math
import os
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from caribbean_stud.casino.clock import PlayClock
from caribbean_stud.game.cards import DECK, distinct, parse_cards
from caribbean_stud.game.rules import SEATS
from caribbean_stud.server import network
from caribbean_stud.server.app import create_app, create_server
from tests.forks import ForkedCommand


def missing(what, install):
    """Skip a test whose outside part is not installed. In CI that is a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is missing: {install}")


def deck_of(*hands, dealer, draws=""):
    """A deck that deals `hands` to seats 1, 2, … (None for any), and `dealer` with its last up.

    `draws` are what a swap brings seats 1, 2, …
    """
    places = [*hands, *[None] * (len(SEATS) - len(hands)), dealer]
    chosen = distinct(card for text in (*places, draws) if text for card in parse_cards(text))
    rest = (card for card in DECK if card not in chosen)
    dealt = [parse_cards(text) if text else [next(rest) for _ in range(5)] for text in places]
    return (*(card for cards in dealt for card in cards), *parse_cards(draws), *rest)


def stacked(*decks):
    """For `HostedCasino(deck_for=...)`: these decks in turn, then honest ones."""
    waiting, given = list(decks), {}

    def deck_for(shuffle):
        # By seed, so that a deal which is rolled back and retried gets the same deck.
        if shuffle.server_seed not in given:
            given[shuffle.server_seed] = waiting.pop(0) if waiting else None
        return given[shuffle.server_seed] or shuffle.deck

    return deck_for


def run_cli(*arguments, input="", env=None, cwd=None, fresh=False):
    """Run the real command in its own process: a new interpreter if `fresh`, or given `env`."""
    place = {"env": {**os.environ, "COLUMNS": "100", **(env or {})}, "cwd": cwd}
    if fresh or env:
        command = [sys.executable, "-m", "caribbean_stud", *map(str, arguments)]
        return subprocess.run(
            command, input=input, capture_output=True, encoding="utf-8", timeout=600, **place
        )
    with TemporaryDirectory() as folder:
        typed, out, err = (Path(folder, name) for name in ("typed", "out", "err"))
        for file, text in {typed: input, out: "", err: ""}.items():
            file.write_text(text, "utf-8")
        command = ForkedCommand(arguments, stdin=typed, stdout=out, stderr=err, **place)
        try:
            status = command.wait(600)
        finally:
            command.kill()
        return subprocess.CompletedProcess(
            command.args, status, out.read_text("utf-8"), err.read_text("utf-8")
        )


class Clock:
    """Time that moves only when told to, all of it time in which people could play."""

    def __init__(self):
        self.time = 1_800_000_000.0

    def __call__(self):
        return self.time

    def advance(self, seconds):
        self.time += seconds

    @property
    def options(self):
        """For `HostedCasino(**clock.options)`."""
        return {"now": self, "clock": PlayClock(self, longest_gap=math.inf)}


def eventually(condition, seconds=30):
    """Wait for what another thread or process is about to do, and return it."""
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.01)
    return result


@contextmanager
def serving(casino, port=0, **options):
    """The real server on loopback, in a thread. Yields its address, without a final slash."""
    server = create_server(create_app(casino, **options))
    with network.listen("127.0.0.1", port) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            eventually(lambda: server.started)
            yield url
        finally:
            server.should_exit = True
            thread.join()
