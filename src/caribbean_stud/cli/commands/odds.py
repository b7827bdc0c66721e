"""`caribbean-stud odds`"""

from typing import Annotated

import typer

from caribbean_stud.cli.compiling import compiling
from caribbean_stud.cli.options import (
    AnteOption,
    JsonOption,
    MeterOption,
    RulesOption,
    StrategyOption,
    load_rules,
    read,
    read_meter,
)
from caribbean_stud.cli.printing.analysis import (
    analysis_json,
    comparison_json,
    show_analysis,
    show_comparison,
    show_jackpot,
)
from caribbean_stud.cli.printing.console import console, print_json
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.money import format_money, parse_money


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
        others = comparison_json(analyses) if compare else {}
        print_json(asked | analysis_json(analyses[strategy]) | others)
    elif compare:
        show_comparison(analyses, cents)
    else:
        known = f", knowing {dealer_cards} of the dealer's cards" if dealer_cards > 1 else ""
        console.print(f"Strategy {strategy}{known}, at a {format_money(cents)} ante.")
        show_analysis(analyses[strategy], cents)
        show_jackpot(analyses[strategy].jackpot, rules.stake)
