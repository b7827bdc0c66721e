"""A settled round as players see it, from its record."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from caribbean_stud.casino.views import shapes
from caribbean_stud.game.bets.swap import swapped
from caribbean_stud.game.cards import BY_NAME, Card, names
from caribbean_stud.game.hands import Hand
from caribbean_stud.game.record.reading import upgraded
from caribbean_stud.game.settlement import Decision


class Play(NamedTuple):
    """One seat of a settled round. A computer has no player, and no balance."""

    seat: int
    player_id: str | None
    net: int
    balance: int | None


def last_round(stored: Mapping[str, Any]) -> shapes.LastRound:
    """From a record in any format. Without its players, whose names can change."""
    record = upgraded(stored)
    return {
        "round": record["round"],
        "commitment": record["commitment"],
        "meter_before": record["meter_before"],
        "meter_after": record["meter_after"],
        "dealer": opened_dealer(record),
        "seats": [settled_seat(record, seat) for seat in record["seats"]],
        "players": [],
    }


def opened_dealer(record: Mapping[str, Any]) -> shapes.OpenedDealer:
    dealer = record["dealer"]
    return {
        "cards": dealer["cards"],
        "category": dealer["category"],
        "qualifies": dealer["qualifies"],
    }


def swap_made(dealt: Hand, discarded: Card, drawn: Card) -> shapes.Swapped:
    return {"discarded": str(discarded), "drawn": str(drawn), "dealt_category": dealt.category}


def settled_seat(
    record: Mapping[str, Any], seat: Mapping[str, Any], *, own: bool = False
) -> shapes.SettledSeat:
    """A folded hand is shown only to its `own` player, unless it won the bonus."""
    opened = own or seat["decision"] == Decision.CALL or seat["bonus_net"] > 0
    dealt = Hand(BY_NAME[name] for name in seat["cards"]) if opened else None
    swap = [BY_NAME[seat[key]] for key in ("discarded", "drawn") if seat[key]]
    six = [*names(dealt or ()), record["dealer"]["cards"][-1]]
    return {
        "seat": seat["seat"],
        "cards": names(swapped(dealt, *swap) if swap else dealt) if dealt else None,
        "category": seat["category"] if opened else None,
        "ante": seat["ante"],
        "jackpot": seat["jackpot"],
        "decision": seat["decision"],
        "automatic": seat["automatic"],
        "outcome": seat["outcome"],
        "bets": seat["bets"],
        "prize": seat["prize"],
        "net": seat["net"],
        "six": {"cards": six, "category": seat["bonus_category"]}
        if seat["bonus_net"] > 0
        else None,
        "swap": swap_made(dealt, *swap) if dealt and swap else None,
    }


def played_hand(record: Mapping[str, Any], seat: Mapping[str, Any]) -> shapes.PlayedHand:
    return {
        **settled_seat(record, seat, own=True),
        "dealer": opened_dealer(record),
        "meter": record["meter_before"],
        "rules": record["rules"],
    }


def past_round(id: int, stored: Mapping[str, Any], play: Play, at: float) -> shapes.PastRound:
    record = upgraded(stored)
    [seat] = (seat for seat in record["seats"] if seat["seat"] == play.seat)
    return {
        **played_hand(record, seat),
        "id": id,
        "table": record["table"],
        "round": record["round"],
        "at": at,
        "balance": play.balance or 0,
    }
