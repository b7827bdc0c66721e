"""Best play under the rules in force, as a card to print."""

from itertools import combinations

from caribbean_stud.casino.views import Described
from caribbean_stud.game import strategy
from caribbean_stud.game.cards import RANK_LETTERS, RANKS, SUITS, Card
from caribbean_stud.game.hands import HAND_SIZE, Ranks
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Decision
from caribbean_stud.web.study.drill import Kind, frequencies
from caribbean_stud.web.study.guide import teaching_wager


class ChartRow(Described):
    hand: str
    """Its ranks, like "AKQT9". Up cards are ranks too; against any not named here, fold."""
    calls: list[str]
    """The up cards to call against, whatever the suits."""
    by_suit: dict[str, int]
    """Where suits matter: holding this many cards of the up card's suit always makes it a call."""
    exceptions: list[str]
    """The up cards against which the three rules are wrong, whatever the suits."""


class StrategyCard(Described):
    ante: int
    """What all this is computed for, which matters only under a cap."""
    house_edge: float
    """With best play."""
    three_rules_edge: float
    calls_every_pair: bool
    """Whether best play calls every pair or better. It never calls below ace-king."""
    chart: list[ChartRow]
    """The unpaired ace-king hands, strongest first."""
    frequencies: dict[Kind, float]
    """How often each kind of drill hand comes at a real table. They add up to 1."""


def strategy_card(rules: Rules) -> StrategyCard:
    from caribbean_stud.odds import analyze
    from caribbean_stud.odds.chart import ace_king_chart

    ante = teaching_wager(rules).ante
    best, chart = analyze(rules, ante=ante), ace_king_chart(rules, ante)

    def row(hand: Ranks) -> ChartRow:
        plays = {up: cell.decision for up, cell in chart[hand].items()}
        return {
            "hand": "".join(RANK_LETTERS[rank] for rank in hand),
            "calls": [RANK_LETTERS[up] for up in RANKS if plays[up] is Decision.CALL],
            "by_suit": {
                RANK_LETTERS[up]: _suited_to_call(hand, up, rules, ante)
                for up in RANKS
                if plays[up] is None
            },
            "exceptions": [
                RANK_LETTERS[up]
                for up in RANKS
                if plays[up] and (plays[up] is Decision.CALL) != strategy.three_rules(hand, up)
            ],
        }

    # Best play calls all pairs if its calls are theirs and the chart's, with none missing.
    cells = [cell for against in chart.values() for cell in against.values()]
    pairs, ace_kings = (analyze(rules, strategy=name).call_rate for name in ("pair", "ace-king"))
    charted = (ace_kings - pairs) * sum(c.calls for c in cells) / sum(c.situations for c in cells)
    return {
        "ante": ante,
        "house_edge": float(best.house_edge),
        "three_rules_edge": float(analyze(rules, strategy="three-rules", ante=ante).house_edge),
        "calls_every_pair": best.call_rate == pairs + charted,
        "chart": [row(hand) for hand in chart],
        "frequencies": frequencies(),
    }


def _suited_to_call(hand: Ranks, up: int, rules: Rules, ante: int) -> int:
    """One more than the most cards of the up card's suit that a hand can hold and still fold.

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
    return 1 + max(
        count for count in range(HAND_SIZE) if any(map(folds, combinations(free, count)))
    )
