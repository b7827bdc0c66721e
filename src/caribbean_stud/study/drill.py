"""Hands to practise on.

Every pair of a hand and an up card is of exactly one kind, and a kind is dealt fairly within
itself. So a page may ask for some kinds more than others and still weigh its answers truly.
"""

from enum import auto
from random import Random
from typing import TypedDict

from caribbean_stud.casino.views.shapes import PostedRules, post_rules
from caribbean_stud.game import strategy
from caribbean_stud.game.cards import ACE, DECK, KING, QUEEN, Card, names
from caribbean_stud.game.draws import Draw, draw_of
from caribbean_stud.game.enums import TextEnum
from caribbean_stud.game.hands import HAND_SIZE, Category, Hand, Ranks
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.study.coach import Advice, weigh

_HIGHEST_SMALL_PAIR = 6


class Kind(TextEnum):
    """Ace-king by the rule that calls it, then by why none does; then other hands; then draws."""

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
    FLUSH_DRAW = auto()
    OPEN_STRAIGHT_DRAW = auto()
    INSIDE_STRAIGHT_DRAW = auto()
    PAIR_WITH_A_DRAW = auto()


_BY_RULE = {1: Kind.FIRST_RULE, 2: Kind.SECOND_RULE, 3: Kind.THIRD_RULE}
_BY_DRAW = {
    Draw.STRAIGHT_FLUSH: Kind.FLUSH_DRAW,
    Draw.FLUSH: Kind.FLUSH_DRAW,
    Draw.OPEN_STRAIGHT: Kind.OPEN_STRAIGHT_DRAW,
    Draw.INSIDE_STRAIGHT: Kind.INSIDE_STRAIGHT_DRAW,
}
_DRAWS = {*_BY_DRAW.values(), Kind.PAIR_WITH_A_DRAW}


class Question(TypedDict):
    rules: PostedRules
    cards: list[str]
    category: Category
    up: str
    ante: int
    call: int
    fee: int
    """Of a swap."""
    advice: Advice


def kind_of(hand: Ranks, up: int, draw: Draw = Draw.NOTHING) -> Kind:
    """A `draw` counts only where it can be swapped for."""
    if draw in _BY_DRAW and hand.category <= Category.PAIR:
        return Kind.PAIR_WITH_A_DRAW if hand.category is Category.PAIR else _BY_DRAW[draw]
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


def deal(kind: Kind, random: Random, swap: bool = False) -> tuple[Hand, Card]:
    """Deal honestly until the kind comes, which for the rarest takes a few hundred deals."""
    while True:
        up, *cards = random.sample(DECK, HAND_SIZE + 1)
        hand = Hand(cards)
        draw = draw_of(hand)[0] if swap or kind in _DRAWS else Draw.NOTHING
        if kind_of(hand.ranks, up.rank, draw) is kind:
            return hand, up


def question(kind: Kind, seed: int, rules: Rules) -> Question:
    hand, up = deal(kind, Random(seed), rules.swap is not None)
    wager = Wager(rules.usual_ante)
    return {
        "rules": post_rules(rules),
        "cards": names(hand),
        "category": hand.category,
        "up": str(up),
        "ante": wager.ante,
        "call": wager.call,
        "fee": wager.fee(rules),
        "advice": weigh(hand, up, wager, rules),
    }
