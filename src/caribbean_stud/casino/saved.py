"""A table's state as it is saved, in a database or in a browser.

The fields of `State`, and of the classes in it, are the format: a new one needs a default, and
any other change needs a new `FORMAT` and a step wherever it is read.
"""

import json
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from caribbean_stud.casino.bank.accounts import Bank
from caribbean_stud.casino.table.settings import Settings
from caribbean_stud.casino.table.state import PlacedBet, Seat, Table, Vacated
from caribbean_stud.casino.table.terms import Terms
from caribbean_stud.casino.tournament.terms import TournamentTerms
from caribbean_stud.game.cards import BY_NAME, names
from caribbean_stud.game.formats.rules_json import rules_from_json, rules_to_json
from caribbean_stud.game.round import Round
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Decision

FORMAT: Literal[3] = 3


@dataclass
class _Deal:
    deck: str
    decisions: dict[int, Decision]
    timed_out: list[int]
    discards: dict[int, str] = field(default_factory=dict)


@dataclass
class State:
    # Or an error would carry a deck into the log.
    __pydantic_config__ = {"hide_input_in_errors": True}  # noqa: RUF012

    format: Literal[3]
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
    terms: TournamentTerms | None = None


def state_of(table: Table) -> State:
    deal = table.deal
    return State(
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
        terms=table.terms if isinstance(table.terms, TournamentTerms) else None,
    )


def table_in(
    state: State, id: str, version: int, bank: str, own_rules: str | None, servers_rules: Rules
) -> Table:
    rules = decode_rules(state.rules) if state.rules else None
    return Table(
        id=id,
        host=state.host,
        house=decode_rules(own_rules) if own_rules else servers_rules,
        server_seed=bytes.fromhex(state.server_seed),
        bank=Bank(bank),
        own_rules=own_rules is not None,
        version=version,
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
        terms=state.terms or Terms(),
    )


def _stored(deal: Round) -> _Deal:
    discards = {seat: str(card) for seat, card in deal.discards.items()}
    return _Deal(" ".join(names(deal.deck)), dict(deal.decisions), sorted(deal.timed_out), discards)


def _round(deal: _Deal, bets: dict[int, PlacedBet], rules: Rules) -> Round:
    wagers = {number: bets[number].wager for number in sorted(bets)}
    deck = tuple(map(BY_NAME.__getitem__, deal.deck.split()))
    discards = {seat: BY_NAME[name] for seat, name in deal.discards.items()}
    return Round(wagers, deck, rules, deal.decisions, frozenset(deal.timed_out), discards)


@lru_cache(maxsize=256)
def encode_rules(rules: Rules) -> str:
    return json.dumps(rules_to_json(rules), separators=(",", ":"))


@lru_cache(maxsize=256)
def decode_rules(stored: str) -> Rules:
    return rules_from_json(Rules, json.loads(stored))
