"""Reading JSON, or a query's text, as the type that a signature names. A server has Pydantic."""

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints
from uuid import UUID

_SWITCH = {"true": True, "1": True, "false": False, "0": False}


def read(kind: Any, value: Any) -> Any:
    """Raises ValueError or TypeError if it is no such thing."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        plain = read(parts[0], value)
        return _only(plain, not isinstance(plain, int) or parts[1].admits(plain))
    if origin in (Union, UnionType):
        return _one_of(parts, value)
    if origin is Literal:
        return _only(value, value in parts)
    if origin in (dict, Mapping):
        return {from_text(parts[0], key): read(parts[1], each) for key, each in dict(value).items()}
    if origin in (list, tuple):
        return origin(read(parts[0], each) for each in _only(value, type(value) is list))
    if _is_dataclass(kind):
        given = dict(value)
        kinds = _kinds_in(kind)
        return kind(
            **{name: read(kinds[name], given[name]) for name in kinds.keys() & given.keys()}
        )
    if kind is UUID or (isinstance(kind, type) and issubclass(kind, Enum)):
        return kind(_only(value, type(value) is str))
    return _only(value, kind is Any or type(value) is kind or (kind, type(value)) == (float, int))


def from_text(kind: Any, text: str) -> Any:
    """As a query or a key has it, where all is text."""
    plain = kind
    while get_origin(plain) in (Annotated, Union, UnionType):
        plain = get_args(plain)[0]
    if plain is bool:
        return read(kind, _SWITCH.get(text.lower()))
    return read(
        kind, int(text) if plain is int else json.loads(text) if is_dataclass(plain) else text
    )


def _one_of(kinds: tuple[Any, ...], value: Any) -> Any:
    if value is None and NoneType in kinds:
        return None
    named = [kind for kind in filter(_is_dataclass, kinds) if "type" in _kinds_in(kind)]
    if not named:
        return read(kinds[0], value)
    [meant] = (
        kind for kind in named if dict(value).get("type") in get_args(_kinds_in(kind)["type"])
    )
    return read(meant, value)


def _is_dataclass(kind: Any) -> bool:
    return isinstance(kind, type) and is_dataclass(kind)


@cache
def _kinds_in(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {each.name: hints[each.name] for each in fields(kind)}


def _only(value: Any, fits: bool) -> Any:
    if not fits:
        raise ValueError("It is of the wrong kind.")
    return value
