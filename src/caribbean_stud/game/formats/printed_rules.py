"""The rules file as `caribbean-stud rules` prints it."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from caribbean_stud.game.formats.settings import Setting, settings_of


def format_rules(rules: Any) -> str:
    """A complete, commented rules file that reads back as `rules`."""
    standard, settings = rules.__class__(), settings_of(rules.__class__)
    lines = [
        "# House rules for Caribbean Stud. Use them with --rules FILE.",
        "# Amounts are dollars. Whatever you leave out stays as in the standard game.",
    ]
    for section, names in groupby(settings, lambda name: settings[name].section):
        heading, rows = [f"[{section}]"], list[str]()
        for name in names:
            setting, value = settings[name], getattr(rules, name)
            if setting.by_hand:
                heading.insert(0, f"# {setting.comment}")
                rows += _hands(setting, value, getattr(standard, name))
            else:
                rows.append(_line(name, setting, value))
        lines += ["", *heading, *rows]
    return "\n".join(lines) + "\n"


def _line(name: str, setting: Setting, value: Any) -> str:
    write = setting.kind.write
    line = f"# {name} = {write(setting.example)}" if value is None else f"{name} = {write(value)}"
    return f"{line:<28} # {setting.comment}" if setting.comment else line


def _hands(setting: Setting, ours: Any, standard: Any) -> Iterator[str]:
    for hand, value in ours.items():
        if value or standard[hand]:
            yield f"{hand} = {setting.kind.write(value)}"
