"""Keys, one at a time, from a terminal or a pipe."""

import io
import re
import string
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial

from caribbean_stud.game.fullwidth import narrowed
from caribbean_stud.game.numerals import KOREAN_DIGITS, KOREAN_MULTIPLES

ENTER, BACKSPACE = "\n", "\b"
AMOUNT = re.compile(f"[0-9$€£¥₩₱,.{KOREAN_DIGITS}{''.join(KOREAN_MULTIPLES)}]+[kmp원]?")
"""The keys that go on with an amount. Other letters are commands."""

_SAME_AS = {
    **dict.fromkeys(("\r", " "), ENTER),
    "=": "+",
    "\x7f": BACKSPACE,
    "\x04": "q",
    "?": "h",
    # The same keys, while a keyboard is switched to Korean.
    **dict(zip("ㅠㅊㅇㄹㅗㅓㅂㅅ", "bcdfhjqt", strict=True)),
}
# An escape sequence is one key, even an unknown one, or its last letter might deal or call.
_KEY = re.compile(r"\x1b\[+[0-?]*[@-~]|\x1bO.|.", re.DOTALL)
_WORDS = ("bonus", "call", "deal", "fold", "help", "hint", "jackpot", "quit", "top up")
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
    if AMOUNT.fullmatch(amount := keys.replace(" ", "")):
        return amount + ENTER
    if _IDLE_LETTERS.intersection(keys):
        return _NO_KEY  # some other word: the c in "check" must not call
    return keys.replace(" ", "") + (ENTER if not keys or keys[-1].isdigit() else "")


def _terminal() -> AbstractContextManager[Iterator[str]]:
    from caribbean_stud.cli.commands.play.terminal import typed  # prompt_toolkit loads slowly

    return typed()
