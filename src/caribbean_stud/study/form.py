"""The form on /odds: settings as people type them, read by the rules file's own parser."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any

from caribbean_stud.casino.bounds import Only
from caribbean_stud.game.currencies import USD
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.formats.rules_file import read_sections
from caribbean_stud.game.money import parse_money, require_money
from caribbean_stud.game.rules import Rules

_TEXT = {"type": "str"}
Section = Annotated[
    dict[str, str], Only("dict", keys_schema=_TEXT, values_schema=_TEXT, max_length=16)
]

_PAIRED_LIMITS = {"limits": ("min_ante", "max_ante"), "bonus": ("min_bet", "max_bet")}


@dataclass(frozen=True)
class OddsForm:
    """A rules file's sections, all in text as people type it. What is left out is standard."""

    __pydantic_config__ = {"extra": "forbid", "use_attribute_docstrings": True}  # noqa: RUF012

    currency: str = USD
    limits: Section = field(default_factory=dict)
    pays: Section = field(default_factory=dict)
    """Like {"full_house": "8", "flush": "6 to 1"}."""
    jackpot: Section = field(default_factory=dict)
    prizes: Section = field(default_factory=dict)
    """Like {"straight_flush": "10%", "flush": "$60"}."""
    bonus: Section | None = None
    """Even an empty one turns the 5+1 bonus on, as `swap` does the swap."""
    bonus_pays: Section = field(default_factory=dict)
    swap: Section | None = None
    ante: str = ""
    """It matters only under a cap. If left out: $10, or the nearest that the table takes."""
    meter: str | None = None
    """The jackpot's seed, if left out. It has no odds below that."""


def read(form: OddsForm) -> tuple[Rules, int, int]:
    """The rules, the ante and the meter."""
    sections: dict[str, object] = {
        "currency": form.currency,
        "limits": form.limits,
        "pays": form.pays,
        "jackpot": {"prizes": form.prizes, **form.jackpot},
    }
    if form.bonus is not None or form.bonus_pays:
        sections["bonus"] = {"pays": form.bonus_pays, **(form.bonus or {})}
    if form.swap is not None:
        sections["swap"] = form.swap
    rules = read_sections(Rules, sections)
    ante = parse_money(form.ante, rules.currency) if form.ante else rules.usual_ante
    require_money("The ante", ante, rules.currency, least=1)
    meter = rules.seed if form.meter is None else parse_money(form.meter, rules.currency)
    return rules, ante, meter


def faults(form: OddsForm) -> dict[str, str]:
    """The code that refuses each field at fault, found by reading the fields alone."""
    if code := _fault(OddsForm(form.currency)):
        return {"currency": code}
    found = {name: code for name, alone in _one_by_one(form) if (code := _fault(alone))}
    # Two limits can each be right and still contradict one another.
    for name, (lower, _) in _PAIRED_LIMITS.items():
        if not found and _fault(_only(form, name, getattr(form, name))):
            return {f"{name}.{lower}": "bad_limits"}
    return found


def _fault(form: OddsForm) -> str | None:
    try:
        read(form)
    except RuleError as error:
        return error.code
    return None


def _one_by_one(form: OddsForm) -> Iterator[tuple[str, OddsForm]]:
    """A limit is read as both of its pair, and an ante's with the step, if that can be read."""
    step = {key: text for key, text in form.limits.items() if key == "ante_step"}
    step = {} if _fault(_only(form, "limits", step)) else step
    for name, typed in vars(form).items():
        if not isinstance(typed, dict):
            yield name, _only(form, name, typed)
            continue
        for key, text in typed.items():
            pair = _PAIRED_LIMITS.get(name, ())
            alone = dict.fromkeys(pair if key in pair else [key], text)
            yield f"{name}.{key}", _only(form, name, step | alone if name == "limits" else alone)


def _only(form: OddsForm, name: str, typed: Any) -> OddsForm:
    return OddsForm(**{"currency": form.currency, name: typed})
