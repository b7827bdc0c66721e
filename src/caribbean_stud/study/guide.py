"""The rules in force, with rounds settled by them for /rules to show."""

from typing import TypedDict

from caribbean_stud.casino.bank.accounts import Sharing
from caribbean_stud.casino.views.shapes import PostedRules, post_rules
from caribbean_stud.game.cards import names
from caribbean_stud.game.hands import Category, Hand
from caribbean_stud.game.rules import Rules, standard_in
from caribbean_stud.game.settlement import Decision, Outcome, Wager, settle

_CALLED = [
    (Hand.parse("Jh Jc 8d 8s 3c"), Hand.parse("9c 9d Ah 6s 4d")),
    (Hand.parse("5h 5c Qd 9s 2c"), Hand.parse("Ad Jh 8c 6s 3d")),
    (Hand.parse("7s 7d Kc Th 4c"), Hand.parse("Qs Qh Td 5c 2h")),
    (Hand.parse("Tc Td Ah 6c 3s"), Hand.parse("Th Ts Ac 6d 3h")),
]


class Example(TypedDict):
    """A hand that called, without the coin."""

    cards: list[str]
    category: Category
    dealer_cards: list[str]
    dealer_category: Category
    outcome: Outcome
    ante_net: int
    call_net: int
    capped: bool
    """Whether the cap made `call_net` less than the pay table says."""
    net: int


class Guide(TypedDict):
    rules: PostedRules
    standard: PostedRules
    """The standard game's in this currency, to tell the house's own from."""
    meter: int
    chips_shared_by: Sharing
    ante: int
    """Of the examples."""
    call: int
    fee: int
    """Of a swap."""
    examples: list[Example]


def guide(rules: Rules, meter: int, sharing: Sharing = "house") -> Guide:
    wager = Wager(rules.usual_ante)
    return {
        "rules": post_rules(rules),
        "standard": post_rules(standard_in(rules.currency)),
        "meter": meter,
        "chips_shared_by": sharing,
        "ante": wager.ante,
        "call": wager.call,
        "fee": wager.fee(rules),
        "examples": [_example(hand, dealer, wager, rules) for hand, dealer in _CALLED],
    }


def _example(hand: Hand, dealer: Hand, wager: Wager, rules: Rules) -> Example:
    settled = settle(hand, dealer, wager.ante, Decision.CALL, rules=rules)
    posted = wager.call * rules.pays[hand.category]
    return {
        "cards": names(hand),
        "category": hand.category,
        "dealer_cards": names(dealer),
        "dealer_category": dealer.category,
        "outcome": settled.outcome,
        "ante_net": settled.ante_net,
        "call_net": settled.call_net,
        "capped": settled.outcome is Outcome.WIN and settled.call_net < posted,
        "net": settled.net,
    }
