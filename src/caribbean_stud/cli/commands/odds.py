"""`caribbean-stud odds`"""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from caribbean_stud.cli.compiling import with_progress
from caribbean_stud.cli.options import (
    AnteOption,
    JsonOption,
    MeterOption,
    RulesOption,
    StrategyOption,
    load_rules,
    read,
    read_ante,
    read_meter,
    write_file,
)
from caribbean_stud.cli.printing.analysis import (
    analysis_json,
    comparison_json,
    mistakes_json,
    show_analysis,
    show_bonus,
    show_comparison,
    show_jackpot,
    show_long_run,
    show_mistakes,
)
from caribbean_stud.cli.printing.caveats import show_caveats
from caribbean_stud.cli.printing.console import console, notices, print_json
from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.rules import Rules
from caribbean_stud.odds.hand.traffic import Traffic

if TYPE_CHECKING:
    from caribbean_stud.odds import Analysis


def odds(
    strategy: StrategyOption = "optimal",
    compare: Annotated[
        bool, typer.Option("--compare", help="Set all the strategies side by side.")
    ] = False,
    mistakes: Annotated[
        bool, typer.Option("--mistakes", help="List the strategy's costliest mistakes.")
    ] = False,
    dealer_cards: Annotated[
        int, typer.Option(metavar="N", help="How many of the dealer's cards are known, 1 to 5.")
    ] = 1,
    ante: AnteOption = None,
    meter: MeterOption = None,
    rules_file: RulesOption = None,
    sheet: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a par sheet, as .csv or .html.")
    ] = None,
    language: Annotated[Literal["en", "ko"], typer.Option(help="The par sheet's.")] = "en",
    players: Annotated[
        str, typer.Option(metavar="N", help="Seats in play; by default 4.", show_default=False)
    ] = "",
    rounds: Annotated[
        str, typer.Option(metavar="N", help="Rounds an hour; by default 50.", show_default=False)
    ] = "",
    hours: Annotated[
        str, typer.Option(metavar="N", help="Hours a day; by default 24.", show_default=False)
    ] = "",
    coins: Annotated[
        str,
        typer.Option(
            metavar="PERCENT", help="Hands that pay the coin; by default 50%.", show_default=False
        ),
    ] = "",
    as_json: JsonOption = False,
) -> None:
    """The exact house edge and the side bets' odds, for any house rules."""
    rules = load_rules(rules_file)
    amount, on_meter = read_ante(ante, rules), read_meter(meter, rules)
    traffic = _read_traffic(players=players, rounds=rounds, hours=hours, coins=coins)
    if compare and dealer_cards != 1:
        raise RuleError("bad_options", "--compare needs --dealer-cards 1: most strategies use one.")
    if compare and mistakes:
        raise RuleError("bad_options", "--mistakes is for one --strategy, so leave out --compare.")
    if sheet and sheet.suffix.lower() not in (".csv", ".html"):
        raise RuleError("bad_options", f"--sheet must end in .csv or .html: {quoted(sheet.name)}.")

    from caribbean_stud.odds import STRATEGIES, analyze
    from caribbean_stud.odds.strategies import parse_strategy

    strategy = read("--strategy", parse_strategy, strategy)
    with with_progress("Counting", 1) as progress:
        analyses = {
            name: analyze(
                rules,
                strategy=name,
                dealer_cards=dealer_cards,
                ante=amount,
                meter=on_meter,
                progress=progress,
            )
            for name in (STRATEGIES if compare else [strategy])
        }
    if sheet:
        from caribbean_stud.odds.sheet import antes, figures, files

        by_ante, capped = {}, antes.capped_antes(rules)
        with with_progress("Counting each ante", len(capped)) as progress:
            for done, each in enumerate(capped):
                progress(done)
                by_ante[each] = analyze(
                    rules, strategy=strategy, dealer_cards=dealer_cards, ante=each
                )
        made = figures.par_sheet(
            analyses[strategy],
            rules,
            amount,
            strategy,
            dealer_cards,
            language,
            by_ante=by_ante,
            traffic=traffic,
            day=date.today(),
        )
        write_file(sheet, (files.as_csv if sheet.suffix.lower() == ".csv" else files.as_html)(made))
        notices.print(f"The par sheet is in {sheet}", markup=False)
    show_caveats(rules, amount, on_meter)
    analysis = analyses[strategy]
    if as_json:
        asked = {"strategy": strategy, "dealer_cards": dealer_cards, "ante": amount}
        others = comparison_json(analyses) if compare else {}
        lost = {"mistakes": mistakes_json(analysis.mistakes)} if mistakes else {}
        print_json(asked | analysis_json(analysis, rules) | others | lost)
    elif compare:
        show_comparison(analyses, amount, rules)
    else:
        known = f", knowing {dealer_cards} of the dealer's cards" if dealer_cards > 1 else ""
        console.print(f"Strategy {strategy}{known}, at a {rules.money(amount)} ante.")
        if mistakes:
            show_mistakes(analysis.mistakes)
        else:
            _show_the_odds(analysis, amount, rules, traffic)


def _show_the_odds(analysis: "Analysis", ante: int, rules: Rules, traffic: Traffic) -> None:
    show_analysis(analysis, ante, rules)
    if analysis.bonus:
        show_bonus(analysis.bonus)
    if rules.jackpot_enabled:
        show_jackpot(analysis.jackpot, rules)
    if long_run := analysis.jackpot.long_run:
        show_long_run(long_run, rules, traffic.coins_a_day)


def _read_traffic(**typed: str) -> Traffic:
    for name, text in typed.items():
        try:
            Traffic.parse(**{name: text})
        except RuleError as error:
            raise RuleError(error.code, f"--{name}: {error}") from None
    return Traffic.parse(**typed)
