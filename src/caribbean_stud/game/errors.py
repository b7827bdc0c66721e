"""The one exception that the rules raise."""

from __future__ import annotations

import reprlib


class RuleError(ValueError):
    """Input or a move that the rules refuse. `code` is stable; the message is for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code

    def __reduce__(self) -> tuple[type[RuleError], tuple[str, str]]:
        return type(self), (self.code, str(self))


def quoted(value: object) -> str:
    """Someone's input as a message may repeat it: short, with control characters escaped."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a number that large"  # Python refuses to print the largest
    return reprlib.repr(value)
