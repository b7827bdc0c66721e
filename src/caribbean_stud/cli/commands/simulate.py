"""`caribbean-stud simulate`"""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Annotated, Any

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
    read_money,
)
from caribbean_stud.cli.printing import plot
from caribbean_stud.cli.printing.caveats import show_caveats
from caribbean_stud.cli.printing.console import notices, print_json
from caribbean_stud.cli.printing.simulation import (
    describe_table,
    show_table_run,
    show_trip,
    table_json,
    trip_json,
)
from caribbean_stud.game.counts import HANDS_AN_HOUR, parse_count, parse_length
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.rules import Rules


def simulate(
    rounds: Annotated[
        str | None,
        typer.Option(metavar="N", help="How many in all, like 1e8; by default, ten million."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same result.")
    ] = None,
    seats: Annotated[int, typer.Option(metavar="N", help="Players at the table, 1 to 7.")] = 1,
    strategy: StrategyOption = "optimal",
    share_cards: Annotated[
        bool, typer.Option("--share-cards", help="The seats see each other's hands. Far slower.")
    ] = False,
    ante: AnteOption = None,
    jackpot: Annotated[bool, typer.Option("--jackpot", help="Pay the coin every round.")] = False,
    meter: MeterOption = None,
    bonus: Annotated[
        str, typer.Option(metavar="AMOUNT", help="Bet this on the 5+1 bonus every round.")
    ] = "0",
    bankroll: Annotated[
        str | None, typer.Option(metavar="AMOUNT", help="Simulate a trip with this much money.")
    ] = None,
    hands: Annotated[str | None, typer.Option(metavar="N", help="How long the trip is.")] = None,
    hours: Annotated[
        str | None,
        typer.Option(
            metavar="TIME", help=f"The same in hours of {HANDS_AN_HOUR} hands, like 1:30."
        ),
    ] = None,
    trips: Annotated[
        str | None, typer.Option(metavar="N", help="How often to take it; by default, 100,000.")
    ] = None,
    plot_file: Annotated[
        Path | None, typer.Option("--plot", metavar="FILE", help="Draw the trip: PNG, SVG or PDF.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Threads; by default, one for each core.")
    ] = None,
    rules_file: RulesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Deal millions of rounds: a full table, the live jackpot, or a trip with your bankroll."""
    rules, dealt = load_rules(rules_file), _count("--rounds", rounds)
    if meter is not None and not jackpot:
        raise RuleError("bad_options", "--meter matters only with --jackpot.")
    if share_cards and seats == 1:
        notices.print("One seat has nobody to share cards with. Try --seats 7.")

    from caribbean_stud.odds.strategies import parse_strategy

    table = {
        "seats": seats,
        "strategy": read("--strategy", parse_strategy, strategy),
        "share_cards": share_cards,
        "ante": read_ante(ante, rules),
    }
    run = {
        "seed": seed,
        "jackpot": jackpot,
        "meter": read_meter(meter, rules),
        "bonus": read_money("--bonus", bonus, rules),
        "workers": workers,
    }
    length = _length(hands, hours)
    if bankroll is not None and length is not None:
        trip = {
            "bankroll": read_money("--bankroll", bankroll, rules),
            "hands": length,
            "trips": _trips(_count("--trips", trips), dealt, length),
        }
        _trip(rules, table, run | trip, plot_file, as_json)
    elif (bankroll, length, trips, plot_file) != (None,) * 4:
        raise RuleError(
            "bad_options", "A trip needs a bankroll and a length: --bankroll 500 --hands 200."
        )
    else:
        _table(rules, table, run, dealt, as_json)


def _count(label: str, text: str | None) -> int | None:
    return None if text is None else read(label, parse_count, text)


def _length(hands: str | None, hours: str | None) -> int | None:
    if hours is None:
        return None if hands is None else read("--hands", parse_length, hands)
    if hands is not None:
        raise RuleError("bad_options", "Give --hands or --hours, not both.")
    return read("--hours", partial(parse_length, in_hours=True), hours)


def _trips(trips: int | None, rounds: int | None, hands: int) -> int:
    from caribbean_stud.odds.simulation.trip import USUAL_TRIPS

    if rounds is None:
        return USUAL_TRIPS if trips is None else trips
    if trips is not None:
        raise RuleError("bad_options", "Give --trips or --rounds, not both.")
    if rounds < hands:
        raise RuleError("bad_options", "--rounds counts all trips together: it is below --hands.")
    return rounds // (hands or 1)


def _table(
    rules: Rules, table: dict[str, Any], run: dict[str, Any], rounds: int | None, as_json: bool
) -> None:
    from caribbean_stud.odds.simulation import simulator

    rounds = simulator.USUAL_ROUNDS if rounds is None else rounds
    with with_progress("Dealing", rounds) as progress:
        result = simulator.simulate(rules, rounds, **table, **run, progress=progress)
    show_caveats(rules, table["ante"], run["meter"], run["bonus"])
    if as_json:
        print_json(table | table_json(result))
    else:
        show_table_run(result, describe_table(rules, **table), rules)


def _trip(
    rules: Rules, table: dict[str, Any], run: dict[str, Any], file: Path | None, as_json: bool
) -> None:
    from caribbean_stud.odds import simulate_trip

    if file:
        plot.check(file)
    with with_progress("Dealing", run["trips"] * run["hands"]) as progress:
        trip = simulate_trip(rules, **table, **run, progress=progress)
    show_caveats(rules, table["ante"], run["meter"], run["bonus"])
    if as_json:
        print_json(table | trip_json(trip))
    else:
        show_trip(trip, describe_table(rules, **table), rules, run["jackpot"], run["bonus"])
    if file:
        plot.draw(trip, file, rules)
