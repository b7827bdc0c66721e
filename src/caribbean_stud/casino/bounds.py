"""What a value from outside may be, for a validator that these pure parts do not import."""

from typing import Annotated


class Only:
    """An annotation that holds one of Pydantic's core schemas, which are plain dicts."""

    def __init__(self, type: str, **bounds: object) -> None:
        self._schema = {"type": type, **bounds}

    def __get_pydantic_core_schema__(self, *_: object) -> dict[str, object]:
        return dict(self._schema)


Whole = Annotated[int, Only("int", strict=True, gt=-(2**53), lt=2**53)]
Switch = Annotated[bool, Only("bool", strict=True)]
