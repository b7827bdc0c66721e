"""The base of the game's enumerations."""

from enum import StrEnum


class TextEnum(StrEnum):
    """Equal to its text, as JSON holds it, with a repr that pastes back."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"
