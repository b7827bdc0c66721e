"""The rules that a table takes. An analyst may try larger amounts."""

from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.hands import Category
from caribbean_stud.game.money import dollars, format_money
from caribbean_stud.game.rules import Rules

LARGEST_AMOUNT = dollars(10**10)
"""Of any one bet or win, so that balances stay exact in a browser."""


def require_playable(rules: Rules) -> None:
    wins = (rules.call_winnings(category, rules.max_ante) for category in Category)
    fixed = (prize for prize in rules.prizes.values() if isinstance(prize, int))
    if max(rules.max_ante, rules.stake, rules.seed, *wins, *fixed) > LARGEST_AMOUNT:
        raise RuleError(
            "bad_rules",
            f"At a table no bet, win or seed may pass {format_money(LARGEST_AMOUNT)}. "
            "Lower max_ante or the pays, or set max_payout.",
        )
