"""The 5+1 bonus: a bet on the best five of the cards first dealt and the dealer's up card."""

from itertools import combinations

from caribbean_stud.game.cards import Card
from caribbean_stud.game.hands import HAND_SIZE, Category, Hand


def best_of_six(dealt: Hand, up: Card) -> Category:
    return max(Hand(five).category for five in combinations((*dealt, up), HAND_SIZE))
