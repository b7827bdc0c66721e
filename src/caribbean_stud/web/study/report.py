"""The exact odds of one set of rules, as /odds shows them."""

from caribbean_stud.casino.views.shapes import Described, PostedRules, post_rules
from caribbean_stud.game.hands import Category
from caribbean_stud.game.money import Share
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Outcome


class OutcomeLine(Described):
    outcome: Outcome
    category: Category | None
    """Of a win."""
    net: float
    """In antes."""
    deals: int
    chance: float


class PrizeLine(Described):
    category: Category
    chance: float
    amount: int


class JackpotReport(Described):
    """For a lone player. A return is the part of the coin that comes back: 1 is a fair bet."""

    expected_return: float
    fixed_return: float
    """The return at any meter is `fixed_return + return_per_cent × meter`."""
    return_per_cent: float
    break_even_meter: int | None
    """0 if the fixed prizes are enough, and null if no meter is."""
    hit_chance: float
    prizes: list[PrizeLine]


class Report(Described):
    """With best play. Edges are ratios of the ante, negative where the player is ahead."""

    rules: PostedRules
    ante: int
    meter: int
    deals: int
    house_edge: float
    house_edge_exact: str
    element_of_risk: float
    standard_deviation: float
    call_rate: float
    outcomes: list[OutcomeLine]
    strategies: dict[str, float]
    """The house edge against each."""
    jackpot: JackpotReport


def report(rules: Rules, ante: int, meter: int) -> Report:
    from caribbean_stud.odds import analyze
    from caribbean_stud.odds.strategies import STRATEGIES

    best = analyze(rules, ante=ante, meter=meter)
    jackpot = best.jackpot
    posted = [(prize.chance, rules.prizes[prize.category]) for prize in jackpot.prizes]
    fixed = sum(chance * prize for chance, prize in posted if not isinstance(prize, Share))
    shares = sum(chance * prize.of_meter for chance, prize in posted if isinstance(prize, Share))
    return {
        "rules": post_rules(rules),
        "ante": ante,
        "meter": meter,
        "deals": best.deals,
        "house_edge": float(best.house_edge),
        "house_edge_exact": str(best.house_edge),
        "element_of_risk": float(best.element_of_risk),
        "standard_deviation": best.standard_deviation,
        "call_rate": float(best.call_rate),
        "outcomes": [
            {
                "outcome": line.outcome,
                "category": line.category,
                "net": float(line.net),
                "deals": line.deals,
                "chance": float(line.chance),
            }
            for line in best.outcomes
        ],
        "strategies": {
            name: float(analyze(rules, strategy=name, ante=ante).house_edge) for name in STRATEGIES
        },
        "jackpot": {
            "expected_return": float(jackpot.expected_return),
            "fixed_return": float(fixed / rules.stake),
            "return_per_cent": float(shares / rules.stake),
            "break_even_meter": jackpot.break_even_meter,
            "hit_chance": float(jackpot.hit_chance),
            "prizes": [
                {"category": prize.category, "chance": float(prize.chance), "amount": prize.amount}
                for prize in jackpot.prizes
            ],
        },
    }
