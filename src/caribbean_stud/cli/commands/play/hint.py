"""The coach's hint: the best play, what each choice is worth, the chances, and why."""

from fractions import Fraction
from typing import Any

from caribbean_stud.game.reasons import Reason, reason
from caribbean_stud.game.round import SeatView
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Outcome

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
_ENDINGS = {
    Outcome.NO_QUALIFY: "no qualify",
    Outcome.WIN: "win",
    Outcome.PUSH: "push",
    Outcome.LOSE: "lose",
}


def hint(view: SeatView, rules: Rules, meter: int) -> str:
    """Given only the player's view, so that no hidden card can change it."""
    from caribbean_stud.odds import advise  # on first use: it loads Numba

    hand, up, ante = view.hand, view.up_card, view.wager.ante
    swap: dict[str, Any] = {"discarded": view.discarded or (), "drawn": view.drawn or ()}
    advice = advise(
        hand, up, rules=rules, ante=ante, jackpot=view.wager.jackpot, meter=meter, **swap
    )

    def worth(value: Fraction) -> str:
        return rules.money(round(value * ante + advice.forfeited_prize), signed=True)

    call, fold = worth(advice.call_value), rules.money(-ante)
    swaps = ", ".join(f"{card} {worth(value)}" for card, value in advice.swaps.items())
    chances = ", ".join(f"{word} {_percent(advice.chances[end])}" for end, word in _ENDINGS.items())
    why = reason(
        hand, up, advice.decision, ahead=advice.call_value > 0, prize=advice.forfeited_prize
    )
    best = f"swap {advice.swap}" if advice.swap else advice.decision
    lines = (
        f"Hint: {best}. On average a call is worth {call} and a fold {fold}.",
        "" if advice.swap else _WHY[why],
        swaps and f"Swaps: {swaps}.",
        f"If you call: {chances}.",
    )
    return "\n".join(filter(None, lines))


def _percent(chance: Fraction) -> str:
    """What can happen is never shown as 0%."""
    return "<0.1%" if 0 < chance < 0.001 else f"{float(chance):.1%}"
