"""The rules as JSON, in cents: how views post them and how tables and records store them."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from caribbean_stud.game.formats.settings import Setting, settings_of

R = TypeVar("R")


def rules_to_json(rules: Any) -> dict[str, Any]:
    return {
        name: _converted(setting, getattr(rules, name), setting.kind.to_json)
        for name, setting in settings_of(rules.__class__).items()
    }


def rules_from_json(rules_class: Callable[..., R], stored: Mapping[str, Any]) -> R:
    """A rule that is left out is standard, as it was before anyone could change it."""
    settings = settings_of(rules_class)
    return rules_class(
        **{
            name: _converted(settings[name], value, settings[name].kind.from_json)
            for name, value in stored.items()
        }
    )


def _converted(setting: Setting, value: Any, convert: Callable[[Any], Any]) -> Any:
    if setting.by_hand:
        return {str(hand): convert(row) for hand, row in value.items()}
    return convert(value)
