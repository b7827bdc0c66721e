"""The rules file as `caribbean-stud rules` prints it."""

from collections.abc import Iterator
from typing import Any

from caribbean_stud.game.currencies import CURRENCIES
from caribbean_stud.game.formats.settings import Extra, Setting, settings_of


def format_rules(rules: Any) -> str:
    """A complete, commented rules file that reads back as `rules`."""
    lines = [
        "# House rules for Caribbean Stud. Use them with --rules FILE.",
        f"# Amounts are {CURRENCIES[rules.currency].name}. "
        "Whatever you leave out stays as in the standard game.",
        *_lines(rules, rules.currency),
    ]
    return "\n".join(lines) + "\n"


def _lines(rules: Any, currency: str, section: str = "") -> Iterator[str]:
    standard, switched_off = rules.__class__(), list[str]()
    for name, setting in settings_of(rules.__class__).items():
        value = getattr(rules, name)
        if setting.section.startswith(tuple(switched_off)):
            continue
        if isinstance(setting, Extra):
            yield from _extra(setting, value, currency)
        elif setting.by_hand:
            yield from ("", f"# {setting.comment}", f"[{setting.section}]")
            for hand, row in value.items():
                if row or getattr(standard, name)[hand]:
                    yield f"{hand} = {setting.kind.write(row, currency)}"
        else:
            yield from ("", f"[{setting.section}]") if setting.section != section else ()
            yield _line(setting.key or name, setting, value, currency)
            switched_off += [setting.section] if (setting.key, value) == ("enabled", False) else []
        section = setting.section


def _extra(setting: Extra, part: Any, currency: str) -> Iterator[str]:
    """One that is off is shown as a comment, which needs only its # taken away."""
    yield from ("", f"# {setting.comment}")
    if part is None:
        yield f"# [{setting.section}]"
    else:
        yield from (f"[{setting.section}]", *_lines(part, currency, setting.section))


def _line(key: str, setting: Setting, value: Any, currency: str) -> str:
    line = f"{key} = {setting.kind.write(setting.example if value is None else value, currency)}"
    line = f"# {line}" if value is None else line
    return f"{line:<28} # {setting.comment}" if setting.comment else line
