"""What came of one bet. A seat's result is a list of these."""

from dataclasses import dataclass
from enum import auto

from caribbean_stud.game.enums import TextEnum


class Spot(TextEnum):
    """The places on the felt where a seat can put money."""

    ANTE = auto()
    CALL = auto()
    JACKPOT = auto()
    BONUS = auto()
    SWAP = auto()
    """Its fee."""


@dataclass(frozen=True, slots=True)
class SettledBet:
    spot: Spot
    staked: int
    returned: int
    """All that came back to the player, with any of the stake."""

    @property
    def net(self) -> int:
        return self.returned - self.staked
