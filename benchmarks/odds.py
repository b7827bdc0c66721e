"""`python -m benchmarks.odds`: the odds against plain ways to get them, as a Markdown table.

The sides of a row take turns and keep their best times, so that a busy moment harms neither.
"""

import os
import platform
import random
import time
from collections.abc import Callable, Iterator
from importlib.metadata import version
from pathlib import Path

from benchmarks import odds_rivals as rivals
from benchmarks.usage import usage
from caribbean_stud import Hand, Outcome, Rules, Wager
from caribbean_stud.game.cards import DECK
from caribbean_stud.game.hands import rate
from caribbean_stud.odds import advise, analyze, ladder, simulate
from caribbean_stud.odds import hand as uncompiled
from caribbean_stud.odds.exact import analysis, swaps
from caribbean_stud.odds.simulation.plan import plan_trip

SUIT_CLASSES = 134_459
TURNS = 7
OASIS = Rules.preset("oasis")

Row = tuple[str, str, str, str]


def best_times(*works: Callable[[], object], clock=time.process_time) -> list[float]:
    """The first turn, which may compile, is not counted."""
    times = [[] for _ in works]
    for _ in range(1 + TURNS):
        for work, taken in zip(works, times, strict=True):
            start = clock()
            work()
            taken.append(clock() - start)
    return [min(taken[1:]) for taken in times]


def seconds(amount: float) -> str:
    scale, unit = next((s, u) for s, u in ((1, "s"), (1e3, "ms"), (1e6, "µs")) if amount * s >= 1)
    return f"{amount * scale:.3g} {unit}"


def advised(hand: list[int], up: int) -> tuple[int, int, int]:
    outcomes = advise([DECK[card] for card in hand], DECK[up]).outcomes
    return outcomes[Outcome.NO_QUALIFY], outcomes[Outcome.WIN], outcomes[Outcome.PUSH]


def exact_analysis() -> Iterator[Row]:
    hands = [random.sample(range(52), 5) for _ in range(200)]
    for up, counts in rivals.count_by_up_card(hands[0]).items():
        assert counts == advised(hands[0], up), "the two sides must agree"

    def afresh() -> None:
        analysis._best_play.cache_clear()
        analyze()

    def from_nothing() -> None:
        for cached in (rate, ladder.ladder):
            cached.cache_clear()
        afresh()

    def with_swaps() -> None:
        swaps.best_counts.cache_clear()
        analyze(OASIS)

    ours, first, swapping, sample = best_times(
        afresh, from_nothing, with_swaps, lambda: [rivals.count_by_up_card(hand) for hand in hands]
    )
    plain = sample / len(hands) * SUIT_CLASSES
    against = f"compiled enumeration: {seconds(plain)}"
    yield "Full exact analysis", seconds(ours), against, f"{plain / ours:,.0f}×"
    yield (
        "The same, ranking the 7,462 hands first",
        seconds(first),
        "",
        f"{plain / first:,.0f}×",
    )
    yield "With the swap", seconds(swapping), "the plain game", f"{swapping / ours:.0f}× its time"


def simulation() -> Iterator[Row]:
    many, few = 2 * 10**8, 10**5

    def run(workers: int) -> Callable[[], object]:
        return lambda: simulate(rounds=many, seed=1, workers=workers)

    ours, swapping, theirs = best_times(
        run(1),
        lambda: simulate(OASIS, many // 20, seed=1, workers=1),
        lambda: rivals.deal_with_eval7(few),
    )
    ours, swapping, theirs = many / ours, many // 20 / swapping, few / theirs
    against = f"`random.sample` and eval7: {theirs / 1e6:.2f} million"
    work = "One seat, best play: rounds a second"
    yield work, f"{ours / 1e6:.0f} million", against, f"{ours / theirs:,.0f}×"
    yield "With the swap", f"{swapping / 1e6:.1f} million", "the same", f"{swapping / theirs:,.0f}×"

    one, two = best_times(run(1), run(2), clock=time.perf_counter)
    against = f"one worker: {many / one / 1e6:.0f} million"
    work = "The plain game on two workers, in wall time"
    yield work, f"{many / two / 1e6:.0f} million", against, f"{one / two:.2f}×"


def advice() -> Iterator[Row]:
    deals = [random.sample(range(52), 6) for _ in range(2_000)]
    asked = [(Hand(DECK[card] for card in hand), DECK[up]) for up, *hand in deals]
    up, *hand = deals[0]
    assert rivals.count_with_phevaluator(hand, up) == advised(hand, up), "the two sides must agree"
    few = asked[:100]  # more than the plain count remembers
    ours, swapping, plain, plain_swapping, theirs = best_times(
        lambda: [advise(*each) for each in asked],
        lambda: [advise(*each, rules=OASIS) for each in asked],
        lambda: [uncompiled.advise(*each) for each in few],
        lambda: [uncompiled.advise(*each, rules=OASIS) for each in few],
        lambda: rivals.count_with_phevaluator(hand, up),
    )
    ours, swapping = ours / len(asked), swapping / len(asked)
    against = f"phevaluator: {seconds(theirs)}"
    yield "One `advise` call", seconds(ours), against, f"{theirs / ours:,.0f}×"
    yield "With the swap", seconds(swapping), "the plain game", f"{swapping / ours:.0f}× its time"
    for work, taken, compiled in (
        ("`odds.hand.advise`, in plain Python", plain / len(few), ours),
        ("With the swap", plain_swapping / len(few), swapping),
    ):
        yield work, seconds(taken), "compiled", f"{taken / compiled:.0f}× its time"


def trips() -> Iterator[Row]:
    def plan(rules: Rules) -> Callable[[], object]:
        return lambda: plan_trip(rules, Wager(1000), 100_000, 500, "optimal", rules.seed, seed=1)

    ours, swapping, dealing = best_times(
        plan(Rules()), plan(OASIS), lambda: simulate(rounds=5 * 10**6, seed=1, workers=1)
    )
    against = f"simulating its rounds: {seconds(dealing)}"
    yield "`/trip`, 500 hands", seconds(ours), against, f"{ours / dealing:.1f}× its time"
    yield "With the swap", seconds(swapping), "the plain game", f"{swapping / ours:.1f}× its time"


def whole_process() -> Iterator[Row]:
    turns = [
        (*usage("-m", "caribbean_stud", "odds"), *usage("-c", "import numba"))
        for _ in range(1 + TURNS)
    ]
    ours, memory, theirs, _ = zip(*turns[1:], strict=True)
    yield (
        "`caribbean-stud odds`, whole process",
        f"{seconds(min(ours))}, {max(memory):.0f} MB",
        f"`import numba`: {seconds(min(theirs))}",
        f"{min(ours) / min(theirs):.1f}× its time",
    )
    took, peak = usage("-m", "caribbean_stud", "odds", "--rules=oasis")
    yield "With the swap", f"{seconds(took)}, {peak:.0f} MB", "", ""


def machine() -> str:
    processor, described = platform.processor(), Path("/proc/cpuinfo")
    for line in described.read_text().splitlines() if described.exists() else []:
        if line.startswith("model name"):
            processor = line.partition(":")[2].strip()
    packages = ("numba", "numpy", "eval7", "phevaluator")
    return (
        f"{processor} ({platform.machine()}), {os.cpu_count()} cores, {platform.system()}; "
        f"Python {platform.python_version()}, "
        + ", ".join(f"{package} {version(package)}" for package in packages)
    )


def main() -> None:
    random.seed(1)
    print(f"{machine()}.\n")
    print("| Work | Result | Against | Ratio |\n|---|---|---|---|")
    for rows in (exact_analysis, simulation, advice, trips, whole_process):
        for row in rows():
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
