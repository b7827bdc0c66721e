"""Routes whose answers are the standard library's TypedDicts.

Pydantic takes those only from Python 3.12, so it is given a copy of each.
"""

from collections.abc import Callable
from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Any, Union, cast, get_args, get_origin, get_type_hints, is_typeddict

from fastapi import APIRouter, Response
from fastapi.datastructures import DefaultPlaceholder
from typing_extensions import TypedDict


class Router(APIRouter):
    def add_api_route(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        if isinstance(shape := options.get("response_model"), DefaultPlaceholder):
            shape = get_type_hints(endpoint)["return"]
        options["response_model"] = None if shape is Response else described(shape)
        super().add_api_route(path, endpoint, **options)


@cache
def described(shape: Any) -> Any:
    """The copy has the original's name and place, where Pydantic finds its fields' docstrings."""
    if is_typeddict(shape):
        fields = {name: described(kind) for name, kind in shape.__annotations__.items()}
        copy = cast(Any, TypedDict)(shape.__name__, fields)
        for name in {"__module__", "__doc__", "__firstlineno__"} & vars(shape).keys():
            setattr(copy, name, vars(shape)[name])
        copy.__pydantic_config__ = {"use_attribute_docstrings": True}
        return copy
    origin, parts = get_origin(shape), tuple(map(described, get_args(shape)))
    if origin in (Union, UnionType):
        return reduce(or_, parts)
    return origin[parts] if origin in (list, dict, tuple) else shape
