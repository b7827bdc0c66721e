"""What `simulate` found, for people and for programs."""

from __future__ import annotations

from collections.abc import Callable
from math import floor, isfinite, log10
from typing import TYPE_CHECKING

from caribbean_stud.cli.printing.console import category_name, console
from caribbean_stud.cli.printing.tables import percent, show_table, trusted
from caribbean_stud.game.rules import Rules
from caribbean_stud.odds.exact.as_json import line_json

if TYPE_CHECKING:
    from caribbean_stud.odds import Estimate, Simulation, Trip
    from caribbean_stud.odds.simulation.meter import JackpotRun

_HEADINGS = ("Estimate", "Standard error")


def table_json(result: Simulation) -> dict[str, object]:
    return {
        "rounds": result.rounds,
        **_run_json(result),
        "call_rate": _json(result.call_rate),
        "swap_rate": _json(result.swap_rate),
        "bonus": {"return": _json(result.bonus_return)} if result.bonus_return else None,
        "outcomes": [line_json(line) for line in result.outcomes],
        "jackpot": _jackpot_json(result.jackpot) if result.jackpot else None,
    }


def trip_json(trip: Trip) -> dict[str, object]:
    return {
        "rounds": trip.trips * trip.hands,
        **_run_json(trip),
        "trip": {
            "bankroll": trip.bankroll,
            "hands": trip.hands,
            "trips": trip.trips,
            "broke": _json(trip.broke),
            "ahead": _json(trip.ahead),
            "average_result": _json(trip.average_result),
            "average_hands": _json(trip.average_hands),
            "percentiles": {place: _json(each) for place, each in trip.percentiles.items()},
        },
    }


def _run_json(result: Simulation | Trip) -> dict[str, object]:
    return {
        "seed": result.seed,
        "house_edge": result.house_edge,
        "standard_error": _known(result.standard_error),
    }


def _jackpot_json(jackpot: JackpotRun) -> dict[str, object]:
    return {
        "return": _json(jackpot.expected_return),
        "average_meter": _json(jackpot.average_meter),
        "seeding_cost": _json(jackpot.seeding_cost),
        "rounds_needed": jackpot.rounds_needed,
        "hits": dict(jackpot.hits),
        "paid": jackpot.paid,
        "reseeded": jackpot.reseeded,
        "meter": jackpot.meter,
    }


def _json(estimate: Estimate) -> dict[str, float | None]:
    return {"value": estimate.value, "standard_error": _known(estimate.standard_error)}


def _known(error: float) -> float | None:
    return error if isfinite(error) else None


def describe_table(rules: Rules, seats: int, strategy: str, share_cards: bool, ante: int) -> str:
    sharing = ", sharing their cards" if share_cards else ""
    return f"Seats: {seats}{sharing}. Strategy: {strategy}. Ante: {rules.money(ante)}."


def show_table_run(result: Simulation, table: str, rules: Rules) -> None:
    from caribbean_stud.odds import Estimate

    console.print(f"Rounds: {result.rounds:,}, from seed {result.seed}.")
    console.print(table)
    edge = Estimate(result.house_edge, result.standard_error)
    rows = [("House edge", *_share(edge)), ("Hands called", *_share(result.call_rate))]
    rows += [("Hands swapped", *_share(result.swap_rate))] if rules.swap else []
    show_table(("Ante and call", *_HEADINGS), rows)
    if result.bonus_return:
        show_table(("5+1 bonus", *_HEADINGS), [("Return", *_share(result.bonus_return))])
    if result.jackpot:
        _show_jackpot(result.jackpot, result.rounds, rules)


def _show_jackpot(jackpot: JackpotRun, rounds: int, rules: Rules) -> None:
    show_table(
        ("Jackpot bet", *_HEADINGS),
        [
            ("Long-run return", *_share(jackpot.expected_return)),
            ("Of which the house seeds", *_share(jackpot.seeding_cost)),
            ("Average meter", *_money(jackpot.average_meter, rules)),
        ],
    )
    show_table(
        ("Jackpot hand", "Prizes"),
        ((category_name(hand).capitalize(), f"{hits:,}") for hand, hits in jackpot.hits.items()),
    )
    console.print(
        f"\nThe prizes came to {rules.money(jackpot.paid)}, "
        f"and the house seeded {rules.money(jackpot.reseeded)}."
    )
    if rounds < jackpot.rounds_needed:
        console.print(
            "The top prize is too rare for a run this short, so the jackpot's figures and errors "
            f"are rough. Deal at least {jackpot.rounds_needed:,} rounds.",
            style="yellow",
        )


def show_trip(trip: Trip, table: str, rules: Rules, coin: bool, bonus: int) -> None:
    extra = ", with the jackpot coin" if coin and rules.has_jackpot else ""
    extra += f", with {rules.money(bonus)} on the 5+1 bonus" if bonus else ""
    console.print(f"Trips: {trip.trips:,}, from seed {trip.seed}.")
    console.print(f"Bankroll: {rules.money(trip.bankroll)}. Hands: {trip.hands:,}{extra}.")
    console.print(table)
    show_table(
        ("The trip", *_HEADINGS),
        [
            ("Goes broke", *_share(trip.broke)),
            ("Finishes ahead", *_share(trip.ahead)),
            ("Average result", *_money(trip.average_result, rules, signed=True)),
            ("Average hands played", *_cells(trip.average_hands, "{:,.2f}".format)),
        ],
    )
    show_table(
        ("Share of trips", "End at or below", "Standard error"),
        (
            (f"{place}%", *_money(each, rules, signed=True))
            for place, each in trip.percentiles.items()
        ),
    )


def _share(estimate: Estimate) -> tuple[str, str]:
    """To two digits of the error: any more would be noise."""
    error = estimate.standard_error
    decimals = max(0, -1 - floor(log10(error))) if 0 < error < 1 else 2
    return _cells(estimate, lambda share: percent(share, min(decimals, 8)))


def _money(estimate: Estimate, rules: Rules, *, signed: bool = False) -> tuple[str, str]:
    step = 100 if estimate.standard_error >= 1_000 else 1
    value, error = _cells(
        estimate, lambda amount: rules.money(step * round(trusted(amount) / step))
    )
    return ("+" if signed and round(estimate.value / step) > 0 else "") + value, error


def _cells(estimate: Estimate, write: Callable[[float], str]) -> tuple[str, str]:
    error = estimate.standard_error
    return write(estimate.value), write(error) if isfinite(error) else "unknown"
