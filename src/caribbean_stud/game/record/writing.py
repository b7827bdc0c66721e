"""Writing the record of a settled round."""

from functools import lru_cache
from typing import Any

from caribbean_stud.game.cards import names
from caribbean_stud.game.formats.rules_json import rules_to_json
from caribbean_stud.game.record.reading import FORMAT
from caribbean_stud.game.round import Round, dealer_cards, drawn_card, seat_cards
from caribbean_stud.game.settlement import Settlement, Showdown
from caribbean_stud.game.shuffle import Shuffle

Record = dict[str, Any]

_recorded_rules = lru_cache(maxsize=256)(rules_to_json)


def write_record(round: Round, shuffle: Shuffle, meter: int, showdown: Showdown) -> Record:
    """A round settled at `meter`, hidden cards and seed included, as JSON values."""
    deck = round.deck
    return {
        "format": FORMAT,
        "commitment": shuffle.commitment,
        "server_seed": shuffle.server_seed.hex(),
        "deck": names(deck),
        "rules": _recorded_rules(round.rules),
        "meter_before": meter,
        "meter_after": showdown.meter,
        "reseed": showdown.reseed,
        "dealer": {
            "cards": names(dealer_cards(deck)),
            "category": showdown.dealer.category.value,
            "qualifies": showdown.dealer_qualifies,
        },
        "seats": [
            {
                "seat": seat,
                "seed": shuffle.seeds.get(seat, ""),
                "ante": round.wagers[seat].ante,
                "jackpot": round.wagers[seat].jackpot,
                "bonus": round.wagers[seat].bonus,
                "cards": names(seat_cards(deck, seat)),
                "discarded": str(round.discards[seat]) if seat in round.discards else None,
                "drawn": str(drawn_card(deck, seat)) if seat in round.discards else None,
                "decision": round.decisions[seat].value,
                "automatic": seat in round.timed_out,
                **in_columns(result),
            }
            for seat, result in showdown.seats.items()
        ],
    }


def in_columns(result: Settlement) -> dict[str, object]:
    """A seat's result as a record states it."""
    return {
        "outcome": result.outcome.value,
        "category": result.category.value,
        "ante_net": result.ante_net,
        "call_net": result.call_net,
        "coin": result.coin,
        "prize": result.prize,
        "bonus_net": result.bonus_net,
        "bonus_category": result.bonus_category and result.bonus_category.value,
        "fee": result.fee,
        "net": result.net,
    }
