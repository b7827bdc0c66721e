"""The form on /odds: settings as people type them, read by the rules file's own parser."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.formats.rules_file import read_sections
from caribbean_stud.game.money import DOLLAR, MOST_MONEY, parse_money, require_cents
from caribbean_stud.game.rules import Rules

Section = Annotated[dict[str, str], Field(default_factory=dict, max_length=16)]

_WIDEST_LIMITS = {"min_ante": "1", "max_ante": str(MOST_MONEY // DOLLAR)}


class OddsForm(BaseModel):
    """A rules file's sections, all in text and in dollars. What is left out is standard."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    limits: Section
    pays: Annotated[Section, Field(examples=[{"full_house": "8", "flush": "6 to 1"}])]
    jackpot: Section
    prizes: Annotated[Section, Field(examples=[{"straight_flush": "10%", "flush": "$60"}])]
    ante: str = "10"
    """It matters only under a cap."""
    meter: Annotated[str | None, Field(examples=["250,000"])] = None
    """The jackpot's seed, if left out."""


def read(form: OddsForm) -> tuple[Rules, int, int]:
    """The rules, the ante and the meter."""
    jackpot = {"prizes": form.prizes, **form.jackpot}
    rules = read_sections(Rules, {"limits": form.limits, "pays": form.pays, "jackpot": jackpot})
    ante = parse_money(form.ante)
    require_cents("The ante", ante, least=1)
    return rules, ante, rules.seed if form.meter is None else parse_money(form.meter)


def faults(form: OddsForm) -> dict[str, str]:
    """The code that refuses each field at fault, found by reading the fields alone."""
    found = {name: code for name, alone in _one_by_one(form) if (code := _fault(alone))}
    # The two limits can each be right and still contradict one another.
    if not found and _fault(OddsForm.model_validate({"limits": form.limits})):
        return {"limits.min_ante": "bad_limits"}
    return found


def _fault(form: OddsForm) -> str | None:
    try:
        read(form)
    except RuleError as error:
        return error.code
    return None


def _one_by_one(form: OddsForm) -> Iterator[tuple[str, OddsForm]]:
    for name, typed in form:
        if isinstance(typed, dict):
            for key, text in typed.items():
                others = _WIDEST_LIMITS if name == "limits" and key in _WIDEST_LIMITS else {}
                yield f"{name}.{key}", OddsForm.model_validate({name: {**others, key: text}})
        else:
            yield name, OddsForm.model_validate({name: typed})
