"""Compiling the inner loops, once.

Numba's cache notices edits to a kernel's own file only. So a kernel and its parts share a
file, and tables reach them as arguments.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pickle import UnpicklingError
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numpy.typing import NDArray

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

_njit: Any = numba.njit


def kernel(function: Function) -> Function:
    """Compile on first use and keep the result beside the source, or else in the user's cache."""
    compiled = _njit(function, nogil=True, error_model="numpy")
    with suppress(RuntimeError):  # nowhere is writable, so every run compiles
        compiled.enable_caching()

    def run(*arguments: object) -> object:
        try:
            return compiled(*arguments)
        except (EOFError, UnpicklingError):  # a cache cut short, as by a power cut
            compiled.recompile()
            return compiled(*arguments)

    return cast(Function, run)


def inlined(function: Function) -> Function:
    """A part of a kernel, merged into it by the compiler."""
    return cast(Function, _njit(function, forceinline=True, error_model="numpy"))


@contextmanager
def on_compile(announce: Callable[[], object]) -> Iterator[None]:
    """Call `announce` once if anything in the block has to be compiled."""
    waiting = [announce]

    class Listener(event.Listener):
        def on_start(self, event: object) -> None:
            if waiting:
                waiting.pop()()

        def on_end(self, event: object) -> None:
            pass

    with event.install_listener("numba:compile", Listener()):
        yield
