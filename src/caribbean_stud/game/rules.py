"""The house rules: everything that one casino may post differently from another."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from fractions import Fraction
from functools import cached_property
from typing import Any, TypeVar

from caribbean_stud.game.errors import RuleError, quoted, require_type
from caribbean_stud.game.formats.rules_file import parse_rules
from caribbean_stud.game.formats.settings import (
    MONEY,
    MONEY_OR_NONE,
    PAY,
    PERCENT,
    PRIZE,
    SWITCH,
    by_hand,
    setting,
)
from caribbean_stud.game.hands import Category
from caribbean_stud.game.money import (
    DOLLAR,
    Share,
    dollars,
    format_money,
    require_cents,
    require_share,
)

SEATS = range(1, 8)
CALL_ANTES = 2
HIGHEST_PAY = 10**15

T = TypeVar("T")


class Posted(Mapping[Category, T]):
    """A table on the felt, strongest hand first. Unlike a dict it is fixed, so `Rules` can hash."""

    def __init__(self, rows: Mapping[Category, T]) -> None:
        self._rows = {category: rows[category] for category in sorted(rows, reverse=True)}

    def __getitem__(self, category: Category) -> T:
        return self._rows[category]

    def __iter__(self) -> Iterator[Category]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __eq__(self, other: object) -> bool:
        return self._rows == (other._rows if isinstance(other, Posted) else other)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        # Of the numbers alone: a name hashes differently in each process, and rules get pickled.
        return hash(tuple(self._rows.values()))

    def __repr__(self) -> str:
        return repr({category.value: row for category, row in self._rows.items()})


_STANDARD_PAYS = {
    Category.ROYAL_FLUSH: 100,
    Category.STRAIGHT_FLUSH: 50,
    Category.FOUR_OF_A_KIND: 20,
    Category.FULL_HOUSE: 7,
    Category.FLUSH: 5,
    Category.STRAIGHT: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.TWO_PAIR: 2,
    Category.PAIR: 1,
    Category.HIGH_CARD: 1,
}
_STANDARD_PRIZES: dict[Category, int | Share] = {
    Category.ROYAL_FLUSH: Share(Fraction(1)),
    Category.STRAIGHT_FLUSH: Share(Fraction(1, 10)),
    Category.FOUR_OF_A_KIND: dollars(100),
    Category.FULL_HOUSE: dollars(75),
    Category.FLUSH: dollars(50),
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """`Rules()` is the standard game. Amounts are cents.

    `pays` and `prizes` need name only the hands that differ; a prize of 0 removes it.
    """

    min_ante: int = setting("limits", MONEY, dollars(5), "antes are whole dollars")
    max_ante: int = setting("limits", MONEY, dollars(500))
    max_payout: int | None = setting(
        "limits", MONEY_OR_NONE, None, "caps the winnings on one call", example=dollars(5_000)
    )
    pays: Mapping[Category, int] = by_hand("pays", PAY, "What a winning call pays, to 1.")
    stake: int = setting("jackpot", MONEY, dollars(1), "the coin; never returned")
    seed: int = setting(
        "jackpot", MONEY, dollars(10_000), "the meter starts here and never stays below it"
    )
    contribution: Fraction = setting(
        "jackpot", PERCENT, Fraction(7, 10), "of each coin goes on the meter"
    )
    pays_after_fold: bool = setting("jackpot", SWITCH, False, "a folded hand wins its prize")
    share_fixed_prizes: bool = setting(
        "jackpot", SWITCH, False, "holders of the same hand split a dollar prize"
    )
    prizes: Mapping[Category, int | Share] = by_hand(
        "jackpot.prizes", PRIZE, "A share of the meter, or dollars; 0 removes a prize."
    )

    def __post_init__(self) -> None:
        object.__setattr__(self, "pays", _posted("pays", _STANDARD_PAYS, self.pays))
        # Every hand is listed, or copying the rules would bring a removed prize back.
        prizes = dict.fromkeys(Category, 0) | _STANDARD_PRIZES
        object.__setattr__(self, "prizes", _posted("prizes", prizes, self.prizes))
        self._check_limits()
        self._check_pays()
        self._check_jackpot()

    @staticmethod
    def parse(text: str | bytes) -> Rules:
        """The rules in the contents of a rules file."""
        return parse_rules(Rules, text)

    def check_ante(self, ante: int) -> None:
        """Refuse an ante that the table would not take."""
        require_type("The ante", ante, int, "an int, in cents")
        if not self.min_ante <= ante <= self.max_ante:
            limits = f"{format_money(self.min_ante)} to {format_money(self.max_ante)}"
            raise RuleError("ante_out_of_limits", f"The ante must be from {limits}.")
        if ante % DOLLAR:
            raise RuleError("ante_not_whole", "The ante must be in whole dollars.")

    def call_winnings(self, category: Category, ante: int) -> int:
        """What a winning call is paid, by the pay table and within the cap."""
        won = CALL_ANTES * ante * self.pays[category]
        return won if self.max_payout is None else min(won, self.max_payout)

    @property
    def has_jackpot(self) -> bool:
        """Whether any prize is worth something. If none is, a table takes no coin."""
        return any(p.of_meter if isinstance(p, Share) else p for p in self.prizes.values())

    @property
    def meter_cents_per_coin(self) -> int:
        """What each coin adds to the meter. The house keeps the rest, and any part of a cent."""
        return int(self.stake * self.contribution)

    def __hash__(self) -> int:
        # A server looks its rules up several times a command, and a Fraction is slow to hash.
        return self.min_ante ^ self.max_ante << 8 ^ hash(self.pays)

    def __repr__(self) -> str:
        changed = {}
        for name in (each.name for each in fields(self)):
            ours, standard = getattr(self, name), getattr(STANDARD, name)
            if ours != standard:
                if isinstance(ours, Posted):
                    ours = Posted(
                        {hand: ours[hand] for hand in ours if ours[hand] != standard[hand]}
                    )
                changed[name] = ours
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in changed.items())})"

    def _check_limits(self) -> None:
        for name, limit in (("min_ante", self.min_ante), ("max_ante", self.max_ante)):
            require_cents(name, limit, least=DOLLAR)
            if limit % DOLLAR:
                raise RuleError("bad_rules", f"{name} must be in whole dollars.")
        if self.min_ante > self.max_ante:
            raise RuleError(
                "bad_rules",
                f"min_ante ({format_money(self.min_ante)}) is above "
                f"max_ante ({format_money(self.max_ante)}).",
            )
        if self.max_payout == 0:
            raise RuleError("bad_rules", "max_payout cannot be 0. Leave it out for no cap.")
        if self.max_payout is not None:
            require_cents("max_payout", self.max_payout, least=1)

    def _check_pays(self) -> None:
        for category, pay in self.pays.items():
            if type(pay) is not int or not 0 <= pay <= HIGHEST_PAY:
                raise RuleError(
                    "bad_rules",
                    f"{category} must pay a whole number from 0 to {HIGHEST_PAY:,}, "
                    f"not {quoted(pay)}.",
                )

    def _check_jackpot(self) -> None:
        require_cents("stake", self.stake, least=1)
        require_cents("seed", self.seed)
        require_share("contribution", self.contribution)
        for name in ("pays_after_fold", "share_fixed_prizes"):
            if type(getattr(self, name)) is not bool:
                raise RuleError("bad_rules", f"{name} must be true or false.")
        for category, prize in self.prizes.items():
            if not isinstance(prize, Share):
                require_cents(f"The {category} prize", prize)


def require_rules(rules: object) -> None:
    require_type("The rules", rules, Rules, "a Rules, like Rules() or Rules.parse(text)")


def _posted(name: str, standard: Mapping[Category, T], changes: Mapping[Any, T]) -> Posted[T]:
    require_type(name, changes, Mapping, "a mapping by category")
    return Posted({**standard, **{Category(hand): row for hand, row in changes.items()}})


STANDARD = Rules()
