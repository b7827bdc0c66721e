"""Waiting for Numba to compile, with a notice and a Ctrl-C that works."""

from __future__ import annotations

import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from caribbean_stud.cli.printing.console import notices


@contextmanager
def compiling() -> Iterator[None]:
    """Explain the wait, if the block has to compile anything."""
    from caribbean_stud.odds.compiler import on_compile

    sys.unraisablehook = _stop_if_interrupted
    with on_compile(lambda: notices.print("Compiling for this computer. Later runs skip this.")):
        yield
    gc.freeze()  # or a quarter of a short run goes on collecting Numba's objects at exit


def _stop_if_interrupted(lost: sys.UnraisableHookArgs) -> None:
    """Ctrl-C inside one of the compiler's callbacks cannot be raised, and the run would go on."""
    if lost.exc_type is KeyboardInterrupt:
        notices.show_cursor()
        notices.print("Interrupted.")
        os._exit(128 + signal.SIGINT)
    sys.__unraisablehook__(lost)
