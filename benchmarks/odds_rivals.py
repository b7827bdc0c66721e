"""The plain ways to get what `caribbean_stud.odds` gives, each written to be quick."""

import random
from itertools import combinations

import eval7
import numba
import numpy as np
from phevaluator import evaluate_cards

from caribbean_stud.game.cards import names
from caribbean_stud.game.settlement import WEAKEST_QUALIFIER
from caribbean_stud.odds.ladder import RANK_KEYS, ladder

FIELD = 21
"""The bits for each of three counts in one integer: not qualifying, beaten and tied."""


def count_by_up_card(hand: list[int]) -> dict[int, tuple[int, int, int]]:
    """Meet each of the 1,533,939 dealer hands once, and credit it to each of its five cards."""
    rungs, rest = ladder(), np.setdiff1d(range(52), hand)
    suited = len({card % 4 for card in hand}) == 1
    player = rungs.levels[int(suited), RANK_KEYS[np.array(hand) // 4].sum()]
    level = np.arange(len(rungs.hands))
    fields = np.select(
        [level < rungs.first_qualifier, level < player, level == player], [0, 1, 2], 3
    )
    worth = np.where(fields < 3, 1 << FIELD * fields, 0)
    packed = _enumerate(
        RANK_KEYS[rest // 4].astype(np.uint32),
        (1 << rest % 4).astype(np.uint8),
        rungs.levels,
        worth,
    )
    return {
        card: tuple(counts >> FIELD * field & 2**FIELD - 1 for field in range(3))
        for card, counts in zip(rest.tolist(), packed.tolist(), strict=True)
    }


@numba.njit
def _enumerate(keys, suits, levels, worth):
    counts = np.zeros(47, np.int64)
    for a in range(47):
        for b in range(a):
            for c in range(b):
                for d in range(c):
                    key = keys[a] + keys[b] + keys[c] + keys[d]
                    suit, total = suits[a] & suits[b] & suits[c] & suits[d], 0
                    for e in range(d):
                        found = worth[levels[np.uint8(suit == suits[e]), key + keys[e]]]
                        counts[e] += found
                        total += found
                    counts[a] += total
                    counts[b] += total
                    counts[c] += total
                    counts[d] += total
    return counts


def deal_with_eval7(rounds: int) -> int:
    """Only deal and compare. Deciding and paying would make it slower still."""
    deck, sample, evaluate, wins = eval7.Deck().cards, random.sample, eval7.evaluate, 0
    for _ in range(rounds):
        cards = sample(deck, 10)
        wins += evaluate(cards[:5]) > evaluate(cards[5:])
    return wins


def count_with_phevaluator(hand: list[int], up: int) -> tuple[int, int, int]:
    """The dealer hands that do not qualify, are beaten and tie. In phevaluator, lower is better."""
    player, weakest = evaluate_cards(*hand), evaluate_cards(*names(WEAKEST_QUALIFIER))
    unqualified = beaten = tied = 0
    for a, b, c, d in combinations(set(range(52)) - {*hand, up}, 4):
        dealer = evaluate_cards(up, a, b, c, d)
        if dealer > weakest:
            unqualified += 1
        elif dealer > player:
            beaten += 1
        elif dealer == player:
            tied += 1
    return unqualified, beaten, tied
