"""How busy a table is, which turns hands and coins into hours and days."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from caribbean_stud.game.counts import HANDS_AN_HOUR, parse_count, parse_hours
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.fullwidth import narrowed
from caribbean_stud.game.money import parse_percent
from caribbean_stud.game.rules import SEATS

_MOST_ROUNDS = 1_000
_DAY = 24


@dataclass(frozen=True, slots=True)
class Traffic:
    players: int = 4
    """Seats in play."""
    rounds: int = HANDS_AN_HOUR
    """In an hour."""
    hours: Fraction = Fraction(_DAY)
    """In a day."""
    coins: Fraction = Fraction(50)
    """The percentage of hands that pay the coin."""

    def __post_init__(self) -> None:
        for fits, wanted in (
            (self.players in SEATS, f"A table has 1 to {len(SEATS)} players."),
            (1 <= self.rounds <= _MOST_ROUNDS, f"An hour has 1 to {_MOST_ROUNDS:,} rounds."),
            (0 < self.hours <= _DAY, f"A day has more than 0 hours, and at most {_DAY}."),
            (0 < self.coins <= 100, "More than 0% of hands pay the coin, and at most 100%."),
        ):
            if not fits:
                raise RuleError("bad_traffic", wanted)

    @classmethod
    def parse(cls, players: str = "", rounds: str = "", hours: str = "", coins: str = "") -> Self:
        """From typed text. What is empty is as usual, and `coins` may leave out its % sign."""
        usual, percent = cls(), narrowed(coins).strip().removesuffix("%")
        return cls(
            parse_count(players) if players.strip() else usual.players,
            parse_count(rounds) if rounds.strip() else usual.rounds,
            parse_hours(hours) if hours.strip() else usual.hours,
            100 * parse_percent(f"{percent}%") if coins.strip() else usual.coins,
        )

    @property
    def hands_an_hour(self) -> int:
        return self.players * self.rounds

    @property
    def coins_an_hour(self) -> Fraction:
        return Fraction(self.hands_an_hour * self.coins, 100)

    @property
    def coins_a_day(self) -> Fraction:
        return self.coins_an_hour * self.hours
