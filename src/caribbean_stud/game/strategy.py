"""Rules of thumb. Each sees a hand's ranks and the up card's rank, and says whether to call."""

from collections.abc import Callable

from caribbean_stud.game.cards import ACE, JACK, KING, QUEEN
from caribbean_stud.game.hands import Category, Ranks

Strategy = Callable[[Ranks, int], bool]


def always(hand: Ranks, up: int) -> bool:
    return True


def pair(hand: Ranks, up: int) -> bool:
    return hand.category >= Category.PAIR


def ace_king(hand: Ranks, up: int) -> bool:
    return pair(hand, up) or hand[:2] == (ACE, KING)


def akj83(hand: Ranks, up: int) -> bool:
    return pair(hand, up) or hand >= (ACE, KING, JACK, 8, 3)


def matching_rank(hand: Ranks, up: int) -> bool:
    return pair(hand, up) or (ace_king(hand, up) and up in hand)


def three_rules(hand: Ranks, up: int) -> bool:
    return pair(hand, up) or ace_king_rule(hand, up) is not None


def ace_king_rule(hand: Ranks, up: int) -> int | None:
    """Which of the three rules, if any, says to call with an ace-king hand."""
    if hand.category is not Category.HIGH_CARD or not ace_king(hand, up):
        return None
    if up <= QUEEN and up in hand:
        return 1
    if up >= KING and (QUEEN in hand or JACK in hand):
        return 2
    if QUEEN in hand and up not in hand and hand[3] > up:
        return 3
    return None


RULES_OF_THUMB: dict[str, Strategy] = {
    "three-rules": three_rules,
    "akj83": akj83,
    "matching-rank": matching_rank,
    "pair": pair,
    "ace-king": ace_king,
    "always": always,
}
