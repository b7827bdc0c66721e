"""Writing the record of a settled round."""

from functools import lru_cache
from typing import Any

from caribbean_stud.game.cards import names
from caribbean_stud.game.formats.rules_json import rules_to_json
from caribbean_stud.game.formats.settings import settings_of
from caribbean_stud.game.round import Round, dealer_cards, drawn_card, seat_cards
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Settlement, Showdown
from caribbean_stud.game.shuffle import Shuffle

Record = dict[str, Any]


@lru_cache(maxsize=256)
def recorded_rules(rules: Rules) -> tuple[int, dict[str, Any]]:
    """The oldest format that can hold these rules, which most verifiers read, and their JSON."""
    settings, standard = settings_of(rules.__class__), rules.__class__()
    changed = (name for name in settings if getattr(rules, name) != getattr(standard, name))
    format = max((settings[name].since for name in changed), default=1)
    posted = rules_to_json(rules)
    return format, {name: posted[name] for name in posted if settings[name].since <= format}


def write_record(round: Round, shuffle: Shuffle, meter: int, showdown: Showdown) -> Record:
    """A round settled at `meter`, hidden cards and seed included, as JSON values."""
    deck, (format, rules) = round.deck, recorded_rules(round.rules)
    return {
        "format": format,
        "commitment": shuffle.commitment,
        "server_seed": shuffle.server_seed.hex(),
        "deck": names(deck),
        "rules": rules,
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
                "cards": names(seat_cards(deck, seat)),
                "decision": round.decisions[seat].value,
                "automatic": seat in round.timed_out,
                "category": result.category.value,
                "outcome": result.outcome.value,
                "ante_net": result.ante_net,
                "call_net": result.call_net,
                "coin": result.coin,
                "prize": result.prize,
                "net": result.net,
                **(_since_format_2(round, seat, result) if format > 1 else {}),
            }
            for seat, result in showdown.seats.items()
        ],
    }


def _since_format_2(round: Round, seat: int, result: Settlement) -> Record:
    swapped = seat in round.discards
    return {
        "bonus": round.wagers[seat].bonus,
        "bonus_category": result.bonus_category and result.bonus_category.value,
        "bonus_net": result.bonus_net,
        "discarded": str(round.discards[seat]) if swapped else None,
        "drawn": str(drawn_card(round.deck, seat)) if swapped else None,
        "fee": result.fee,
    }
