"""What each outcome pays."""

from caribbean_stud.game.hands import Category
from caribbean_stud.game.integers import plain
from caribbean_stud.game.money import require_money
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Decision, Outcome, Wager, claims_jackpot, winnings

OUTCOMES = (Outcome.WIN, Outcome.PUSH, Outcome.NO_QUALIFY, Outcome.LOSE, Outcome.FOLD)
WIN, PUSH, NO_QUALIFY, LOSE, FOLD = range(len(OUTCOMES))
"""The columns of every table of counts."""


def checked_meter(rules: Rules, meter: int | None) -> int:
    """The meter, which defaults to its seed."""
    if meter is None:
        return rules.seed
    require_money("The meter", meter := plain(meter), rules.currency)
    return meter


def net(outcome: Outcome, category: Category, ante: int, rules: Rules) -> int:
    return sum(winnings(outcome, category, ante, rules))


def claims(outcome: Outcome, rules: Rules) -> bool:
    """Whether a hand that paid the coin, and ended so, is checked for a prize."""
    decision = Decision.FOLD if outcome is Outcome.FOLD else Decision.CALL
    return claims_jackpot(Wager(rules.min_ante, jackpot=True), decision, rules)
