"""Keys, one at a time, from a terminal or a pipe."""

import io
import re
import string
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

import typer

from caribbean_stud.game.fullwidth import narrowed

ENTER, BACKSPACE = "\n", "\b"

_SAME_AS = {
    **dict.fromkeys(("\r", " "), ENTER),
    **dict.fromkeys(("\x1b[A", "\x1b[C", "\x1bOA", "\x1bOC", "\xe0H", "\xe0M", "="), "+"),
    **dict.fromkeys(("\x1b[B", "\x1b[D", "\x1bOB", "\x1bOD", "\xe0P", "\xe0K"), "-"),
    "\x7f": BACKSPACE,
    "\x04": "q",
    "?": "h",
    # The same keys, while a keyboard is switched to Korean.
    **dict(zip("ㅊㅇㄹㅗㅓㅂㅅ", "cdfhjqt", strict=True)),
}
# A special key is one sequence, or the left arrow's last letter would deal and the right's call.
_KEY = re.compile(r"\x1b\[+[0-?]*[@-~]|\x1bO.|\xe0.|.", re.DOTALL)
_WORDS = ("call", "deal", "fold", "help", "hint", "jackpot", "quit", "top up")
_IDLE_LETTERS = frozenset(string.ascii_lowercase) - {word[0] for word in _WORDS}
_NO_KEY = "\0"


@contextmanager
def keyboard() -> Iterator[Iterator[str]]:
    """The keys pressed, until the input ends."""
    if not isinstance(sys.stdin, io.TextIOWrapper):
        yield iter(())
        return
    sys.stdin.reconfigure(errors="replace")
    with _terminal() if sys.stdin.isatty() else _pipe() as chunks:
        keys = (key for chunk in chunks for key in _KEY.findall(narrowed(chunk)))
        yield (_SAME_AS.get(key, key.lower()) for key in keys)


@contextmanager
def _pipe() -> Iterator[Iterator[str]]:
    yield map(_keys_in_line, iter(partial(sys.stdin.readline, 4096), ""))


def _keys_in_line(line: str) -> str:
    """A line's end is Enter only where it is needed: alone, or after an amount."""
    keys = narrowed(line).strip().lower()
    if keys in _WORDS:
        return keys[0]
    if _IDLE_LETTERS.intersection(keys):
        return _NO_KEY  # some other word: the c in "check" must not call
    return keys.replace(" ", "") + (ENTER if not keys or keys[-1].isdigit() else "")


if sys.platform == "win32":

    @contextmanager
    def _terminal() -> Iterator[Iterator[str]]:
        with suppress(EOFError):
            yield iter(typer.getchar, "")

else:
    import os
    import signal
    import termios
    import tty

    @contextmanager
    def _terminal() -> Iterator[Iterator[str]]:
        # Not typer.getchar, which between calls echoes keys and then throws them away.
        def read() -> str:
            with suppress(OSError):  # the terminal has gone
                return os.read(terminal, 1024).decode(sys.stdin.encoding, "replace")
            return ""

        def single_keys(*_: object) -> None:
            tty.setcbreak(terminal, termios.TCSANOW)

        terminal = sys.stdin.fileno()
        settings = termios.tcgetattr(terminal)
        on_resume = signal.signal(signal.SIGCONT, single_keys)  # after Ctrl-Z
        try:
            single_keys()
            yield iter(read, "")
        finally:
            signal.signal(signal.SIGCONT, on_resume)
            with suppress(termios.error):
                termios.tcsetattr(terminal, termios.TCSAFLUSH, settings)
