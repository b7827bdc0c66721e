"""The practice game on a real pseudo-terminal."""

import os
import re
import select
import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.support import eventually

termios = pytest.importorskip("termios", reason="Windows has no pseudo-terminals")

UP, LEFT, RIGHT = "\x1b[A", "\x1b[D", "\x1b[C"
HIDE_CURSOR, SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"


class Terminal:
    def __init__(self, **environment):
        self.keyboard, self.line = os.openpty()
        termios.tcsetwinsize(self.line, (24, 80))
        self.settings = termios.tcgetattr(self.line)
        self.written, self._seen = b"", 0
        self.process = subprocess.Popen(
            [sys.executable, "-m", "caribbean_stud", "play", "--seed", "1"],
            env={"TERM": "xterm-256color", "LANG": "C.UTF-8", **environment},
            preexec_fn=self._take_over,
        )

    def _take_over(self):
        """Make Ctrl-C a signal, even under a test run that ignores it."""
        os.login_tty(self.line)
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    def press(self, keys):
        os.write(self.keyboard, keys.encode())

    def shows(self, words):
        """Wait for these words to follow those last waited for."""

        def found():
            while select.select([self.keyboard], [], [], 0)[0]:
                self.written += os.read(self.keyboard, 65536)
            plain = re.sub(r"\x1b\[[0-?]*[@-~]", "", self.written.decode(errors="ignore"))
            return re.compile(re.escape(words)).search(plain, self._seen)

        self._seen = eventually(found, seconds=300).end()

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)
        os.close(self.line)


@pytest.fixture
def start():
    with ExitStack() as opened:

        def start(**environment):
            terminal = Terminal(**environment)
            opened.callback(terminal.close)
            terminal.shows("Quit")
            return terminal

        yield start


def test_a_round_is_played_on_single_keys_with_coloured_cards_and_a_hint(start):
    terminal = start()
    terminal.press(f"{UP}{RIGHT}{LEFT}j\r")
    terminal.shows("Call $30")
    terminal.press("h")
    terminal.shows("Hint: call.")
    terminal.press("c")
    terminal.shows("You win.  +$104  (ante +$15, call +$90, coin -$1)")
    colours = {
        suit: set(re.findall(rf"\x1b\[([\d;]+)m +{suit}", terminal.written.decode()))
        for suit in "♣♠♦♥"
    }
    assert colours["♣"] == colours["♠"] != colours["♦"] == colours["♥"]


@pytest.mark.parametrize("key", ["\x1b[1;5C", "\x1b[1;99C"], ids=["Ctrl-Right", "unknown"])
def test_the_last_letter_of_a_special_key_does_not_call(start, key):
    terminal = start()
    terminal.press(f"d{key}f")
    terminal.shows("You fold.")


@pytest.mark.parametrize("key", ["q", "\x03", "\x04"], ids=["q", "Ctrl-C", "Ctrl-D"])
def test_leaving_sums_up_and_gives_the_terminal_back_as_it_was(start, key):
    terminal = start()
    terminal.press("dcd")
    terminal.shows("pair of threes")
    assert termios.tcgetattr(terminal.line) != terminal.settings
    terminal.press(key)
    terminal.shows("Rounds      2: 1 won, 1 lost")
    assert terminal.process.wait(timeout=60) == 0
    assert termios.tcgetattr(terminal.line) == terminal.settings
    written = terminal.written.decode()
    assert written.rindex(SHOW_CURSOR) > written.rindex(HIDE_CURSOR)


@pytest.mark.parametrize("environment", [{"NO_COLOR": "1"}, {"TERM": "dumb"}], ids=str)
def test_without_colour_the_game_is_lines_of_text_and_typing_is_shown(start, environment):
    terminal = start(**environment)
    terminal.press("25")
    terminal.shows("Ante: 25")
    terminal.press("dc")
    terminal.shows("You win. Net +$175")
