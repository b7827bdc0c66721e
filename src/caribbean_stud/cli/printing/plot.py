"""A trip as a picture: a few examples hand by hand, and beside them how all the trips ended."""

from __future__ import annotations

from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING

from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.rules import Rules

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from caribbean_stud.odds import Trip

_FORMATS = (".png", ".svg", ".pdf")
_AHEAD, _BEHIND, _INK = "#1b7f5a", "#c8642a", "#333333"
_BARS = 60


def check(file: Path) -> None:
    """Refuse before the run what would fail after it."""
    if file.suffix.lower() not in _FORMATS:
        raise RuleError("bad_file", f"--plot: {file} must end in .png, .svg or .pdf.")
    if not file.parent.is_dir():
        raise RuleError("bad_file", f"--plot: There is no folder {file.parent}.")
    try:
        import matplotlib  # noqa: F401
    except ImportError:
        raise RuleError(
            "missing_extra",
            '--plot needs the plot extra. In the project folder: pip install ".[plot]"',
        ) from None


def draw(trip: Trip, file: Path, rules: Rules) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 5.5), dpi=150, layout="constrained")
    paths, ends = figure.subplots(1, 2, sharey=True, width_ratios=(5, 3))
    figure.suptitle(
        f"{rules.money(trip.bankroll)} for {trip.hands:,} hands at a {rules.money(trip.ante)} "
        f"ante: {trip.broke.value:.1%} go broke, {trip.ahead.value:.1%} finish ahead",
        fontweight="bold",
        parse_math=False,
    )
    low, high = _range(trip)
    _draw_examples(paths, trip, rules)
    _draw_ends(ends, trip, low, high, rules)
    margin = max((high - low) // 30, 2 * trip.ante)
    paths.set_ylim(low - margin, high + margin)
    for axes in (paths, ends):
        axes.axhline(trip.bankroll, color=_INK, linewidth=0.8)
        axes.spines[["top", "right"]].set_visible(False)
    try:
        figure.savefig(file)
    except OSError as error:
        raise RuleError("bad_file", f"Cannot write {file}: {error.strerror}.") from None


def _range(trip: Trip) -> tuple[int, int]:
    """The money to show. One rare jackpot must not flatten everything else."""
    worst, best = min(*trip.results, 0), max(trip.percentiles[99].value, 0)
    return trip.bankroll + worst, trip.bankroll + int(best + (best - worst) / 4) + trip.ante


def _draw_examples(axes: Axes, trip: Trip, rules: Rules) -> None:
    for example in trip.examples:
        hands, money = list(example), list(example.values())
        colour = _AHEAD if money[-1] > trip.bankroll else _BEHIND
        axes.plot(hands, money, color=colour, linewidth=0.7, alpha=0.5)
        axes.plot(hands[-1], money[-1], ".", color=colour)
    axes.set(
        title=f"Trips, hand by hand: {len(trip.examples)} of {trip.trips:,}", xlabel="Hands played"
    )
    axes.set(ylabel="Money in hand", xlim=(0, trip.hands * 1.01))
    axes.locator_params(integer=True)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.yaxis.set_major_formatter(lambda held, _: "" if held < 0 else rules.money(int(held)))


def _draw_ends(axes: Axes, trip: Trip, low: int, high: int, rules: Rules) -> None:
    # Nearly every hand is worth an odd number of antes, so results come in steps of two. Every bar
    # spans as many steps, and none straddles the bankroll.
    step = 2 * trip.ante
    height = step * -(-(high - low) // (step * _BARS))
    shares = defaultdict[int, float](float)
    for result, trips in trip.results.items():
        shares[-(-result // height)] += trips / trip.trips
    axes.barh(
        [trip.bankroll + (bar - 0.5) * height for bar in shares],
        list(shares.values()),
        height=0.85 * height,
        color=[_AHEAD if bar > 0 else _BEHIND for bar in shares],
    )
    for place, name, dashes in ((95, "Best 5%", "--"), (50, "Median", "-."), (5, "Worst 5%", ":")):
        result = int(trip.percentiles[place].value)
        label = f"{name}: {rules.money(result, signed=True)}"
        axes.axhline(trip.bankroll + result, color=_INK, linewidth=0.8, ls=dashes, label=label)
    axes.legend(loc="upper right", frameon=False)
    axes.set(title="How all the trips ended", xlabel="Share of trips")
    axes.xaxis.set_major_formatter(lambda share, _: f"{100 * share:.3g}%")
