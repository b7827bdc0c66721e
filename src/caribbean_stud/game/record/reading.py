"""Reading what claims to be a round record. Whether it is true is for `verify`."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.hands import Category
from caribbean_stud.game.rules import SEATS
from caribbean_stud.game.settlement import Decision

FORMAT = 1
LARGEST_RECORD = 64 * 1024

# A tuple is a choice of types, and a list is a list of its one item.
_FORM = {
    "format": int,
    "commitment": str,
    "server_seed": str,
    "deck": [str],
    "rules": {
        **dict.fromkeys(("min_ante", "max_ante", "stake", "seed"), int),
        "max_payout": (int, type(None)),
        "pays": dict.fromkeys(Category, int),
        "contribution": str,
        "pays_after_fold": bool,
        "share_fixed_prizes": bool,
        "prizes": dict.fromkeys(Category, (int, str)),
    },
    **dict.fromkeys(("meter_before", "meter_after", "reseed"), int),
    "dealer": {"cards": [str], "category": str, "qualifies": bool},
    "seats": [
        {
            **dict.fromkeys(("seat", "ante", "ante_net", "call_net", "coin", "prize", "net"), int),
            **dict.fromkeys(("seed", "decision", "category", "outcome"), str),
            **dict.fromkeys(("jackpot", "automatic"), bool),
            "cards": [str],
        }
    ],
}
_TYPE_NAMES = {int: "a whole number", str: "text", bool: "true or false", type(None): "null"}


def read_record(record: object) -> dict[str, Any]:
    """The fields of a record or of its JSON, each of the right type. Other keys are left out."""
    stated = _loaded(record) if isinstance(record, str | bytes) else record
    if not isinstance(stated, Mapping) or "format" not in stated:
        raise _bad("This is not a round record, which is a JSON object with a 'format'.")
    if _in_form(stated["format"], int, "record.format") != FORMAT:
        raise _bad(
            f"This record is in format {quoted(stated['format'])}; this version reads {FORMAT}."
        )
    fields: dict[str, Any] = _in_form(stated, _FORM, "record")
    if not re.fullmatch("[0-9a-f]{64}", fields["server_seed"]):
        raise _bad("record.server_seed must be 64 lower-case hexadecimal digits.")
    seats = [seat["seat"] for seat in fields["seats"]]
    if not seats or len(set(seats) & set(SEATS)) < len(seats):
        raise _bad(f"record.seats must be different seats from 1 to 7, not {quoted(seats)}.")
    for place, seat in enumerate(fields["seats"]):
        if seat["decision"] not in tuple(Decision):
            path, given = f"record.seats[{place}].decision", quoted(seat["decision"])
            raise _bad(f"{path} must be 'call' or 'fold', not {given}.")
    return fields


def _loaded(contents: str | bytes) -> object:
    if len(contents) > LARGEST_RECORD:
        raise _bad(f"A round record is at most {LARGEST_RECORD // 1024} KB.")
    if not contents.strip():
        raise _bad("This is empty, not a round record.")
    if isinstance(contents, str):
        contents = contents.removeprefix("\ufeff")
    try:
        return json.loads(contents, object_pairs_hook=_without_repeats)
    except RuleError:
        raise
    except UnicodeDecodeError:
        raise RuleError("not_utf8", "This file is not UTF-8. Save it as UTF-8.") from None
    except json.JSONDecodeError as error:
        raise _bad(f"This is not JSON, as a round record is. {error}.") from None
    except (ValueError, RecursionError):
        raise _bad("This record holds a value too long or too deeply nested.") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A person reads the first of two values, and a JSON parser the last."""
    for key, times in Counter(key for key, _ in pairs).items():
        if times > 1:
            raise _bad(f"This record gives {quoted(key)} twice.")
    return dict(pairs)


def _in_form(value: object, form: Any, path: str) -> Any:
    if isinstance(form, dict):
        if not isinstance(value, Mapping):
            raise _bad(f"{path} must be an object, not {quoted(value)}.")
        for key in form:
            if key not in value:
                raise _bad(f"{path}.{key} is missing.")
        return {key: _in_form(value[key], form[key], f"{path}.{key}") for key in form}
    if isinstance(form, list):
        if not isinstance(value, list | tuple):
            raise _bad(f"{path} must be a list, not {quoted(value)}.")
        return [_in_form(item, form[0], f"{path}[{place}]") for place, item in enumerate(value)]
    types = form if isinstance(form, tuple) else (form,)
    if isinstance(value, float) and value.is_integer():
        value = int(value)  # to JSON, 1000.0 and 1000 are one number
    if type(value) not in types:
        wanted = " or ".join(_TYPE_NAMES[each] for each in types)
        raise _bad(f"{path} must be {wanted}, not {quoted(value)}.")
    return value


def _bad(message: str) -> RuleError:
    return RuleError("bad_record", message)
