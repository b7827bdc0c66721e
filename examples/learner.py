"""Learn the game from play alone, then be scored exactly: python examples/learner.py [HANDS]"""

import sys
from collections import Counter
from random import Random

from caribbean_stud import Card, Category, Decision, Hand, settle
from caribbean_stud.odds import analyze

DECK = [Card(rank, suit) for rank in range(2, 15) for suit in "cdhs"]
LETTERS = dict(enumerate("23456789TJQKA", start=2))
ANTE = 1000


def situation(ranks, up: int) -> tuple:
    """All that it notices. More detail could be played better, but takes longer to learn."""
    if ranks.category > Category.HIGH_CARD:
        return (ranks.category,)
    return ranks[:2], up in ranks


# It calls every hand, and notes how much better than a fold that turned out.
random, gained = Random(1), Counter()
for _ in range(int(sys.argv[1]) if len(sys.argv) > 1 else 300_000):
    cards = random.sample(DECK, 10)
    hand, dealer, up = Hand(cards[:5]), Hand(cards[5:]), cards[-1]
    gained[situation(hand.ranks, up.rank)] += settle(hand, dealer, ANTE, Decision.CALL).net + ANTE


def learned(ranks, up: int) -> str:
    return "call" if gained[situation(ranks, up)] >= 0 else "fold"


score = analyze(strategy=learned)
print(
    f"House edge {float(score.house_edge):.3%}, of which mistakes {float(score.mistakes.cost):.3%}."
)
for mistake in score.mistakes.worst[:5]:
    ranks, up = "".join(LETTERS[rank] for rank in mistake.ranks), LETTERS[mistake.up]
    print(f"{ranks} against {up}: it {mistake.play}s, which costs {float(mistake.cost):.5%}.")
