"""Waiting for Numba to compile, or for a long count, with a notice and a Ctrl-C that works."""

from __future__ import annotations

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from caribbean_stud.cli.printing.console import notices

_NOTICE = "Compiling for this computer, for about 15 seconds. Later runs skip this."


@contextmanager
def compiling() -> Iterator[None]:
    """Explain the wait, if the block has to compile anything."""
    from caribbean_stud.odds.compiler import on_compile

    sys.unraisablehook = _stop_if_interrupted
    with on_compile(lambda: notices.print(_NOTICE)):
        yield
    gc.freeze()  # or a quarter of a short run goes on collecting Numba's objects at exit


@contextmanager
def with_progress(doing: str, total: float) -> Iterator[Callable[[float], None]]:
    """The same, and a bar that appears on a terminal once it is told how much is done."""
    from rich.progress import Progress

    bar = Progress(console=notices, transient=True, disable=not notices.is_interactive)
    task = bar.add_task(doing, total=total, visible=False)
    with bar, compiling():
        yield lambda done: bar.update(task, completed=done, visible=True)


def _stop_if_interrupted(lost: sys.UnraisableHookArgs) -> None:
    """Ctrl-C inside one of the compiler's callbacks cannot be raised, and the run would go on."""
    if lost.exc_type is KeyboardInterrupt:
        notices.show_cursor()
        notices.print("Interrupted.")
        os._exit(128 + signal.SIGINT)
    sys.__unraisablehook__(lost)
