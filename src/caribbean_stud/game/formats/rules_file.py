"""The rules file: TOML, read as people write it."""

from __future__ import annotations

import io
import re
import tomllib
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

from caribbean_stud.game.currencies import USD
from caribbean_stud.game.errors import RuleError, quoted, require_type
from caribbean_stud.game.formats.hand_names import in_english
from caribbean_stud.game.formats.hints import Hints
from caribbean_stud.game.formats.settings import Extra, settings_of
from caribbean_stud.game.fullwidth import narrowed
from caribbean_stud.game.hands import Category

R = TypeVar("R")

LARGEST_FILE = 64 * 1024
_MOST_DOTS = 200


def parse_rules(rules_class: Callable[..., R], contents: str | bytes) -> R:
    require_type("The rules to parse", contents, str | bytes, "a rules file's text or bytes")
    if len(contents) > LARGEST_FILE:
        raise RuleError("bad_rules", f"A rules file is at most {LARGEST_FILE // 1024} KB.")
    saved = contents.encode(errors="replace") if isinstance(contents, str) else contents
    try:
        text = narrowed(io.TextIOWrapper(io.BytesIO(saved), encoding="utf-8-sig").read())
    except UnicodeDecodeError:
        raise RuleError("not_utf8", "This file is not UTF-8. Save it as UTF-8.") from None
    # tomllib takes gigabytes over one key with thousands of dots.
    if any(line.count(".") > _MOST_DOTS for line in text.split("\n")):
        raise RuleError("bad_rules", f"A line of a rules file has at most {_MOST_DOTS} dots.")
    try:
        # Decimals stay as typed, so that the money parser sees 1.000 and not 1.0.
        sections = tomllib.loads(text, parse_float=lambda typed: typed.replace("_", ""))
    except (ValueError, RecursionError) as error:
        raise RuleError("bad_rules", _syntax_fault(text, error)) from None
    return read_sections(rules_class, sections)


def _syntax_fault(text: str, error: Exception) -> str:
    lines = text.rstrip().split("\n")
    at = re.search(r"\(at (?:line (\d+), column \d+|end of document)\)$", str(error))
    if at is None:
        return "This is not a rules file: it holds a value too long or too deeply nested."
    number = min(int(at[1] or len(lines)), len(lines))
    line = f"Line {number}, {lines[number - 1].strip()[:60]!r},"
    if re.match("Cannot (overwrite|declare)", str(error)):
        return f"{line} sets something that is already set."
    return (
        f"{line} is not valid TOML. Write key = value, with straight quotes around anything but "
        'a plain number, true or false: "Full House" = "7 to 1", seed = "$10,000".'
    )


def read_sections(rules_class: Callable[..., R], sections: Mapping[str, object]) -> R:
    """The rules in a rules file's sections, whose values may all be text, as a form's are."""
    typed: dict[str, Any] = {}
    extras = [each.section for each in settings_of(rules_class).values() if isinstance(each, Extra)]
    _read(sections, Hints(_layout(rules_class), extras), "", typed)
    return _built(rules_class, typed, USD)


def _built(rules_class: Callable[..., R], typed: Mapping[str, Any], currency: str) -> R:
    named: dict[str, Any] = {}
    for name, setting in settings_of(rules_class).items():
        section, currency = _at(typed, setting.section), named.get("currency", currency)
        if isinstance(setting, Extra):
            if setting.section in typed:
                named[name] = _built(setting.part, typed, currency)
            continue
        keys = section if setting.by_hand else {setting.key or name} & section.keys()
        values = {}
        for key in keys:
            try:
                values[key] = setting.kind.parse(_as_typed(section[key]), currency)
            except RuleError as error:
                place = f"{setting.section}.{key}".lstrip(".")
                raise RuleError(error.code, f"{place}: {error}") from None
        if values:
            named[name] = values if setting.by_hand else values[setting.key or name]
    return getattr(rules_class, "_as_named", rules_class)(**named)


@cache
def _layout(rules_class: Any) -> dict[str, Any]:
    """The file's sections, nested, with None at each key."""
    layout: dict[str, Any] = {}
    for name, setting in settings_of(rules_class).items():
        if isinstance(setting, Extra):
            layout |= _layout(setting.part)
            continue
        section = layout
        for part in filter(None, setting.section.split(".")):
            section = section.setdefault(part, {})
        section |= dict.fromkeys(map(str, Category) if setting.by_hand else [setting.key or name])
    return layout


def _at(sections: Mapping[str, Any], path: str) -> Mapping[str, Any]:
    for part in filter(None, path.split(".")):
        sections = sections.get(part, {})
    return sections


def _read(section: object, hints: Hints, path: str, found: dict[str, Any]) -> None:
    """Add to `found`, since TOML takes [Jackpot] and [jackpot.prizes] for unrelated sections."""
    if not isinstance(section, Mapping):
        raise RuleError("bad_rules", hints.not_a_section(path[:-1], section))
    layout = _at(hints.layout, path)
    for typed, value in section.items():
        key = in_english(re.sub(r"[\s_-]+", "_", narrowed(typed).strip().lower()))
        if key not in layout:
            raise RuleError("unknown_key", hints.unknown(typed, key, path, value))
        if isinstance(layout[key], Mapping):
            _read(value, hints, f"{path}{key}.", found.setdefault(key, {}))
        elif key in found:
            raise RuleError("bad_rules", f"{path}{key} is set twice, once as {quoted(typed)}.")
        else:
            found[key] = value


def _as_typed(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, int):
        return quoted(value).lower()
    raise RuleError("bad_rules", "Write one number or text here, not a list, table or date.")
