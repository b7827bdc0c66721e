"""The swap of Oasis Poker: before deciding, one card may be exchanged for a fee."""

from caribbean_stud.game.cards import Card
from caribbean_stud.game.errors import RuleError, require_type
from caribbean_stud.game.hands import Hand


def swapped(hand: Hand, discard: Card, drawn: Card) -> Hand:
    for card in (discard, drawn):
        require_type("A card to swap", card, Card, "a Card, like Card.parse('2d')")
    if discard not in hand.cards:
        raise RuleError("not_held", f"{discard} is not in the hand.")
    return Hand(drawn if card == discard else card for card in hand)
