"""The library's names, parameters, types and enum values."""

import inspect
from enum import EnumType
from functools import cached_property
from types import NoneType, UnionType
from typing import Union, get_args, get_origin, get_type_hints

import caribbean_stud
import caribbean_stud.odds


def lines():
    visited = set()
    for module in (caribbean_stud, caribbean_stud.odds):
        for name in module.__all__:
            thing = getattr(module, name)
            yield f"from {module.__name__} import {name}"
            if inspect.isclass(thing) and not isinstance(thing, EnumType):
                yield from parameters(name, thing, get_type_hints(thing.__init__))
            if inspect.isclass(thing):
                yield from members(thing, visited)
            elif inspect.isfunction(thing):
                yield from call(name, thing, visited)
    yield from (f"strategy {name}" for name in caribbean_stud.odds.STRATEGIES)


def spelled(hint):
    """A type without its module, which is private and free to move."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return " | ".join(sorted(map(spelled, parts)))
    if origin:
        return spelled(origin) + spelled(list(parts))
    if isinstance(hint, list):
        return f"[{', '.join(map(spelled, hint))}]"
    return {NoneType: "None", ...: "..."}.get(hint) or getattr(hint, "__name__", repr(hint))


def is_ours(hint):
    return inspect.isclass(hint) and hint.__module__.startswith("caribbean_stud")


def parameters(name, function, hints):
    for place, each in enumerate(inspect.signature(function).parameters.values(), start=1):
        where = "keyword" if each.kind is each.KEYWORD_ONLY else place
        default = "" if each.default is each.empty else f" = {each.default!r}"
        yield f"{name}({where}: {each.name}{default})"
        if each.name in hints:
            yield f"{name}({each.name}) takes {spelled(hints[each.name])}"


def call(name, function, visited):
    hints = get_type_hints(function)
    yield from parameters(name, function, hints)
    yield f"{name}() gives {spelled(hints['return'])}"
    yield from reached(hints["return"], visited)


def reached(hint, visited):
    """The members of our types in a hint, such as Settlement in Mapping[int, Settlement]."""
    if is_ours(hint):
        yield from members(hint, visited)
    for part in get_args(hint):
        yield from reached(part, visited)


def members(kind, visited):
    """A type's attributes, and those of the types that they and its methods give."""
    if kind in visited:
        return
    visited.add(kind)
    for base in (Exception, ValueError, str, tuple):
        if issubclass(kind, base):
            yield f"{kind.__name__} is a {base.__name__}"
    hints = get_type_hints(kind)
    own = {attribute for base in kind.__mro__ if is_ours(base) for attribute in vars(base)}
    if isinstance(kind, EnumType):
        own = set(kind.__members__)
        yield from (f"{kind.__name__}.{each.name} = {each.value!r}" for each in kind)
    for attribute in (each for each in {*own, *hints} if not each.startswith("_")):
        name, member = f"{kind.__name__}.{attribute}", getattr(kind, attribute, None)
        yield name
        if inspect.isfunction(member) or inspect.ismethod(member):
            yield from call(name, member, visited)
        elif hint := read_type(member) or hints.get(attribute):
            yield f"{name}: {spelled(hint)}"
            yield from reached(hint, visited)


def read_type(member):
    """Of a property, which to its reader is the same as a field."""
    if isinstance(member, property):
        return get_type_hints(member.fget)["return"]
    if isinstance(member, cached_property):
        return get_type_hints(member.func)["return"]
    return None
