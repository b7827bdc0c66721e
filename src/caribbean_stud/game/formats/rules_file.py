"""The rules file: TOML in dollars, read as people write it and printed with its comments."""

from __future__ import annotations

import difflib
import re
import tomllib
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from caribbean_stud.game.errors import RuleError, quoted, require_type
from caribbean_stud.game.fullwidth import narrowed
from caribbean_stud.game.hands import Category
from caribbean_stud.game.money import (
    WHOLE_NUMBER,
    format_money,
    format_percent,
    parse_money,
    parse_percent,
)
from caribbean_stud.game.rules import STANDARD, Rules, Share

LARGEST_FILE = 64 * 1024

_PAY = re.compile(rf"({WHOLE_NUMBER})(?:\s*(?:to|:|-to-)\s*1)?", re.IGNORECASE)
# By spelling alone, the nearest key to each of these is another hand or setting.
_OTHER_NAMES = {
    "no_pair": "high_card",
    "ace_king": "high_card",
    "one_pair": "pair",
    "1_pair": "pair",
    "2_pair": "two_pair",
    "3_of_a_kind": "three_of_a_kind",
    "trips": "three_of_a_kind",
    "quads": "four_of_a_kind",
    "coin": "stake",
    "meter": "seed",
    "cap": "max_payout",
    "jackpot_prizes": "prizes",
}
_MOST_DOTS = 200


def parse_rules(contents: str | bytes) -> Rules:
    require_type("The rules to parse", contents, str | bytes, "a rules file's text or bytes")
    if len(contents) > LARGEST_FILE:
        raise RuleError("bad_rules", f"A rules file is at most {LARGEST_FILE // 1024} KB.")
    try:
        text = contents.decode("utf-8-sig") if isinstance(contents, bytes) else contents
    except UnicodeDecodeError:
        raise RuleError("not_utf8", "This file is not UTF-8. Save it as UTF-8.") from None
    if "\0" in text:  # UTF-16 without a byte-order mark decodes, to nonsense
        raise RuleError("not_utf8", "This file is not UTF-8 text. Save it as UTF-8.")
    text = re.sub("\r\n?", "\n", narrowed(text.removeprefix("\ufeff")))
    # tomllib takes gigabytes over one key with thousands of dots.
    if any(line.count(".") > _MOST_DOTS for line in text.split("\n")):
        raise RuleError("bad_rules", f"A line of a rules file has at most {_MOST_DOTS} dots.")
    try:
        # Decimals stay as typed, so that the money parser sees 1.000 and not 1.0.
        sections = tomllib.loads(text, parse_float=lambda typed: typed.replace("_", ""))
    except (ValueError, RecursionError) as error:
        raise RuleError("bad_rules", _syntax_fault(text, error)) from None
    return read_sections(sections)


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


def read_sections(sections: Mapping[str, object]) -> Rules:
    """The rules in a rules file's sections, whose values may all be text, as a form's are."""
    found: dict[str, Any] = {}
    _read(sections, _LAYOUT, "", found)
    return Rules(**found.get("limits", {}), pays=found.get("pays", {}), **found.get("jackpot", {}))


def _read(section: object, layout: Mapping[str, Any], path: str, found: dict[str, Any]) -> None:
    """Add to `found`, since TOML takes [Jackpot] and [jackpot.prizes] for unrelated sections."""
    if not isinstance(section, Mapping):
        raise RuleError("bad_rules", f"{path[:-1]} is a section: write [{path[:-1]}] on its own.")
    for typed, value in section.items():
        key = re.sub(r"[\s_-]+", "_", narrowed(typed).strip().lower())
        if key not in layout:
            raise RuleError("unknown_key", _unknown(typed, key, path))
        if isinstance(layout[key], Mapping):
            _read(value, layout[key], f"{path}{key}.", found.setdefault(key, {}))
        elif key in found:
            raise RuleError("bad_rules", f"{path}{key} is set twice, once as {quoted(typed)}.")
        else:
            try:
                found[key] = layout[key](_as_typed(value))
            except RuleError as error:
                raise RuleError(error.code, f"{path}{key}: {error}") from None


def _unknown(typed: str, key: str, path: str) -> str:
    meant = _OTHER_NAMES.get(key, key[:40])

    def closeness(place: tuple[str, str]) -> tuple[float, bool]:
        section, known = place
        return difflib.SequenceMatcher(None, meant, known).ratio(), section == path

    section, nearest = max(_places(_LAYOUT, ""), key=closeness)
    here = f" under [{path[:-1]}]" if path else ""
    there = "" if section == path else f" under [{section[:-1]}]" if section else " as a section"
    return f"Unknown key {quoted(typed)}{here}. The nearest known key is {nearest}{there}."


def _places(layout: Mapping[str, Any], path: str) -> list[tuple[str, str]]:
    places = [(path, key) for key in layout]
    for key, inner in layout.items():
        if isinstance(inner, Mapping):
            places += _places(inner, f"{path}{key}.")
    return places


def _as_typed(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, int):
        return quoted(value).lower()
    raise RuleError("bad_rules", "Write one number or text here, not a list, table or date.")


def _pay(text: str) -> int:
    match = _PAY.fullmatch(narrowed(text).strip().removesuffix(".0"))
    if match is None:
        raise RuleError(
            "bad_pay", f'{quoted(text)} is not a whole number to 1. Write 7, "7 to 1" or "7:1".'
        )
    return int(match[1].replace(",", ""))


def _prize(text: str) -> int | Share:
    if "%" not in narrowed(text):
        return parse_money(text)
    share = parse_percent(text)
    return Share(share) if share else 0


def _switch(text: str) -> bool:
    answer = text.strip().lower()
    if answer not in ("true", "false"):
        raise RuleError("bad_rules", f"{quoted(text)} is neither true nor false.")
    return answer == "true"


def _by_category(reader: Callable[[str], object]) -> dict[str, Callable[[str], object]]:
    return {category.value: reader for category in Category}


_LAYOUT = {
    "limits": {"min_ante": parse_money, "max_ante": parse_money, "max_payout": parse_money},
    "pays": _by_category(_pay),
    "jackpot": {
        "stake": parse_money,
        "seed": parse_money,
        "contribution": parse_percent,
        "pays_after_fold": _switch,
        "share_fixed_prizes": _switch,
        "prizes": _by_category(_prize),
    },
}


def format_rules(rules: Rules) -> str:
    """A complete, commented rules file that reads back as `rules`."""

    def line(key: str, value: str, comment: str) -> str:
        return f"{f'{key} = {value}':<28} # {comment}"

    cap = "# max_payout" if rules.max_payout is None else "max_payout"
    prizes = [hand for hand, prize in rules.prizes.items() if prize or STANDARD.prizes[hand]]
    lines = [
        "# House rules for Caribbean Stud. Use them with --rules FILE.",
        "# Amounts are dollars. Whatever you leave out stays as in the standard game.",
        "",
        "[limits]",
        line("min_ante", _written(rules.min_ante), "antes are whole dollars"),
        f"max_ante = {_written(rules.max_ante)}",
        line(cap, _written(rules.max_payout or 500_000), "caps the winnings on one call"),
        "",
        "# What a winning call pays, to 1.",
        "[pays]",
        *(f"{hand} = {pay}" for hand, pay in rules.pays.items()),
        "",
        "[jackpot]",
        line("stake", _written(rules.stake), "the coin; never returned"),
        line("seed", _written(rules.seed), "the meter starts here and never stays below it"),
        line("contribution", _written(rules.contribution), "of each coin goes on the meter"),
        line("pays_after_fold", _written(rules.pays_after_fold), "a folded hand wins its prize"),
        line(
            "share_fixed_prizes",
            _written(rules.share_fixed_prizes),
            "holders of the same hand split a dollar prize",
        ),
        "",
        "# A share of the meter, or dollars; 0 removes a prize.",
        "[jackpot.prizes]",
        *(f"{hand} = {_written(rules.prizes[hand])}" for hand in prizes),
    ]
    return "\n".join(lines) + "\n"


def _written(value: bool | int | Fraction | Share) -> str:
    match value:
        case bool():
            return str(value).lower()
        case int():
            return re.sub("[$,]", "", format_money(value))
        case Share():
            return _written(value.of_meter)
        case _:
            return f'"{format_percent(value)}"'
