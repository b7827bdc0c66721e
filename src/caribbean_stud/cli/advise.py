"""`caribbean-stud advise`"""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer
from rich.text import Text

from caribbean_stud.cli.figures import (
    OUTCOME_NAMES,
    AnteOption,
    MeterOption,
    compiling,
    percent,
    read_meter,
    show_table,
)
from caribbean_stud.cli.options import JsonOption, RulesOption, load_rules, read
from caribbean_stud.cli.output import cards_text, category_name, console, net_text, print_json
from caribbean_stud.game.cards import parse_cards
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.hands import Hand
from caribbean_stud.game.money import format_money, parse_money

if TYPE_CHECKING:
    from caribbean_stud.odds import Advice


def advise(
    hand: Annotated[list[str], typer.Argument(metavar="HAND", help='Like "As Kd Jh 8c 3s".')],
    up: Annotated[
        list[str], typer.Option(metavar="CARDS", help="The dealer's known cards, usually one.")
    ],
    seen: Annotated[
        list[str] | None, typer.Option(metavar="CARDS", help="Other cards known to be out.")
    ] = None,
    ante: AnteOption = "10",
    jackpot: Annotated[bool, typer.Option("--jackpot", help="The coin was paid.")] = False,
    meter: MeterOption = None,
    rules_file: RulesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Call or fold? The exact value of one hand."""
    rules, cents = load_rules(rules_file), read("--ante", parse_money, ante)
    held = read("The hand", Hand.parse, " ".join(hand))
    shown = read("--up", parse_cards, " ".join(up))
    out = read("--seen", parse_cards, " ".join(seen or []))
    on_meter = read_meter(meter)
    if meter is not None and not jackpot:
        raise RuleError("bad_options", "--meter matters only with --jackpot.")

    from caribbean_stud import odds

    with compiling():
        advice = odds.advise(
            held, shown, out, rules=rules, ante=cents, jackpot=jackpot, meter=on_meter
        )
    if as_json:
        print_json(_as_json(advice))
    else:
        category = f"({category_name(held.category)})"
        console.print(cards_text(held), category, "against", cards_text(shown))
        if out:
            console.print("Out of the deck:", cards_text(out))
        _show(advice, cents)


def _as_json(advice: Advice) -> dict[str, object]:
    return {
        "decision": advice.decision,
        "call_value": float(advice.call_value),
        "call_value_exact": "{}/{}".format(*advice.call_value.as_integer_ratio()),
        "fold_value": float(advice.fold_value),
        "dealer_hands": advice.dealer_hands,
        "outcomes": dict(advice.outcomes),
        "chances": {outcome: float(chance) for outcome, chance in advice.chances.items()},
        "forfeited_prize": advice.forfeited_prize,
    }


def _show(advice: Advice, ante: int) -> None:
    console.print(Text(f"\n{advice.decision.capitalize()}.", "bold"))
    if advice.forfeited_prize:
        prize = format_money(advice.forfeited_prize)
        console.print(f"Folding would also forfeit a jackpot prize of {prize}.")
    show_table(
        ("On average", "Antes", f"At a {format_money(ante)} ante"),
        (
            (name, f"{float(value):+,.4f}", net_text(round(value * ante)))
            for name, value in (("Call", advice.call_value), ("Fold", advice.fold_value))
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
