"""The swap's count, which serves many questions, as steps that leave their results in a cache."""

from caribbean_stud.game.cards import RANKS
from caribbean_stud.game.rules import Rules
from caribbean_stud.study.steps import Step


def swap_steps(rules: Rules, ante: int, *, with_thumb: bool = False) -> list[Step]:
    """None for a game without the swap, which is counted at once."""
    works = [_best_play, *[_rules_of_thumb] * with_thumb] if rules.swap else []
    return [(work, rules, ante, up) for work in works for up in range(len(RANKS))]


def _best_play(rules: Rules, ante: int, up: int) -> None:
    from caribbean_stud.odds.exact import swaps

    swaps.best_counts(swaps.stakes_of(rules, ante), up)


def _rules_of_thumb(rules: Rules, ante: int, up: int) -> None:
    from caribbean_stud.odds.exact import swaps

    swaps.thumb_gains(swaps.stakes_of(rules, ante), up)
