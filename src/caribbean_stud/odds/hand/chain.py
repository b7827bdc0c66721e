"""Where a Markov chain spends its time, when it has too many states to list them all.

The states are whole numbers from 0. A grid stands in for them: fine near 0, and coarser above.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence

Move = tuple[float, float]
"""A chance, and the state that it leads to."""

_PARTS = 8
_POINTS_A_DOUBLING = 12
_RESTART = 1e-30
"""A chance of returning to 0 that changes no figure, and keeps every divisor from being zero."""


def grid(unit: int, top: int) -> list[int]:
    """From 0 to `top`. It starts in parts of `unit`, and holds each of its first multiples."""
    points, parts, step = {0, top}, 0, 1
    while (point := unit * parts // _PARTS) + unit * step / _PARTS / 2 < top:
        points.add(point)
        parts += step
        if parts == 2 * _POINTS_A_DOUBLING * step:
            step *= 2
    return sorted(points)


def stationary(points: Sequence[int], moves: Iterable[Iterable[Move]]) -> list[float]:
    """The long run's weight on each point, given the moves from each. A few may be negative."""
    rows = [[_RESTART] + [0.0] * (len(points) - 1) for _ in points]
    for row, from_here in zip(rows, moves, strict=True):
        for chance, state in from_here:
            for place, weight in _spread(state, points):
                row[place] += chance * weight

    # Grassmann, Taksar and Heyman: take out the highest point, and pass on what would reach it.
    # A move climbs only a few points, so few rows change.
    feeders: list[dict[int, float]] = []
    while len(rows) > 1:
        down = rows.pop()[: len(rows)]
        last, leaving = len(rows), sum(down)
        feeders.append({place: row[last] / leaving for place, row in enumerate(rows) if row[last]})
        for place, part in feeders[-1].items():
            rows[place] = [own + part * on for own, on in zip(rows[place], down, strict=False)]

    weights = [1.0]
    for parts in reversed(feeders):
        weights.append(sum(weights[place] * part for place, part in parts.items()))
    total = sum(weights)
    return [weight / total for weight in weights]


def _spread(state: float, points: Sequence[int]) -> Iterator[tuple[int, float]]:
    """Lagrange's weights on the four nearest points.

    They keep a move's mean and its variance. Two points would keep only the mean, and would
    make a meter that creeps seem to leap.
    """
    above = bisect_right(points, state)
    near = range(max(0, above - 2), min(len(points), above + 2))
    for place in near:
        weight = 1.0
        for other in near:
            if other != place:
                weight *= (state - points[other]) / (points[place] - points[other])
        yield place, weight
