"""A table's state as stored JSON, and the one reader of its older formats."""

import json
from typing import Any, NamedTuple

import orjson
from pydantic import TypeAdapter

from caribbean_stud.casino.saved import State, state_of, table_in
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.tournament.room import Room
from caribbean_stud.game.rules import Rules

_STATE = TypeAdapter(State)


class Row(NamedTuple):
    """The columns of `tables`."""

    id: str
    version: int
    deadline: float | None
    state: str
    bank: str
    rules: str | None


def encode(table: Table) -> str:
    stored = orjson.dumps(state_of(table), option=orjson.OPT_NON_STR_KEYS).decode()
    # A player's seed can be any text, and not every database holds that.
    return stored if stored.isascii() else json.dumps(orjson.loads(stored))


def decode(row: Row, servers_rules: Rules) -> Table:
    stored = json.loads(row.state)
    stored = stored if "format" in stored else _from_format_1(stored)
    older = stored["format"] == 2
    state = _STATE.validate_python(_from_format_2(stored, row.id) if older else stored)
    table = table_in(state, row.id, row.version, row.bank, row.rules, servers_rules)
    return Room((table,)).ranked().counted().tables[0] if older and state.terms else table


def _from_format_2(state: dict[str, Any], id: str) -> dict[str, Any]:
    """A tournament had one table, and a host with no seat counted as gone."""
    terms = None
    if old := state.get("tournament"):
        gone = state["host"] not in (seat["player"] for seat in state["seats"].values())
        terms = {"tournament": {**old, "id": id, "host_gone": gone}, "entrants": old["entrants"]}
    return {**state, "format": 3, "terms": terms}


def _from_format_1(state: dict[str, Any]) -> dict[str, Any]:
    """It had no number, and kept values by their place in a list."""
    settings = ("min_ante", "max_ante", "betting_seconds", "deciding_seconds")
    seat = ("player", "seen", "misses", "passed", "since")
    return {
        **state,
        "format": 2,
        "settings": dict(zip(settings, state["limits"] + state["clocks"], strict=True)),
        "seats": {n: dict(zip(seat, each, strict=False)) for n, each in state["seats"].items()},
        "bets": {
            n: {"player": player, "wager": {"ante": ante, "jackpot": jackpot}, "seed": seed}
            for n, (player, ante, jackpot, seed) in state["stakes"].items()
        },
    }
