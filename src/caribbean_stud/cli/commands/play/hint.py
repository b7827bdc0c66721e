"""The coach's advice in words: the best play, what each choice is worth, the chances, and why."""

from typing import cast

from caribbean_stud.game.reasons import Reason
from caribbean_stud.game.rules import Rules
from caribbean_stud.study.coach import Advice

_WHY: dict[Reason, str] = {
    "prize": "Folding would give up a jackpot prize.",
    "ahead": "This hand wins money in the long run.",
    "loses_less": "This hand does not win in the long run, but folding loses more.",
    "holds_up_card": "You hold the up card's rank, so the dealer is less likely to pair it.",
    "queen_or_jack": "Against an ace or king, your queen or jack beats many other ace-kings.",
    "high_kickers": "You hold a queen, and your fourth card is above the up card.",
    "weak_ace_king": "This ace-king beats too few of the hands that qualify.",
    "below_ace_king": "Below ace-king, you lose to every dealer who qualifies.",
    "exception_call": "The rules of thumb say fold, but the exact count says call.",
    "exception_fold": "The rules of thumb say call, but the exact count says fold.",
}


def hint(advice: Advice, rules: Rules) -> str:
    def worth(value: float) -> str:
        return rules.money(round(value + advice["forfeited_prize"]), signed=True)

    call, fold = worth(advice["call_value"]), rules.money(round(advice["fold_value"]))
    swaps = ", ".join(f"{each['card']} {worth(each['value'])}" for each in advice["swaps"])
    ends = cast(dict[str, float], advice["chances"])
    chances = ", ".join(f"{end.replace('_', ' ')} {_percent(of)}" for end, of in ends.items())
    best = f"swap {advice['swap']}" if advice["swap"] else advice["decision"]
    lines = (
        f"Hint: {best}. On average a call is worth {call} and a fold {fold}.",
        "" if advice["swap"] else _WHY[advice["reason"]],
        swaps and f"Swaps: {swaps}.",
        f"If you call: {chances}.",
    )
    return "\n".join(filter(None, lines))


def _percent(chance: float) -> str:
    """What can happen is never shown as 0%."""
    return "<0.1%" if 0 < chance < 0.001 else f"{chance:.1%}"
