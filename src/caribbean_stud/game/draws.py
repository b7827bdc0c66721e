"""Hands that are one card short, and which card to swap."""

from collections.abc import Sequence
from enum import auto
from functools import cache

from caribbean_stud.game.cards import RANKS, Card
from caribbean_stud.game.enums import TextEnum
from caribbean_stud.game.hands import HAND_SIZE, Category, Hand, Ranks, rate


class Draw(TextEnum):
    """What four of the five cards could become, best first."""

    STRAIGHT_FLUSH = auto()
    FLUSH = auto()
    OPEN_STRAIGHT = auto()
    """Either of two ranks completes it."""
    INSIDE_STRAIGHT = auto()
    NOTHING = auto()


class Holding(TextEnum):
    """What the five cards already are, against the up card."""

    NO_PAIR = auto()
    HIGH_CARDS = auto()
    """No pair, but at least four cards above the up card."""
    LOW_PAIR = auto()
    """Below the up card."""
    HIGH_PAIR = auto()
    TWO_PAIR_OR_TRIPS = auto()


def holding(hand: Ranks, up: int) -> Holding | None:
    """None for a straight or better, which no rule of thumb breaks."""
    if hand.category is Category.PAIR:
        return Holding.LOW_PAIR if hand[0] < up else Holding.HIGH_PAIR
    if hand.category is Category.HIGH_CARD:
        return Holding.HIGH_CARDS if hand[3] > up else Holding.NO_PAIR
    return Holding.TWO_PAIR_OR_TRIPS if hand.category < Category.STRAIGHT else None


def draw_of(hand: Hand) -> tuple[Draw, Card]:
    """A hand's best draw, and the card to give up for it."""
    cards = sorted(hand)
    suits = [card.suit for card in cards]
    flush_draw = HAND_SIZE - 1 in map(suits.count, suits)
    odd = min(range(HAND_SIZE), key=lambda at: suits.count(suits[at])) if flush_draw else None
    draw, place = best_draw([card.rank for card in cards], odd)
    return draw, cards[place]


def draw_after(hand: Hand, discard: Card) -> Draw:
    """What the other four cards play for."""
    kept = sorted(card for card in hand if card != discard)
    outs = _outs(tuple(card.rank for card in kept))
    return _draw(outs, suited=len({card.suit for card in kept}) == 1)


def best_draw(ascending: Sequence[int], odd: int | None) -> tuple[Draw, int]:
    """The same by places. `odd` is that of the one card outside the others' suit, if there is one.

    Of two equal draws the higher is kept. With none, the lowest unpaired card goes.
    """
    outs = [_outs((*ascending[:at], *ascending[at + 1 :])) for at in range(HAND_SIZE)]
    if odd is not None:
        return _draw(outs[odd], suited=True), odd
    if most := max(outs):
        return _draw(most, suited=False), outs.index(most)
    return Draw.NOTHING, min(range(HAND_SIZE), key=lambda at: ascending.count(ascending[at]))


def _draw(outs: int, *, suited: bool) -> Draw:
    if suited:
        return Draw.STRAIGHT_FLUSH if outs else Draw.FLUSH
    return (Draw.NOTHING, Draw.INSIDE_STRAIGHT, Draw.OPEN_STRAIGHT)[outs]


@cache
def _outs(four: tuple[int, ...]) -> int:
    """How many ranks make these a straight."""
    fives = (tuple(sorted((*four, rank), reverse=True)) for rank in RANKS if rank not in four)
    return sum(rate(five, False).category is Category.STRAIGHT for five in fives)
