"""What `odds` found, for people and for programs."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING

from caribbean_stud.cli.printing.console import category_name, console, net_text
from caribbean_stud.cli.printing.tables import OUTCOME_NAMES, figure, percent, show_table
from caribbean_stud.game.cards import RANK_LETTERS
from caribbean_stud.game.rules import Rules
from caribbean_stud.odds.exact.as_json import (
    bonus_json,
    exactly,
    figures_json,
    game_json,
    long_run_json,
    prize_json,
)
from caribbean_stud.odds.exact.spread import deviation
from caribbean_stud.odds.hand.jackpot import follows_meter

if TYPE_CHECKING:
    from caribbean_stud.odds import Analysis, BonusOdds, JackpotOdds
    from caribbean_stud.odds.exact.analysis import Line
    from caribbean_stud.odds.exact.mistakes import Mistake, Mistakes
    from caribbean_stud.odds.hand.long_run import LongRun

_MISTAKES_LISTED = 20


def comparison_json(analyses: Mapping[str, Analysis]) -> dict[str, object]:
    return {"strategies": {name: figures_json(each) for name, each in analyses.items()}}


def analysis_json(analysis: Analysis, rules: Rules) -> dict[str, object]:
    jackpot, bonus = analysis.jackpot, analysis.bonus
    return {
        **game_json(analysis),
        "jackpot": {
            "meter": jackpot.meter,
            "return": float(jackpot.expected_return),
            "break_even_meter": jackpot.break_even_meter,
            "prizes": [prize_json(prize) for prize in jackpot.prizes],
            "long_run": jackpot.long_run and long_run_json(jackpot.long_run),
        }
        if rules.jackpot_enabled
        else None,
        "bonus": bonus
        and {
            "return": float(bonus.expected_return),
            "return_exact": exactly(bonus.expected_return),
            **bonus_json(bonus),
        },
    }


def mistakes_json(mistakes: Mistakes) -> dict[str, object]:
    worst = [
        {
            "ranks": _letters(each),
            "category": each.category,
            "up": RANK_LETTERS[each.up],
            "play": each.play,
            "best": each.best,
            "cost": float(each.cost),
        }
        for each in mistakes.worst[:_MISTAKES_LISTED]
    ]
    return {
        "cost": float(mistakes.cost),
        "cost_exact": exactly(mistakes.cost),
        "count": len(mistakes.worst),
        "worst": worst,
    }


def show_mistakes(mistakes: Mistakes) -> None:
    if not mistakes.worst:
        console.print("\nIt makes no mistake.")
        return
    console.print(
        f"\nIts {len(mistakes.worst):,} mistakes add {percent(mistakes.cost)} to the house edge."
    )
    show_table(
        ("Hand", "Up", "Plays", "Best", "Costs"),
        (
            (
                f"{_letters(each)}, {category_name(each.category)}",
                RANK_LETTERS[each.up],
                each.play,
                each.best,
                percent(each.cost, 6),
            )
            for each in mistakes.worst[:_MISTAKES_LISTED]
        ),
    )


def show_analysis(analysis: Analysis, ante: int, rules: Rules) -> None:
    swapping = [("Hands swapped", percent(analysis.swap_rate))] if rules.swap else []
    show_table(
        ("", ""),
        [
            ("House edge", percent(analysis.house_edge)),
            ("Element of risk", percent(analysis.element_of_risk)),
            ("Standard deviation, in antes", _deviation(analysis)),
            ("Hands called", percent(analysis.call_rate)),
            *swapping,
            ("Average over 100 hands", net_text(_per_hundred(analysis, ante), rules)),
        ],
    )
    rows = [
        (
            _name(line),
            _antes(line.net),
            f"{line.deals:,}",
            percent(line.chance, 6),
            figure(line.net * line.chance, 6, signed=True),
        )
        for line in analysis.outcomes
        if line.deals or not line.swapped
    ]
    total = (
        "All",
        "",
        f"{analysis.deals:,}",
        percent(1, 6),
        figure(-analysis.house_edge, 6, signed=True),
    )
    show_table(("Outcome", "Antes", "Deals", "Chance", "Return"), [*rows, total])


def show_bonus(bonus: BonusOdds) -> None:
    show_table(
        ("5+1 bonus", "Pays", "Sets of six", "Return"),
        (
            (
                category_name(line.category).capitalize(),
                f"{line.pays:,} to 1",
                f"{line.sets:,}",
                percent(line.chance * (1 + line.pays), 2),
            )
            for line in bonus.lines
        ),
    )
    console.print(
        f"\nThe 5+1 bonus returns {percent(bonus.expected_return, 2)}, "
        f"and wins {percent(bonus.hit_chance, 2)} of the time."
    )


def show_jackpot(jackpot: JackpotOdds, rules: Rules) -> None:
    stake = rules.stake
    if not jackpot.prizes:
        console.print("\nThese rules have no jackpot prizes.")
        return
    show_table(
        ("Jackpot hand", "Prize", "One in", "Return"),
        (
            (
                category_name(prize.category).capitalize(),
                rules.money(prize.amount),
                figure(1 / prize.chance, 1) if prize.chance else "never",
                percent(prize.chance * prize.amount / stake, 2),
            )
            for prize in jackpot.prizes
        ),
    )
    console.print(
        f"\nWith {rules.money(jackpot.meter)} on the meter, the {rules.money(stake)} jackpot bet "
        f"returns {percent(jackpot.expected_return, 2)}."
    )
    if follows_meter(rules):
        console.print("That is at this meter only: the return in the long run differs.")
    if jackpot.break_even_meter is None:
        console.print("No meter makes it break even.")
    elif jackpot.break_even_meter:
        console.print(f"It breaks even at {rules.money(jackpot.break_even_meter)}.")
    else:
        console.print("It at least breaks even at any meter.")


def show_long_run(long_run: LongRun, rules: Rules, coins_a_day: Fraction) -> None:
    meter, coins = long_run.average_meter, long_run.coins_between_wins
    largest = category_name(long_run.largest)
    rows = [
        ("Return", percent(long_run.expected_return, 2)),
        ("Cost of reseeding", percent(long_run.seeding_cost, 2)),
        ("House's hold", percent(long_run.hold, 2)),
        (
            "Average meter",
            "none: it grows for ever" if meter is None else rules.money(round(meter)),
        ),
        (f"Coins for each {largest}", "never won" if coins is None else figure(coins, 0)),
    ]
    if coins and coins_a_day:
        rows.append(
            (f"Days, at {figure(coins_a_day, 0)} coins a day", figure(coins / coins_a_day, 1))
        )
    show_table(("The coin in the long run", ""), rows)


def show_comparison(analyses: Mapping[str, Analysis], ante: int, rules: Rules) -> None:
    swapping = " Only optimal swaps." if rules.swap else ""
    console.print(f"Every strategy, at a {rules.money(ante)} ante.{swapping}")
    show_table(
        ("Strategy", "House edge", "Element of risk", "Deviation", "Called", "100 hands"),
        (
            (
                name,
                percent(analysis.house_edge),
                percent(analysis.element_of_risk),
                _deviation(analysis),
                percent(analysis.call_rate, 2),
                net_text(_per_hundred(analysis, ante), rules),
            )
            for name, analysis in analyses.items()
        ),
    )


def _letters(mistake: Mistake) -> str:
    return "".join(RANK_LETTERS[rank] for rank in mistake.ranks)


def _name(line: Line) -> str:
    name = OUTCOME_NAMES[line.outcome]
    name = f"Swap, {name.lower()}" if line.swapped else name
    return f"{name}, {category_name(line.category)}" if line.category else name


def _deviation(analysis: Analysis) -> str:
    return figure(deviation([(line.net, line.deals) for line in analysis.outcomes]), 5)


def _per_hundred(analysis: Analysis, ante: int) -> int:
    return round(-100 * ante * analysis.house_edge)


def _antes(net: Fraction) -> str:
    if net.denominator > 1:
        return figure(net, 2, signed=True)
    return f"{net.numerator:+,}" if net else "0"
