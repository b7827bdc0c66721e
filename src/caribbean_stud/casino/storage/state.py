"""A table's state as stored JSON, and the one reader of its older formats.

The fields of `_State`, and of the classes in it, are the format: a new one needs a default, and
any other change needs a new `FORMAT` and a step in `_upgraded`.
"""

import json
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import orjson
from pydantic import ConfigDict, TypeAdapter, with_config

from caribbean_stud.casino.bank.accounts import Bank
from caribbean_stud.casino.table.settings import Settings
from caribbean_stud.casino.table.state import PlacedBet, Seat, Table, Vacated
from caribbean_stud.casino.table.terms import Terms
from caribbean_stud.casino.tournament.play import Tournament, tournament_at
from caribbean_stud.game.cards import BY_NAME, names
from caribbean_stud.game.formats.rules_json import rules_from_json, rules_to_json
from caribbean_stud.game.round import Round
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Decision

FORMAT: Literal[2] = 2


class Row(NamedTuple):
    """The columns of `tables`."""

    id: str
    version: int
    deadline: float | None
    state: str
    bank: str
    rules: str | None


@dataclass
class _Deal:
    deck: str
    decisions: dict[int, Decision]
    timed_out: list[int]
    discards: dict[int, str] = field(default_factory=dict)


@with_config(ConfigDict(hide_input_in_errors=True))  # or an error would carry a deck into the log
@dataclass
class _State:
    format: Literal[2]
    host: str
    server_seed: str
    round: int
    settings: Settings
    seats: dict[int, Seat]
    bets: dict[int, PlacedBet]
    rules: str | None
    """As text, so that they are checked once and not at every command."""
    deal: _Deal | None
    clock: float | None
    last_players: dict[int, str]
    unseated: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    vacated: dict[str, Vacated | None] = field(default_factory=dict)
    paused: bool = False
    unattended: bool = False
    tournament: Tournament | None = None


_STATE = TypeAdapter(_State)


def encode(table: Table) -> str:
    deal = table.deal
    state = _State(
        format=FORMAT,
        host=table.host,
        server_seed=table.server_seed.hex(),
        round=table.round,
        settings=table.settings,
        seats=dict(table.seats),
        bets=dict(table.bets),
        rules=encode_rules(table.round_rules) if table.round_rules else None,
        deal=_stored(deal) if deal else None,
        clock=table.clock,
        last_players=dict(table.last_players),
        unseated=table.unseated,
        removed=tuple(table.removed),
        vacated=dict(table.removed),
        paused=table.paused,
        unattended=table.unattended,
        tournament=tournament_at(table),
    )
    stored = orjson.dumps(state, option=orjson.OPT_NON_STR_KEYS).decode()
    # A player's seed can be any text, and not every database holds that.
    return stored if stored.isascii() else json.dumps(orjson.loads(stored))


def decode(row: Row, servers_rules: Rules) -> Table:
    state = _STATE.validate_python(_upgraded(json.loads(row.state)))
    rules = decode_rules(state.rules) if state.rules else None
    return Table(
        id=row.id,
        host=state.host,
        house=decode_rules(row.rules) if row.rules else servers_rules,
        server_seed=bytes.fromhex(state.server_seed),
        bank=Bank(row.bank),
        own_rules=row.rules is not None,
        version=row.version,
        round=state.round,
        settings=state.settings,
        seats=state.seats,
        bets=state.bets,
        round_rules=rules,
        deal=_round(state.deal, state.bets, rules) if state.deal and rules else None,
        clock=state.clock,
        last_players=state.last_players,
        unseated=state.unseated,
        removed={player: state.vacated.get(player) for player in state.removed},
        paused=state.paused,
        unattended=state.unattended,
        terms=state.tournament or Terms(),
    )


def _stored(deal: Round) -> _Deal:
    discards = {seat: str(card) for seat, card in deal.discards.items()}
    return _Deal(" ".join(names(deal.deck)), dict(deal.decisions), sorted(deal.timed_out), discards)


def _round(deal: _Deal, bets: dict[int, PlacedBet], rules: Rules) -> Round:
    wagers = {number: bets[number].wager for number in sorted(bets)}
    deck = tuple(map(BY_NAME.__getitem__, deal.deck.split()))
    discards = {seat: BY_NAME[name] for seat, name in deal.discards.items()}
    return Round(wagers, deck, rules, deal.decisions, frozenset(deal.timed_out), discards)


def _upgraded(state: dict[str, Any]) -> dict[str, Any]:
    return state if "format" in state else _from_format_1(state)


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


@lru_cache(maxsize=256)
def encode_rules(rules: Rules) -> str:
    return orjson.dumps(rules_to_json(rules), option=orjson.OPT_NON_STR_KEYS).decode()


@lru_cache(maxsize=256)
def decode_rules(stored: str) -> Rules:
    return rules_from_json(Rules, json.loads(stored))
