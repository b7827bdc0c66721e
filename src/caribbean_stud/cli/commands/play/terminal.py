"""What is typed at a terminal, as prompt_toolkit decodes it."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

_SAME_AS: dict[str, str] = {
    **dict.fromkeys((Keys.Up, Keys.Right), "+"),
    **dict.fromkeys((Keys.Down, Keys.Left), "-"),
    **dict.fromkeys((Keys.ControlC, Keys.ControlZ), "q"),  # keys on Windows, signals elsewhere
}
_SECONDS_TO_END_A_SEQUENCE = 0.05


@contextmanager
def typed() -> Iterator[Iterator[str]]:
    """The text as it arrives, without echo and in whole keys, until the terminal has gone."""
    terminal = create_input()
    with _single_keys(terminal):
        yield _text(terminal)


def _text(terminal: Input) -> Iterator[str]:
    while not terminal.closed:
        presses = asyncio.run(_next_presses(terminal))
        yield "".join(_SAME_AS.get(press.key, press.data) for press in presses)


async def _next_presses(terminal: Input) -> list[KeyPress]:
    ready = asyncio.Event()
    with terminal.attach(ready.set):
        await ready.wait()
    if presses := terminal.read_keys():
        return presses
    # Either the Escape key or the start of a sequence, and only waiting tells which.
    await asyncio.sleep(_SECONDS_TO_END_A_SEQUENCE)
    return terminal.read_keys() + terminal.flush_keys()


if sys.platform == "win32":

    def _single_keys(terminal: Input) -> AbstractContextManager[None]:
        return terminal.raw_mode()

else:
    import signal
    import termios
    import tty

    @contextmanager
    def _single_keys(terminal: Input) -> Iterator[None]:
        """Not raw mode, in which Ctrl-C could not stop a slow hint, nor Ctrl-Z suspend the game."""

        def enter(*_: object) -> None:
            tty.setcbreak(terminal.fileno(), termios.TCSANOW)

        settings = termios.tcgetattr(terminal.fileno())
        on_resume = signal.signal(signal.SIGCONT, enter)  # after Ctrl-Z
        try:
            enter()
            yield
        finally:
            signal.signal(signal.SIGCONT, on_resume)
            with suppress(termios.error):
                termios.tcsetattr(terminal.fileno(), termios.TCSAFLUSH, settings)
