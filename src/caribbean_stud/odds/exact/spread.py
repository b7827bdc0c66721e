"""A standard deviation with more digits than a float has, for printing beside exact figures."""

from collections.abc import Sequence
from fractions import Fraction
from math import isqrt

_SCALE = 10**30


def root(value: Fraction) -> Fraction:
    """The square root, to thirty places."""
    return Fraction(isqrt(int(value * _SCALE**2)), _SCALE)


def deviation(pays: Sequence[tuple[Fraction, int]]) -> Fraction:
    """Of pays, each with how many cases have it."""
    cases, total, squares = (sum(n * pay**power for pay, n in pays) for power in range(3))
    return root(Fraction(squares, cases) - Fraction(total, cases) ** 2)
