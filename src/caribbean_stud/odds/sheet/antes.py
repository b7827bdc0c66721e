"""The antes at which a sheet prices a cap."""

from caribbean_stud.game.rules import CALL_ANTES, Rules

_ROUND = sorted(figure * 10**power // 10 for figure in (10, 25, 50) for power in range(1, 16))
_MOST_BETWEEN = 6


def capped_antes(rules: Rules) -> list[int]:
    """From the last that the cap leaves alone to the largest. None if it never cuts a win."""
    most = CALL_ANTES * max(rules.pays.values())
    if rules.max_payout is None or most * rules.max_ante <= rules.max_payout:
        return []
    first = max(rules.min_ante, rules.max_payout // most // rules.ante_step * rules.ante_step)
    between = [n for n in _ROUND if first < n < rules.max_ante and n % rules.ante_step == 0]
    # With the swap, each ante is a long count.
    while len(between) > (1 if rules.swap else _MOST_BETWEEN):
        between = between[1::2]
    return sorted({first, *between, rules.max_ante})
