"""What the pocket edition cannot count for itself, worked out by the engine.

In a table of outcomes, the simulator says which result, hand as dealt and 5+1 hand come together.
The table is then scaled until each of the three comes as often as the exact count says, so that a
short run does not misjudge the rare hands that pay the most.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from caribbean_stud.game.extras import Bonus
from caribbean_stud.game.hands import Category
from caribbean_stud.game.rules import PRESETS, STANDARD, Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.game.strategy import RULES_OF_THUMB
from caribbean_stud.odds.hand.frequencies import FIVE_CARDS, SIX_CARDS
from caribbean_stud.odds.hand.payoffs import OUTCOMES
from caribbean_stud.odds.simulation.results import SWAPPED
from caribbean_stud.odds.strategies import OPTIMAL
from caribbean_stud.pocket.trips import Outcomes
from caribbean_stud.pocket.worked_out import Figures, Game, game_of
from caribbean_stud.study.report import edge
from caribbean_stud.study.steps import Count
from caribbean_stud.study.strategy_card import strategy_card
from caribbean_stud.study.swap_steps import swap_steps
from caribbean_stud.study.trip import SEED

_HANDS = 2**19
_SCALINGS = 30
_TOTAL_WEIGHT = 10**9

_Kind = tuple[int, int, int]


def work_out(house: Rules) -> Count[bytes]:
    """For `WorkedOut`: the figures of these rules and of every preset, as JSON."""
    figures: Figures = {"games": {}, "rules_of_thumb": {}}
    for rules in (*map(Rules.preset, PRESETS), house):
        if game_of(rules) not in figures["games"]:
            figures["games"][game_of(rules)] = yield from _game(rules)
    for name in RULES_OF_THUMB:
        figures["rules_of_thumb"][name] = yield from _outcomes(STANDARD, name)
    return json.dumps(figures, separators=(",", ":")).encode()


def _game(rules: Rules) -> Count[Game]:
    for step, _, ante, up in swap_steps(rules, rules.usual_ante, with_thumb=True):
        step(rules, ante, up)
        yield
    best_play = yield from _outcomes(rules, OPTIMAL)
    yield
    return {"edge": edge(rules), "card": strategy_card(rules), "best_play": best_play}


def _outcomes(rules: Rules, strategy: str) -> Count[Outcomes]:
    from caribbean_stud.odds.simulation.plan import exact_deals, kinds_of_hand

    yield
    ante, with_bonus = rules.usual_ante, replace(rules, bonus=Bonus())
    deals = exact_deals(rules, ante, strategy)
    seen = yield from kinds_of_hand(with_bonus, Wager(ante, bonus=1), strategy, _HANDS, SEED)
    shares = _scaled(seen + _too_rare(seen, deals.by_result), deals.by_result)
    kinds = sorted(shares)
    weights = [round(shares[kind] * _TOTAL_WEIGHT) for kind in kinds]
    return {"deals": deals, "kinds": kinds, "weights": weights}


def _too_rare(seen: Counter[_Kind], by_result: list[int]) -> Counter[_Kind]:
    """One hand for each result that the run missed, which wins no more on the side than it must."""
    missed = {result for result, deals in enumerate(by_result) if deals}
    missed -= {result for result, _, _ in seen}
    as_dealt = {end: end if end < SWAPPED else end % len(OUTCOMES) for end in sorted(missed)}
    return Counter((end, dealt, dealt // len(OUTCOMES)) for end, dealt in as_dealt.items())


def _scaled(seen: Counter[_Kind], by_result: list[int]) -> dict[_Kind, float]:
    """Iterative proportional fitting."""
    fives, sixes = ([sets[category] for category in Category] for sets in (FIVE_CARDS, SIX_CARDS))
    shares: Sequence[float] = list(seen.values())
    for _ in range(_SCALINGS):
        shares = _fitted(shares, [six for _, _, six in seen], sixes)
        shares = _fitted(shares, [dealt // len(OUTCOMES) for _, dealt, _ in seen], fives)
        shares = _fitted(shares, [result for result, _, _ in seen], by_result)
    return dict(zip(seen, shares, strict=True))


def _fitted(shares: Sequence[float], groups: list[int], exact: list[int]) -> list[float]:
    """The shares, scaled so that each group has its exact part of the whole."""
    sums, total = defaultdict[int, float](float), sum(exact)
    for share, group in zip(shares, groups, strict=True):
        sums[group] += share
    return [
        share / sums[group] * exact[group] / total
        for share, group in zip(shares, groups, strict=True)
    ]
