"""The server's routes, and the JSON that they take and give, as OpenAPI describes it."""

import json

from caribbean_stud.server.app import describe
from caribbean_stud.server.pages import PAGES
from caribbean_stud.server.routes import tables


def lines():
    yield from (f"GET {path}" for path in PAGES)
    yield from (
        f"WS {route.path}" for route in tables.router.routes if not hasattr(route, "methods")
    )
    description = describe().openapi()
    for path, methods in description["paths"].items():
        for method, route in methods.items():
            yield from operation(f"{method.upper()} {path}", route)
    for name, schema in description["components"]["schemas"].items():
        yield from typed(f"json {name}", schema)
        for field, shape in schema.get("properties", {}).items():
            yield f"json {name}.{field}{'?' * (field not in schema.get('required', ()))}"
            yield from typed(f"json {name}.{field}", shape)


def operation(name, route):
    yield name
    for each in route.get("parameters", ()):
        if each["in"] == "query":
            yield f"{name}?{each['name']}"
            yield from typed(f"{name}?{each['name']}", each["schema"])
    for part, body in {"body": route.get("requestBody", {}), **route["responses"]}.items():
        for content in body.get("content", {}).values():
            yield from typed(f"{name} {part}", content["schema"])


def typed(name, schema):
    yield f"{name}: {spelled(schema)}"
    yield from (f"{name} may be {choice}" for choice in choices(schema))


def spelled(schema):
    """A whole type, so that one which comes to allow null is a changed line."""
    if "$ref" in schema:
        return schema["$ref"].rpartition("/")[2]
    if "anyOf" in schema:
        return " | ".join(sorted(map(spelled, schema["anyOf"])))
    if "oneOf" in schema:
        return "tagged union"
    if inner := contents(schema):
        return f"{schema['type']}[{', '.join(map(spelled, inner))}]"
    return schema.get("type", "any")


def contents(schema):
    """The types of an array's items, or of a map's keys and values."""
    found = [schema.get(key) for key in ("items", "propertyNames", "additionalProperties")]
    return [each for each in (*schema.get("prefixItems", ()), *found) if isinstance(each, dict)]


def choices(schema):
    """The values of enums and the members of tagged unions, which may grow."""
    yield from map(json.dumps, [schema["const"]] if "const" in schema else schema.get("enum", ()))
    yield from map(spelled, schema.get("oneOf", ()))
    for inner in (*schema.get("anyOf", ()), *contents(schema)):
        yield from choices(inner)
