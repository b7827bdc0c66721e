"""Simulated figures, each with its standard error."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import inf, sqrt


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    standard_error: float
    """Infinite after a single trial."""

    def __truediv__(self, divisor: float) -> "Estimate":
        return Estimate(self.value / divisor, self.standard_error / abs(divisor))


def mean(total: float | Fraction, squares: float, trials: int) -> Estimate:
    """From the sum of independent trials, and the sum of their squares."""
    average = total / trials
    spread = max(0, squares / trials - average**2)
    return Estimate(float(average), sqrt(spread / (trials - 1)) if trials > 1 else inf)


def chance(hits: int, trials: int) -> Estimate:
    """The error counts one more hit and miss, so that what was never seen is not called certain."""
    tempered = (hits + 1) / (trials + 2)
    return Estimate(hits / trials, sqrt(tempered * (1 - tempered) / trials) if trials > 1 else inf)


def ratio(totals: Sequence[float], sizes: Sequence[int]) -> Estimate:
    """From stretches of one run, each long enough to have forgotten the one before."""
    value = sum(totals) / sum(sizes)
    misses = sum((total - value * size) ** 2 for total, size in zip(totals, sizes, strict=True))
    error = mean(0, misses, len(sizes)).standard_error * len(sizes) / sum(sizes)
    return Estimate(value, error)


def percentile(counts: Counter[int], percent: int) -> Estimate:
    """The least value that this percentage of the trials do not exceed."""
    values, trials = sorted(counts), counts.total()
    reached = list(accumulate(counts[value] for value in values))

    def at(place: float) -> int:
        return next((v for v, n in zip(values, reached, strict=True) if n >= place), values[-1])

    # How many trials fall below the true percentile is binomial: look two deviations each way.
    place, doubt = trials * percent / 100, 2 * sqrt(trials * percent * (100 - percent)) / 100
    error = (at(place + doubt) - at(place - doubt)) / 4
    return Estimate(at(place), error if trials > 1 else inf)
