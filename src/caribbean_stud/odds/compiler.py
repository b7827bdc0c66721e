"""Compiling the inner loops, once.

Numba builds into a kernel the functions and constants that it takes from other files, but its
cache watches only the kernel's own. So ours is stamped with all that a kernel can import.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from pickle import UnpicklingError
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, event
from numpy.typing import NDArray

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

_njit: Any = numba.njit
_CacheFile: Any = caching.IndexDataCacheFile
_PACKAGE = Path(__file__).parents[1]
_WITHIN_REACH = ("game/**/[!.]*.py", "game/**/[!.]*.toml", "odds/**/[!.]*.py")
"""import-linter keeps the rest of the package from `odds`. Hidden files are an editor's."""


@cache
def _stamp() -> str:
    """By contents, so that a checkout or an install which changes nothing compiles nothing."""
    files = sorted(file for pattern in _WITHIN_REACH for file in _PACKAGE.glob(pattern))
    return sha256(b"\0".join(file.read_bytes() for file in files)).hexdigest()


class _Cache(caching.FunctionCache):
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)  # type: ignore[no-untyped-call]
        name = self._impl.filename_base
        self._cache_file = _CacheFile(self.cache_path, name, _stamp())


def kernel(function: Function) -> Function:
    """Compile on first use and keep the result beside the source, or else in the user's cache."""
    compiled = _njit(function, nogil=True, error_model="numpy")
    with suppress(RuntimeError):  # nowhere is writable, so every run compiles
        compiled._cache = _Cache(function)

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
