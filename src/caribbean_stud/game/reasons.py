"""Why the best decision is best, as a code that a coach puts into words.

The words may speak only of this hand: under some house rules, any rule of thumb is wrong.
"""

from typing import Literal

from caribbean_stud.game import strategy
from caribbean_stud.game.cards import Card
from caribbean_stud.game.hands import Hand
from caribbean_stud.game.settlement import Decision, qualifies

Reason = Literal[
    "prize",  # call: folding would give up a jackpot prize
    "ahead",  # call: a pair or better that wins money on average
    "loses_less",  # call: a pair that does not, but loses less than a fold
    "holds_up_card",  # call: ace-king, by the first of the three rules
    "queen_or_jack",  # the second
    "high_kickers",  # the third
    "weak_ace_king",  # fold: ace-king that meets none of them
    "below_ace_king",  # fold: it beats no dealer who qualifies
    "exception_call",  # the exact count overrules the rules of thumb
    "exception_fold",
]
_BY_ACE_KING_RULE: dict[int, Reason] = {1: "holds_up_card", 2: "queen_or_jack", 3: "high_kickers"}


def reason(hand: Hand, up: Card, best: Decision, *, ahead: bool, prize: int) -> Reason:
    """`ahead` says that a call wins money on average; `prize` is what a fold would give up."""
    calls = best is Decision.CALL
    if calls and prize:
        return "prize"
    if calls != strategy.three_rules(hand.ranks, up.rank):
        return "exception_call" if calls else "exception_fold"
    if not calls:
        return "weak_ace_king" if qualifies(hand) else "below_ace_king"
    if rule := strategy.ace_king_rule(hand.ranks, up.rank):
        return _BY_ACE_KING_RULE[rule]
    return "ahead" if ahead else "loses_less"
