"""The rules as JSON: how views post them and how tables and records store them."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from caribbean_stud.game.formats.settings import Extra, Setting, settings_of

R = TypeVar("R")


def rules_to_json(rules: Any) -> dict[str, Any]:
    return {
        name: _to_json(setting, getattr(rules, name))
        for name, setting in settings_of(rules.__class__).items()
    }


def rules_from_json(rules_class: Callable[..., R], stored: Mapping[str, Any]) -> R:
    """A rule that is left out is standard, as it was before anyone could change it."""
    settings = settings_of(rules_class)
    return rules_class(**{name: _from_json(settings[name], stored[name]) for name in stored})


def _to_json(setting: Setting | Extra, value: Any) -> Any:
    if isinstance(setting, Extra):
        return value and rules_to_json(value)
    return _converted(setting, value, setting.kind.to_json)


def _from_json(setting: Setting | Extra, value: Any) -> Any:
    if isinstance(setting, Extra):
        return value and rules_from_json(setting.part, value)
    return _converted(setting, value, setting.kind.from_json)


def _converted(setting: Setting, value: Any, convert: Callable[[Any], Any]) -> Any:
    if setting.by_hand:
        return {str(hand): convert(row) for hand, row in value.items()}
    return convert(value)
