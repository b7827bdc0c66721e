"""The rules as JSON, in cents: how views post them and how rounds store them."""

from collections.abc import Mapping
from typing import Any

from caribbean_stud.game.money import format_percent, parse_percent
from caribbean_stud.game.rules import Rules, Share


def rules_to_json(rules: Rules) -> dict[str, Any]:
    return {
        "min_ante": rules.min_ante,
        "max_ante": rules.max_ante,
        "max_payout": rules.max_payout,
        "pays": {hand.value: pay for hand, pay in rules.pays.items()},
        "stake": rules.stake,
        "seed": rules.seed,
        "contribution": format_percent(rules.contribution),
        "pays_after_fold": rules.pays_after_fold,
        "share_fixed_prizes": rules.share_fixed_prizes,
        "prizes": {
            hand.value: format_percent(prize.of_meter) if isinstance(prize, Share) else prize
            for hand, prize in rules.prizes.items()
        },
    }


def rules_from_json(stored: Mapping[str, Any]) -> Rules:
    prizes = {
        hand: Share(parse_percent(prize)) if isinstance(prize, str) else prize
        for hand, prize in stored["prizes"].items()
    }
    return Rules(
        **{**stored, "contribution": parse_percent(stored["contribution"]), "prizes": prizes}
    )
