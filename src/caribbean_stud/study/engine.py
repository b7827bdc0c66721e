"""Who counts for the coach. Both give the same answers, so only the speed depends on it."""

from collections.abc import Callable

from caribbean_stud.odds import hand

advise: Callable[..., hand.Advice] = hand.advise
"""A process that has loaded the compiled engine puts that here."""
