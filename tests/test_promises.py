"""A program written against a release keeps working in every later one.

tests/data/public-surface.txt lists what has been promised. A line may be added, never removed or
changed. To add today's: python -m tests.test_promises > tests/data/public-surface.txt
"""

import inspect
from dataclasses import is_dataclass
from enum import EnumType
from pathlib import Path
from typing import get_args, get_type_hints

import typer

import caribbean_stud
import caribbean_stud.odds
from caribbean_stud.cli.app import app
from caribbean_stud.web.app import describe
from caribbean_stud.web.pages import PAGES
from caribbean_stud.web.routes import tables

PROMISED = Path(__file__).parent / "data/public-surface.txt"
MADE_BY_USERS = {"Card", "Hand", "RuleError", "Rules", "Share", "Shuffle", "Wager"}
"""The other types are results, so their constructors are no promise."""


def parameters(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values(), start=1):
        where = "keyword" if each.kind is each.KEYWORD_ONLY else place
        default = "" if each.default is each.empty else f" = {each.default!r}"
        yield f"{name}({where}: {each.name}{default})"


def our_types(hint):
    """Those in a type hint, such as Settlement in Mapping[int, Settlement]."""
    if is_dataclass(hint) or isinstance(hint, EnumType):
        yield hint
    for part in get_args(hint):
        yield from our_types(part)


def members(name, kind, visited):
    """A type's attributes, and those of the types that they and its methods give."""
    visited.add(kind)
    hints = get_type_hints(kind)
    own = kind.__members__ if isinstance(kind, EnumType) else {*vars(kind), *hints}
    for attribute in (each for each in own if not each.startswith("_")):
        yield f"{name}.{attribute}"
        if inspect.isfunction(method := getattr(kind, attribute, None)):
            yield from parameters(f"{name}.{attribute}", method)
            hints[attribute] = get_type_hints(method).get("return")
    for hint in hints.values():
        for given in our_types(hint):
            if given not in visited:
                yield from members(given.__name__, given, visited)


def library():
    visited = set()
    for module in (caribbean_stud, caribbean_stud.odds):
        for name in module.__all__:
            thing = getattr(module, name)
            yield f"from {module.__name__} import {name}"
            if inspect.isfunction(thing) or name in MADE_BY_USERS:
                yield from parameters(name, thing)
            if inspect.isclass(thing):
                yield from members(name, thing, visited)
            elif inspect.isfunction(thing):
                for given in our_types(get_type_hints(thing)["return"]):
                    yield from members(given.__name__, given, visited)
    yield from (f"strategy {name}" for name in caribbean_stud.odds.STRATEGIES)


def commands():
    root = typer.main.get_command(app)
    named = {f"caribbean-stud {name}": command for name, command in root.commands.items()}
    for name, command in {"caribbean-stud": root, **named}.items():
        for each in command.params:
            for flag in each.opts:
                yield f"{name} {flag}{' (required)' * each.required}"


def routes():
    yield from (f"GET {path}" for path in PAGES)
    yield from (
        f"WS {route.path}" for route in tables.router.routes if not hasattr(route, "methods")
    )
    description = describe().openapi()
    for path, methods in description["paths"].items():
        for method, route in methods.items():
            yield f"{method.upper()} {path}"
            query = (each for each in route.get("parameters", ()) if each["in"] == "query")
            yield from (f"{method.upper()} {path}?{each['name']}" for each in query)
    for name, schema in description["components"]["schemas"].items():
        for field in schema.get("properties", ()):
            yield f"json {name}.{field}{'?' * (field not in schema.get('required', ()))}"


def surface():
    return {*library(), *commands(), *routes()}


def test_no_promise_is_broken():
    assert set(PROMISED.read_text("utf-8").splitlines()) - surface() == set()


def test_nothing_is_promised_by_accident():
    assert surface() - set(PROMISED.read_text("utf-8").splitlines()) == set()


if __name__ == "__main__":
    print(*sorted(surface()), sep="\n")
