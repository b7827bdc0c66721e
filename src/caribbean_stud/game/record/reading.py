"""The one reader of round records, in any format. Whether it is true is for `verify`."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple, get_args

from caribbean_stud.game.bets.results import Spot
from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.formats.rules_json import rules_to_json
from caribbean_stud.game.formats.settings import Extra, settings_of
from caribbean_stud.game.hands import Category
from caribbean_stud.game.rules import CALL_ANTES, SEATS, STANDARD, Rules
from caribbean_stud.game.settlement import Decision

FORMAT = 2
"""The one that is written."""
LARGEST_RECORD = 64 * 1024


class _OrNull(NamedTuple):
    form: Any


# A tuple is a choice of types, and a list is a list of its one item.
_FORM = {
    "format": int,
    "commitment": str,
    "server_seed": str,
    "deck": [str],
    **dict.fromkeys(("meter_before", "meter_after", "reseed"), int),
    "dealer": {"cards": [str], "category": str, "qualifies": bool},
}
_SEAT = {
    **dict.fromkeys(("seat", "ante", "ante_net", "call_net", "coin", "prize", "net"), int),
    **dict.fromkeys(("seed", "decision", "category", "outcome"), str),
    **dict.fromkeys(("jackpot", "automatic"), bool),
    "cards": [str],
}
_AMOUNTS_SINCE_2 = ("bonus", "bonus_net", "fee")
_TEXTS_SINCE_2 = ("bonus_category", "discarded", "drawn")
_SEATS = {
    1: _SEAT,
    2: _SEAT | dict.fromkeys(_AMOUNTS_SINCE_2, int) | dict.fromkeys(_TEXTS_SINCE_2, _OrNull(str)),
}
_PLAIN_SEAT = dict.fromkeys(_AMOUNTS_SINCE_2, 0) | dict.fromkeys(_TEXTS_SINCE_2)
_STANDARD_RULES = rules_to_json(STANDARD)
_TYPE_NAMES = {int: "a whole number", str: "text", bool: "true or false", type(None): "null"}


def read_record(record: object) -> dict[str, Any]:
    """The fields of a record or of its JSON, each of the right type. Other keys are left out."""
    stated = _loaded(record) if isinstance(record, str | bytes) else record
    if not isinstance(stated, Mapping) or "format" not in stated:
        raise _bad("This is not a round record, which is a JSON object with a 'format'.")
    format = _in_form(stated["format"], int, "record.format")
    if not 1 <= format <= FORMAT:
        raise _bad(f"This record is in format {quoted(format)}; this version reads up to {FORMAT}.")
    form = {**_FORM, "seats": [_SEATS[format]], "rules": _rules_form(Rules, format)}
    fields: dict[str, Any] = _in_form(stated, form, "record")
    _require_known(stated["rules"], form["rules"], "record.rules")
    if not re.fullmatch("[0-9a-f]{64}", fields["server_seed"]):
        raise _bad("record.server_seed must be 64 lower-case hexadecimal digits.")
    seats = [seat["seat"] for seat in fields["seats"]]
    if not seats or len(set(seats) & set(SEATS)) < len(seats):
        raise _bad(f"record.seats must be different seats from 1 to 7, not {quoted(seats)}.")
    for place, seat in enumerate(fields["seats"]):
        if seat["decision"] not in tuple(Decision):
            path, given = f"record.seats[{place}].decision", quoted(seat["decision"])
            raise _bad(f"{path} must be 'call' or 'fold', not {given}.")
    return upgraded(fields)


def upgraded(record: Mapping[str, Any]) -> dict[str, Any]:
    """A well-formed record of any format, as the program uses one: all rules, and lists of bets."""
    return {
        **record,
        "rules": _STANDARD_RULES | record["rules"],
        "seats": [_with_bets(_PLAIN_SEAT | seat) for seat in record["seats"]],
    }


def _with_bets(seat: Mapping[str, Any]) -> dict[str, Any]:
    """A record has columns for each."""
    ante, call = seat["ante"], CALL_ANTES * seat["ante"]
    bets = [(Spot.ANTE, ante, ante + seat["ante_net"])]
    if seat["decision"] == Decision.CALL:
        bets.append((Spot.CALL, call, call + seat["call_net"]))
    if seat["coin"]:
        bets.append((Spot.JACKPOT, seat["coin"], seat["prize"]))
    if seat["bonus"]:
        bets.append((Spot.BONUS, seat["bonus"], seat["bonus"] + seat["bonus_net"]))
    if seat["discarded"]:
        bets.append((Spot.SWAP, seat["fee"], 0))
    listed = [{"spot": spot, "staked": put, "returned": got} for spot, put, got in bets]
    return {**seat, "bets": listed}


@cache
def _rules_form(rules_class: Any, format: int) -> dict[str, Any]:
    form: dict[str, Any] = {}
    for name, setting in settings_of(rules_class).items():
        if setting.since > format:
            continue
        if isinstance(setting, Extra):
            form[name] = _OrNull(_rules_form(setting.part, format))
        else:
            types = get_args(setting.kind.json_type) or setting.kind.json_type
            form[name] = dict.fromkeys(Category, types) if setting.by_hand else types
    return form


def _require_known(stated: Any, form: Any, path: str) -> None:
    """A round played under a rule that is passed over would be judged as some other game."""
    form = form.form if isinstance(form, _OrNull) else form
    for key in stated if isinstance(stated, Mapping) else ():
        if key not in form:
            raise _bad(f"{path} has {quoted(key)}, a rule that this version cannot check.")
        _require_known(stated[key], form[key], f"{path}.{key}")


def _loaded(contents: str | bytes) -> object:
    if len(contents) > LARGEST_RECORD:
        raise _bad(f"A round record is at most {LARGEST_RECORD // 1024} KB.")
    if not contents.strip():
        raise _bad("This is empty, not a round record.")
    saved = contents.encode(errors="surrogatepass") if isinstance(contents, str) else contents
    try:
        return json.loads(saved, object_pairs_hook=_without_repeats)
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
    if isinstance(form, _OrNull):
        return None if value is None else _in_form(value, form.form, path)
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
