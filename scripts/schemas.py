"""Print the API's types as one JSON Schema, from which `make types` writes the page's."""

import json
from typing import Any

from caribbean_stud.server.app import describe


def untitled(schema: Any) -> Any:
    """Without the titles of fields, each of which would become a type of its own."""
    if isinstance(schema, list):
        return [untitled(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    return {
        key: untitled(value)
        for key, value in schema.items()
        if not (key == "title" and isinstance(value, str))
    }


schemas = untitled(describe().openapi()["components"]["schemas"])
document = json.dumps({"title": "Protocol", "type": "object", "definitions": schemas})
print(document.replace("#/components/schemas/", "#/definitions/"))
