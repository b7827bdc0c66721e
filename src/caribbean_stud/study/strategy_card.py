"""Best play under the rules in force, as a card to print."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import TypedDict

from caribbean_stud.casino.views.shapes import PostedRules, post_rules
from caribbean_stud.game import strategy
from caribbean_stud.game.cards import RANK_LETTERS, RANKS, SUITS, Card
from caribbean_stud.game.draws import Draw, Holding
from caribbean_stud.game.hands import HAND_SIZE, Category, Ranks
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Decision
from caribbean_stud.study.drill import Kind, kind_of


class ChartRow(TypedDict):
    hand: str
    """Its ranks, like "AKQT9". Up cards are ranks too; against any not named here, fold."""
    calls: list[str]
    """The up cards to call against, whatever the suits."""
    by_suit: dict[str, int]
    """Where suits matter: holding this many cards of the up card's suit always makes it a call."""
    also_calls: dict[str, list[str]]
    """Where fewer can be enough: the ranks held in that suit, like "AK", that also call."""
    exceptions: list[str]
    """The up cards against which the three rules are wrong, whatever the suits."""


class SwapRule(TypedDict):
    draw: Draw
    holding: Holding
    swap: bool


class SwapCard(TypedDict):
    rules: list[SwapRule]
    """For each kind of hand below a straight: whether swapping it pays on average."""
    house_edge: float
    """By those, and then the three rules."""
    cost: float
    """How much more that is than with best play."""
    cost_exact: str


class StrategyCard(TypedDict):
    rules: PostedRules
    ante: int
    """What all this is computed for, which matters only under a cap."""
    house_edge: float
    """With best play."""
    three_rules_edge: float
    """Never swapping."""
    swap: SwapCard | None
    calls_every_pair: bool
    """Whether best play calls every pair or better. It never calls below ace-king."""
    lowest_sure_pair: str
    """The rank of the lowest pair that is always called, as every stronger hand is."""
    chart: list[ChartRow]
    """The unpaired ace-king hands, strongest first, for a player who keeps them."""
    frequencies: dict[Kind, float]
    """How often each kind of drill hand comes at a real table. They add up to 1."""


def strategy_card(rules: Rules) -> StrategyCard:
    from caribbean_stud.odds import analyze
    from caribbean_stud.odds.exact.chart import ace_king_chart, strongest_fold

    ante, plain = rules.usual_ante, replace(rules, swap=None)
    three_rules = analyze(rules, strategy="three-rules", ante=ante).house_edge
    best, chart = analyze(rules, ante=ante), ace_king_chart(rules, ante)

    def row(hand: Ranks) -> ChartRow:
        plays = {up: cell.decision for up, cell in chart[hand].items()}
        suited = {
            RANK_LETTERS[up]: _by_suit(hand, up, plain, ante) for up in RANKS if plays[up] is None
        }
        return {
            "hand": _letters(hand),
            "calls": [RANK_LETTERS[up] for up in RANKS if plays[up] is Decision.CALL],
            "by_suit": {up: enough for up, (enough, _) in suited.items()},
            "also_calls": {up: fewer for up, (_, fewer) in suited.items() if fewer},
            "exceptions": [
                RANK_LETTERS[up]
                for up in RANKS
                if plays[up] and (plays[up] is Decision.CALL) != strategy.three_rules(hand, up)
            ],
        }

    folded = strongest_fold(rules, ante)
    folds_a_pair = folded.category is Category.PAIR
    return {
        "rules": post_rules(rules),
        "ante": ante,
        "house_edge": float(best.house_edge),
        "three_rules_edge": float(three_rules),
        "swap": _swap_card(rules, three_rules, best.house_edge) if rules.swap else None,
        "calls_every_pair": not folds_a_pair,
        "lowest_sure_pair": RANK_LETTERS[folded[0] + 1 if folds_a_pair else RANKS[0]],
        "chart": [row(hand) for hand in chart],
        "frequencies": frequencies(rules.swap is not None),
    }


@cache
def frequencies(swap: bool = False) -> dict[Kind, float]:
    """How often each kind comes at a real table."""
    from caribbean_stud.odds.exact.chart import hand_counts
    from caribbean_stud.odds.exact.swaps import draw_counts

    hands = draw_counts() if swap else [(hand, Draw.NOTHING, n) for hand, n in hand_counts()]
    counts: Counter[Kind] = Counter()
    for hand, draw, count in hands:
        for up in RANKS:
            counts[kind_of(hand, up, draw)] += count * (len(SUITS) - hand.count(up))
    return {kind: counts[kind] / counts.total() for kind in Kind if counts[kind]}


def _swap_card(rules: Rules, never_swapping: Fraction, best: Fraction) -> SwapCard:
    from caribbean_stud.odds.exact.swaps import UP_RANKS, stakes_of, thumb_gains

    gains = defaultdict[tuple[Draw, Holding], Fraction](Fraction)
    for up in UP_RANKS:
        for kind, gain in thumb_gains(stakes_of(rules, rules.usual_ante), up).items():
            gains[kind] += gain
    edge = never_swapping - sum(gain for gain in gains.values() if gain > 0)
    return {
        "rules": [
            {"draw": draw, "holding": held, "swap": gain > 0}
            for (draw, held), gain in gains.items()
        ],
        "house_edge": float(edge),
        "cost": float(edge - best),
        "cost_exact": str(edge - best),
    }


def _letters(ranks: Iterable[int]) -> str:
    return "".join(RANK_LETTERS[rank] for rank in ranks)


def _by_suit(hand: Ranks, up: int, rules: Rules, ante: int) -> tuple[int, list[str]]:
    """How many cards of the up card's suit always make a call, and which fewer do so too.

    No other suit matters, since a dealer's flush can only be in that one.
    """
    from caribbean_stud.odds import advise

    def folds(suited: tuple[int, ...]) -> bool:
        cards = [
            Card(rank, SUITS[0] if rank in suited else SUITS[1 + place % 2])
            for place, rank in enumerate(hand)
        ]
        return advise(cards, Card(up, SUITS[0]), rules=rules, ante=ante).decision is Decision.FOLD

    free = [rank for rank in hand if rank != up]
    holdings = [held for count in range(HAND_SIZE) for held in combinations(free, count)]
    folded = set(filter(folds, holdings))
    enough = 1 + max(map(len, folded))
    return enough, [
        _letters(held) for held in holdings if len(held) < enough and held not in folded
    ]
