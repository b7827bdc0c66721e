"""A table as stored JSON. Spelled out, so that renaming a field in the code cannot change it."""

from functools import lru_cache
from typing import Any

from pydantic_core import from_json, to_json

from caribbean_stud.casino.table.settings import Settings
from caribbean_stud.casino.table.state import PlacedBet, Seat, Table
from caribbean_stud.game.cards import BY_NAME, names
from caribbean_stud.game.formats.rules_json import rules_from_json, rules_to_json
from caribbean_stud.game.round import Round
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Decision, Wager


def encode(table: Table) -> str:
    settings, deal = table.settings, table.deal
    state = {
        "host": table.host,
        "server_seed": table.server_seed.hex(),
        "round": table.round,
        "limits": [settings.min_ante, settings.max_ante],
        "clocks": [settings.betting_seconds, settings.deciding_seconds],
        "seats": {
            number: [seat.player, seat.seen, seat.misses, seat.passed, seat.since]
            for number, seat in table.seats.items()
        },
        "stakes": {
            number: [stake.player, stake.wager.ante, stake.wager.jackpot, stake.seed]
            for number, stake in table.bets.items()
        },
        "rules": table.round_rules and _encode_rules(table.round_rules),
        "deal": deal
        and {
            "deck": " ".join(names(deal.deck)),
            "decisions": deal.decisions,
            "timed_out": sorted(deal.timed_out),
        },
        "clock": table.clock,
        "last_players": table.last_players,
        "unseated": table.unseated,
    }
    return to_json(state).decode()


def decode(id: str, version: int, stored: str, house: Rules) -> Table:
    state = from_json(stored)
    stakes = {
        int(number): PlacedBet(player, Wager(ante, jackpot), seed)
        for number, (player, ante, jackpot, seed) in state["stakes"].items()
    }
    rules = state["rules"] and _decode_rules(state["rules"])
    return Table(
        id=id,
        host=state["host"],
        house=house,
        server_seed=bytes.fromhex(state["server_seed"]),
        version=version,
        round=state["round"],
        settings=Settings(*state["limits"], *state["clocks"]),
        seats={int(number): Seat(*seat) for number, seat in state["seats"].items()},
        bets=stakes,
        round_rules=rules,
        deal=state["deal"] and _decode_deal(state["deal"], stakes, rules),
        clock=state["clock"],
        last_players={int(number): player for number, player in state["last_players"].items()},
        unseated=tuple(state.get("unseated", ())),
    )


def _decode_deal(deal: dict[str, Any], stakes: dict[int, PlacedBet], rules: Rules) -> Round:
    return Round(
        {number: stakes[number].wager for number in sorted(stakes)},
        tuple(BY_NAME[name] for name in deal["deck"].split()),
        rules,
        {int(number): Decision(decision) for number, decision in deal["decisions"].items()},
        frozenset(deal["timed_out"]),
    )


# The rules are text within the state so that they are checked once, not at every command.
@lru_cache(maxsize=256)
def _encode_rules(rules: Rules) -> str:
    return to_json(rules_to_json(rules)).decode()


@lru_cache(maxsize=256)
def _decode_rules(stored: str) -> Rules:
    return rules_from_json(from_json(stored))
