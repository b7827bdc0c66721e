"""Hands to practise on.

Every pair of a hand and an up card is of exactly one kind, and a kind is dealt fairly within
itself. So a page may ask for some kinds more than others and still weigh its answers truly.
"""

from collections import Counter
from enum import auto
from functools import cache
from random import Random

from caribbean_stud.casino.views.shapes import Described
from caribbean_stud.game import strategy
from caribbean_stud.game.cards import ACE, DECK, KING, QUEEN, RANKS, SUITS, Card, names
from caribbean_stud.game.enums import TextEnum
from caribbean_stud.game.hands import HAND_SIZE, Category, Hand, Ranks
from caribbean_stud.game.rules import Rules
from caribbean_stud.web.study.coach import Advice, weigh
from caribbean_stud.web.study.guide import teaching_wager

_HIGHEST_SMALL_PAIR = 6


class Kind(TextEnum):
    """Ace-king by the rule that calls it, then by why none does; then all other hands."""

    FIRST_RULE = auto()
    SECOND_RULE = auto()
    THIRD_RULE = auto()
    NO_MATCH = auto()
    NO_QUEEN_OR_JACK = auto()
    LOW_FOURTH_CARD = auto()
    SMALL_PAIR = auto()
    ACE_QUEEN = auto()
    STRONG = auto()
    WEAK = auto()


_BY_RULE = {1: Kind.FIRST_RULE, 2: Kind.SECOND_RULE, 3: Kind.THIRD_RULE}


class Question(Described):
    cards: list[str]
    category: Category
    up: str
    ante: int
    call: int
    advice: Advice


def kind_of(hand: Ranks, up: int) -> Kind:
    if strategy.pair(hand, up):
        small = hand.category is Category.PAIR and hand[0] <= _HIGHEST_SMALL_PAIR
        return Kind.SMALL_PAIR if small else Kind.STRONG
    if not strategy.ace_king(hand, up):
        return Kind.ACE_QUEEN if hand[:2] == (ACE, QUEEN) else Kind.WEAK
    if rule := strategy.ace_king_rule(hand, up):
        return _BY_RULE[rule]
    if up >= KING:
        return Kind.NO_QUEEN_OR_JACK
    return Kind.LOW_FOURTH_CARD if QUEEN in hand else Kind.NO_MATCH


@cache
def frequencies() -> dict[Kind, float]:
    """How often each kind comes at a real table."""
    from caribbean_stud.odds.exact.chart import hand_counts

    counts: Counter[Kind] = Counter()
    for hand, count in hand_counts():
        for up in RANKS:
            counts[kind_of(hand, up)] += count * (len(SUITS) - hand.count(up))
    return {kind: counts[kind] / counts.total() for kind in Kind}


def deal(kind: Kind, random: Random) -> tuple[Hand, Card]:
    """Deal honestly until the kind comes, which for the rarest takes a few hundred deals."""
    while True:
        up, *cards = random.sample(DECK, HAND_SIZE + 1)
        hand = Hand(cards)
        if kind_of(hand.ranks, up.rank) is kind:
            return hand, up


def question(kind: Kind, seed: int, rules: Rules) -> Question:
    hand, up = deal(kind, Random(seed))
    wager = teaching_wager(rules)
    return {
        "cards": names(hand),
        "category": hand.category,
        "up": str(up),
        "ante": wager.ante,
        "call": wager.call,
        "advice": weigh(hand, up, wager, rules),
    }
