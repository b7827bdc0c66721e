"""The one exception that the rules raise."""

from __future__ import annotations

import reprlib
from types import UnionType


class RuleError(ValueError):
    """Input or a move that the rules refuse. `code` is stable; the message is for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code

    def __reduce__(self) -> tuple[type[RuleError], tuple[str, str]]:
        return type(self), (self.code, str(self))


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to print the largest.
        return "a number that large" if x.bit_length() > 128 else repr(x)


def quoted(value: object) -> str:
    """Someone's input as a message may repeat it: short, with control characters escaped."""
    return _Brief().repr(value)


def require_type(name: str, value: object, kind: type | UnionType, wanted: str) -> None:
    """Refuse a wrong argument where it is given, not where it would later break."""
    if not isinstance(value, kind):
        raise RuleError("wrong_type", f"{name} must be {wanted}, not {quoted(value)}.")
