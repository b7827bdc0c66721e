"""`caribbean-stud odds`"""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

import typer

from caribbean_stud.cli.figures import (
    OUTCOME_NAMES,
    AnteOption,
    MeterOption,
    StrategyOption,
    compiling,
    line_json,
    percent,
    read_meter,
    show_table,
)
from caribbean_stud.cli.options import JsonOption, RulesOption, load_rules, read
from caribbean_stud.cli.output import category_name, console, net_text, print_json
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.money import format_money, parse_money

if TYPE_CHECKING:
    from caribbean_stud.odds import Analysis, JackpotOdds
    from caribbean_stud.odds.analysis import Line


def odds(
    strategy: StrategyOption = "optimal",
    compare: Annotated[
        bool, typer.Option("--compare", help="Set all the strategies side by side.")
    ] = False,
    dealer_cards: Annotated[
        int, typer.Option(metavar="N", help="How many of the dealer's cards are known, 1 to 5.")
    ] = 1,
    ante: AnteOption = "10",
    meter: MeterOption = None,
    rules_file: RulesOption = None,
    as_json: JsonOption = False,
) -> None:
    """The exact house edge and jackpot odds, for any house rules."""
    rules, cents = load_rules(rules_file), read("--ante", parse_money, ante)
    on_meter = read_meter(meter)
    if compare and dealer_cards != 1:
        raise RuleError("bad_options", "--compare needs --dealer-cards 1: most strategies use one.")

    from caribbean_stud.odds import STRATEGIES, analyze
    from caribbean_stud.odds.strategies import parse_strategy

    strategy = read("--strategy", parse_strategy, strategy)
    with compiling():
        analyses = {
            name: analyze(
                rules, strategy=name, dealer_cards=dealer_cards, ante=cents, meter=on_meter
            )
            for name in (STRATEGIES if compare else [strategy])
        }
    if as_json:
        asked = {"strategy": strategy, "dealer_cards": dealer_cards, "ante": cents}
        others = {"strategies": {name: _figures(each) for name, each in analyses.items()}}
        print_json(asked | _as_json(analyses[strategy]) | (others if compare else {}))
    elif compare:
        _show_comparison(analyses, cents)
    else:
        known = f", knowing {dealer_cards} of the dealer's cards" if dealer_cards > 1 else ""
        console.print(f"Strategy {strategy}{known}, at a {format_money(cents)} ante.")
        _show(analyses[strategy], cents)
        _show_jackpot(analyses[strategy].jackpot, rules.stake)


def _figures(analysis: Analysis) -> dict[str, object]:
    return {
        "house_edge": float(analysis.house_edge),
        "house_edge_exact": "{}/{}".format(*analysis.house_edge.as_integer_ratio()),
        "element_of_risk": float(analysis.element_of_risk),
        "standard_deviation": analysis.standard_deviation,
        "call_rate": float(analysis.call_rate),
    }


def _as_json(analysis: Analysis) -> dict[str, object]:
    jackpot = analysis.jackpot
    return {
        "deals": analysis.deals,
        **_figures(analysis),
        "outcomes": [line_json(line) for line in analysis.outcomes],
        "jackpot": {
            "meter": jackpot.meter,
            "return": float(jackpot.expected_return),
            "break_even_meter": jackpot.break_even_meter,
            "prizes": [
                {"category": prize.category, "chance": float(prize.chance), "amount": prize.amount}
                for prize in jackpot.prizes
            ],
        },
    }


def _show(analysis: Analysis, ante: int) -> None:
    show_table(
        ("", ""),
        [
            ("House edge", percent(analysis.house_edge)),
            ("Element of risk", percent(analysis.element_of_risk)),
            ("Standard deviation, in antes", f"{analysis.standard_deviation:,.5f}"),
            ("Hands called", percent(analysis.call_rate)),
            ("Average over 100 hands", net_text(_per_hundred(analysis, ante))),
        ],
    )
    rows = [
        (
            _name(line),
            _antes(line.net),
            f"{line.deals:,}",
            percent(line.chance, 6),
            f"{float(line.net * line.chance):+,.6f}",
        )
        for line in analysis.outcomes
    ]
    total = (
        "All",
        "",
        f"{analysis.deals:,}",
        percent(1, 6),
        f"{float(-analysis.house_edge):+,.6f}",
    )
    show_table(("Outcome", "Antes", "Deals", "Chance", "Return"), [*rows, total])


def _show_jackpot(jackpot: JackpotOdds, stake: int) -> None:
    if not jackpot.prizes:
        console.print("\nThese rules have no jackpot prizes.")
        return
    show_table(
        ("Jackpot hand", "Prize", "One in", "Return"),
        (
            (
                category_name(prize.category).capitalize(),
                format_money(prize.amount),
                f"{float(1 / prize.chance):,.1f}" if prize.chance else "never",
                percent(prize.chance * prize.amount / stake, 2),
            )
            for prize in jackpot.prizes
        ),
    )
    console.print(
        f"\nWith {format_money(jackpot.meter)} on the meter, the {format_money(stake)} jackpot bet "
        f"returns {percent(jackpot.expected_return, 2)}."
    )
    if jackpot.break_even_meter is None:
        console.print("No meter makes it break even.")
    elif jackpot.break_even_meter:
        console.print(f"It breaks even at {format_money(jackpot.break_even_meter)}.")
    else:
        console.print("It at least breaks even at any meter.")


def _show_comparison(analyses: Mapping[str, Analysis], ante: int) -> None:
    console.print(f"Every strategy, at a {format_money(ante)} ante.")
    show_table(
        ("Strategy", "House edge", "Element of risk", "Deviation", "Called", "100 hands"),
        (
            (
                name,
                percent(analysis.house_edge),
                percent(analysis.element_of_risk),
                f"{analysis.standard_deviation:,.5f}",
                percent(analysis.call_rate, 2),
                net_text(_per_hundred(analysis, ante)),
            )
            for name, analysis in analyses.items()
        ),
    )


def _name(line: Line) -> str:
    name = OUTCOME_NAMES[line.outcome]
    return f"{name}, {category_name(line.category)}" if line.category else name


def _per_hundred(analysis: Analysis, ante: int) -> int:
    return round(-100 * ante * analysis.house_edge)


def _antes(net: Fraction) -> str:
    if net.denominator > 1:
        return f"{float(net):+,.2f}"
    return f"{net.numerator:+,}" if net else "0"
