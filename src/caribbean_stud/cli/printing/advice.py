"""What `advise` found, for people and for programs."""

from collections.abc import Sequence
from fractions import Fraction

from rich.text import Text

from caribbean_stud.cli.printing.console import cards_text, category_name, console, net_text
from caribbean_stud.cli.printing.tables import OUTCOME_NAMES, figure, percent, show_table
from caribbean_stud.game.cards import Card
from caribbean_stud.game.rules import Rules
from caribbean_stud.odds.exact.as_json import exactly
from caribbean_stud.odds.hand import Advice


def advice_json(advice: Advice) -> dict[str, object]:
    return {
        "decision": advice.play,
        "call_value": float(advice.call_value),
        "call_value_exact": exactly(advice.call_value),
        "fold_value": float(advice.fold_value),
        "dealer_hands": advice.dealer_hands,
        "outcomes": dict(advice.outcomes),
        "chances": {outcome: float(chance) for outcome, chance in advice.chances.items()},
        "forfeited_prize": advice.forfeited_prize,
        "suits_matter": advice.other_suits is not None,
        "flush_matters": advice.as_flush is not None,
        "swap": str(advice.swap) if advice.swap else None,
        "swaps": {
            str(card): {"value": float(value), "value_exact": exactly(value)}
            for card, value in advice.swaps.items()
        },
    }


def show_situation(advice: Advice, out: Sequence[Card]) -> None:
    console.print(*_situation(advice))
    if out:
        console.print("Out of the deck:", cards_text(out))


def _situation(advice: Advice) -> list[Text | str]:
    category = f"({category_name(advice.hand.category)})"
    return [cards_text(advice.hand), category, "against", cards_text(advice.up)]


def show_advice(advice: Advice, ante: int, rules: Rules) -> None:
    swaps = [(Text("Swap ") + cards_text([card]), value) for card, value in advice.swaps.items()]
    best = Text("Swap ") + cards_text([advice.swap]) if advice.swap else advice.decision.title()
    console.print(Text.assemble("\n", best, ".", style="bold"))
    for cause, other in (("Suits can", advice.other_suits), ("A flush would", advice.as_flush)):
        if other:
            play = [other.play, cards_text([other.swap])] if other.swap else [other.play]
            console.print(f"{cause} change that:", *play, "with", *_situation(other))
    plays: list[tuple[str | Text, Fraction]] = [
        ("Call", advice.call_value),
        ("Fold", advice.fold_value),
        *swaps,
    ]
    if advice.forfeited_prize:
        prize = rules.money(advice.forfeited_prize)
        console.print(f"Folding would also forfeit a jackpot prize of {prize}.")
    show_table(
        ("On average", "Antes", f"At a {rules.money(ante)} ante"),
        (
            (name, figure(value, 4, signed=True), net_text(round(value * ante), rules))
            for name, value in plays
        ),
    )
    chances = advice.chances
    show_table(
        ("After a call", "Dealer's hands", "Chance"),
        (
            (name, f"{advice.outcomes[outcome]:,}", percent(chances[outcome], 2))
            for outcome, name in OUTCOME_NAMES.items()
            if outcome in chances
        ),
    )
