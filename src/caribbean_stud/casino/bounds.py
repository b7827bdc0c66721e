"""What a value from outside may be, for a validator that these pure parts do not import."""

from operator import ge, gt, le, lt
from typing import Annotated, Any


class Only:
    """An annotation that holds one of Pydantic's core schemas, which are plain dicts."""

    def __init__(self, type: str, **bounds: Any) -> None:
        self._schema = {"type": type, **bounds}

    def admits(self, number: int) -> bool:
        """For where there is no validator."""
        tests = {"ge": ge, "gt": gt, "le": le, "lt": lt}
        return all(
            test(number, self._schema[key]) for key, test in tests.items() if key in self._schema
        )

    def __get_pydantic_core_schema__(self, *_: object) -> dict[str, object]:
        return dict(self._schema)


Whole = Annotated[int, Only("int", strict=True, gt=-(2**53), lt=2**53)]
Switch = Annotated[bool, Only("bool", strict=True)]
