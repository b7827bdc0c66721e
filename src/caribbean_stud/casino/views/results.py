"""A settled round as players see it, from its record."""

from collections.abc import Mapping
from typing import Any

from caribbean_stud.casino.views import shapes
from caribbean_stud.game.cards import BY_NAME, names
from caribbean_stud.game.hands import Hand
from caribbean_stud.game.record.reading import upgraded
from caribbean_stud.game.settlement import Decision


def last_round(stored: Mapping[str, Any]) -> shapes.LastRound:
    """From a record in any format. Without its players, whose names can change."""
    record = upgraded(stored)
    return {
        "round": record["round"],
        "commitment": record["commitment"],
        "meter_before": record["meter_before"],
        "meter_after": record["meter_after"],
        "dealer": opened_dealer(record),
        "seats": [
            settled_seat(seat, opened=seat["decision"] == Decision.CALL) for seat in record["seats"]
        ],
        "players": [],
    }


def opened_dealer(record: Mapping[str, Any]) -> shapes.OpenedDealer:
    dealer = record["dealer"]
    return {
        "cards": dealer["cards"],
        "category": dealer["category"],
        "qualifies": dealer["qualifies"],
    }


def settled_seat(seat: Mapping[str, Any], *, opened: bool) -> shapes.SettledSeat:
    return {
        "seat": seat["seat"],
        "cards": names(Hand(BY_NAME[name] for name in seat["cards"])) if opened else None,
        "category": seat["category"] if opened else None,
        "ante": seat["ante"],
        "jackpot": seat["jackpot"],
        "decision": seat["decision"],
        "automatic": seat["automatic"],
        "outcome": seat["outcome"],
        "bets": seat["bets"],
        "ante_net": seat["ante_net"],
        "call_net": seat["call_net"],
        "coin": seat["coin"],
        "prize": seat["prize"],
        "net": seat["net"],
    }
