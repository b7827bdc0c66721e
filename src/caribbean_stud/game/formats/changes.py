"""How one set of rules differs from another, in the words of the rules file."""

from collections.abc import Iterator
from typing import Any

from caribbean_stud.game.formats.settings import Extra, settings_of


def changes(before: Any, after: Any) -> list[str]:
    """Each like "pays.flush from 5 to 6"."""
    old, new = (dict(_written(rules, rules.currency)) for rules in (before, after))
    return [
        f"{key} from {old[key]} to {new[key]}" for key in old if new.get(key, old[key]) != old[key]
    ]


def _written(rules: Any, currency: str) -> Iterator[tuple[str, str]]:
    for name, setting in settings_of(rules.__class__).items():
        value = getattr(rules, name)
        if isinstance(setting, Extra):
            yield name, "on" if value else "off"
            yield from _written(value, currency) if value else ()
            continue
        for key, each in value.items() if setting.by_hand else [(setting.key or name, value)]:
            text = "none" if each is None else setting.kind.write(each, currency).strip('"')
            yield f"{setting.section}.{key}".lstrip("."), text
