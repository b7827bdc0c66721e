"""The rules that a table takes. An analyst may try larger amounts."""

from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.hands import Category
from caribbean_stud.game.rules import Rules

LARGEST_AMOUNT = 10**12
"""Of any one bet or win, so that balances stay exact in a browser."""
LARGEST_VISITORS_COIN = 10**7
"""So that coins cannot soon fill a meter."""


def require_playable(rules: Rules, *, from_visitor: bool = False) -> None:
    if why := unplayable(rules, from_visitor=from_visitor):
        raise RuleError("bad_rules", why)


def unplayable(rules: Rules, *, from_visitor: bool = False) -> str | None:
    bonus = rules.bonus
    amounts = {
        "max_ante": [rules.max_ante],
        "starting_chips": [rules.starting_chips],
        "stake or seed": [rules.stake, rules.seed],
        "the prizes": [prize for prize in rules.prizes.values() if isinstance(prize, int)],
        "max_ante or the pays, or set max_payout": [
            rules.call_winnings(category, rules.max_ante) for category in Category
        ],
        "max_bet or the bonus's pays": [bonus.max_bet * max(1, *bonus.pays.values())]
        if bonus
        else [],
    }
    for remedy, largest in amounts.items():
        if max(largest, default=0) > LARGEST_AMOUNT:
            most = rules.money(LARGEST_AMOUNT)
            return f"At a table no bet, win or seed may pass {most}. Lower {remedy}."
    if from_visitor and rules.stake > LARGEST_VISITORS_COIN:
        return f"At a table of your own, stake is at most {rules.money(LARGEST_VISITORS_COIN)}."
    return None
