"""The house rules of what a table may add: the 5+1 bonus, and the swap of Oasis Poker."""

from collections.abc import Mapping
from dataclasses import dataclass

from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.formats.settings import ANTES, MONEY, SIDE_PAY, by_hand, setting
from caribbean_stud.game.hands import Category
from caribbean_stud.game.integers import make_plain
from caribbean_stud.game.posted import posted, require_pays

FEES = range(11)

_STANDARD_PAYS = {
    Category.ROYAL_FLUSH: 1_000,
    Category.STRAIGHT_FLUSH: 200,
    Category.FOUR_OF_A_KIND: 100,
    Category.FULL_HOUSE: 20,
    Category.FLUSH: 15,
    Category.STRAIGHT: 10,
    Category.THREE_OF_A_KIND: 7,
}


@dataclass(frozen=True, kw_only=True)
class Bonus:
    """`pays` need name only the hands that differ; 0 removes one."""

    min_bet: int = setting("bonus", MONEY, 100)
    max_bet: int = setting("bonus", MONEY, 10_000)
    pays: Mapping[Category, int] = by_hand(
        "bonus.pays", SIDE_PAY, "What the best five of the six pay, to 1; 0 removes a line."
    )

    def __post_init__(self) -> None:
        make_plain(self, "min_bet", "max_bet")
        object.__setattr__(self, "pays", posted("pays", _STANDARD_PAYS, self.pays))
        require_pays(self.pays)

    def returned(self, category: Category, stake: int) -> int:
        """All that comes back, with the stake. No cap applies."""
        return stake * (1 + self.pays[category]) if self.pays[category] else 0


@dataclass(frozen=True, kw_only=True)
class Swap:
    fee: int = setting("swap", ANTES, 1, "antes; never returned")

    def __post_init__(self) -> None:
        make_plain(self, "fee")
        if type(self.fee) is not int or self.fee not in FEES:
            raise RuleError(
                "bad_rules", f"The swap's fee is 0 to {FEES[-1]} antes, not {quoted(self.fee)}."
            )


def no_bonus() -> RuleError:
    return RuleError("no_bonus", "These rules have no 5+1 bonus.")


def no_swap() -> RuleError:
    return RuleError("no_swap", "These rules have no swap.")
