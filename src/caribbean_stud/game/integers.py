"""Integers as programs give them."""

from typing import SupportsIndex, TypeVar, cast

T = TypeVar("T")


def plain(value: T) -> T:
    """Any library's integer as an int, which cannot overflow and is JSON. All else is unchanged."""
    if isinstance(value, int) or not isinstance(value, SupportsIndex):
        return value
    try:
        return cast(T, value.__index__())
    except TypeError:  # an array, which the caller refuses
        return value


def make_plain(frozen: object, *fields: str) -> None:
    for name in fields:
        object.__setattr__(frozen, name, plain(getattr(frozen, name)))
