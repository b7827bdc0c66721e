"""What the host of a table may choose."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from functools import lru_cache

from caribbean_stud.casino.table.commands import Configure
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.rules import Rules

CLOCK_SECONDS = range(5, 301)


@dataclass(frozen=True, slots=True)
class Settings:
    """A limit of None follows the house's."""

    min_ante: int | None = None
    max_ante: int | None = None
    betting_seconds: int = 30
    deciding_seconds: int = 30
    coach: bool = True

    def changed(self, command: Configure, house: Rules) -> Settings:
        for limit in (command.min_ante, command.max_ante):
            if limit is not None:
                house.check_ante(limit)
        for seconds in (command.betting_seconds, command.deciding_seconds):
            if seconds is not None and seconds not in CLOCK_SECONDS:
                raise RuleError(
                    "bad_clock", f"A clock runs {CLOCK_SECONDS[0]} to {CLOCK_SECONDS[-1]} seconds."
                )
        asked = {name: getattr(command, name) for name in asdict(self)}
        settings = replace(self, **{name: new for name, new in asked.items() if new is not None})
        least, most = settings.limits(house)
        if least > most:
            raise RuleError("bad_limits", "The minimum ante is above the maximum.")
        return settings

    def plays_like(self, later: Settings, house: Rules) -> bool:
        """Whether a change is fair in mid-tournament: the same limits, and no more help."""
        return later.limits(house) == self.limits(house) and later.coach <= self.coach

    def limits(self, house: Rules) -> tuple[int, int]:
        """Drawn in, if the house's have since changed."""

        def within(limit: int) -> int:
            return min(max(limit - limit % house.ante_step, house.min_ante), house.max_ante)

        return within(self.min_ante or house.min_ante), within(self.max_ante or house.max_ante)


@lru_cache(maxsize=256)
def posted_rules(house: Rules, settings: Settings) -> Rules:
    """The house's rules with a table's limits."""
    least, most = settings.limits(house)
    return replace(house, min_ante=least, max_ante=max(least, most))
