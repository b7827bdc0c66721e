"""Unguessable names."""

import base64
from collections.abc import Callable

RandomBytes = Callable[[int], bytes]


def new_id(random_bytes: RandomBytes, size: int = 15) -> str:
    """In letters that no chat program takes for the end of a link."""
    return base64.b32encode(random_bytes(size)).decode().lower()


def new_token(random_bytes: RandomBytes) -> str:
    """What a browser is known by."""
    return random_bytes(32).hex()
