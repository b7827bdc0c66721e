"""The house rules: everything that one casino may post differently from another."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from fractions import Fraction
from functools import cache, cached_property
from math import gcd
from typing import Any

from caribbean_stud.game.currencies import CURRENCIES, USD, require_currency
from caribbean_stud.game.errors import RuleError, quoted, require_type
from caribbean_stud.game.extras import Bonus, Swap, no_bonus
from caribbean_stud.game.formats.rules_file import parse_rules
from caribbean_stud.game.formats.settings import (
    CURRENCY,
    MONEY,
    MONEY_OR_NONE,
    PAY,
    PERCENT,
    PRIZE,
    SWITCH,
    by_hand,
    extra,
    setting,
)
from caribbean_stud.game.hands import Category
from caribbean_stud.game.integers import make_plain, plain
from caribbean_stud.game.money import Share, dollars, format_money, require_money, require_share
from caribbean_stud.game.posted import Posted, posted, require_pays

SEATS = range(1, 8)
CALL_ANTES = 2
USUAL_ANTE = dollars(10)
PRESETS = ("standard", "won", "uk", "five-plus-one", "oasis")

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
    """`Rules()` is the standard game. Amounts are in the currency's smallest unit.

    `pays` and `prizes` need name only the hands that differ; a prize of 0 removes it.
    """

    currency: str = setting("", CURRENCY, USD, ", ".join(CURRENCIES), since=2)
    min_ante: int = setting("limits", MONEY, dollars(5))
    max_ante: int = setting("limits", MONEY, dollars(500))
    ante_step: int = setting("limits", MONEY, dollars(1), "antes are multiples of it", since=2)
    starting_chips: int = setting(
        "limits", MONEY, dollars(1_000), "for a newcomer, and after a top-up", since=2
    )
    max_payout: int | None = setting(
        "limits", MONEY_OR_NONE, None, "caps the winnings on one call", example=dollars(5_000)
    )
    pays: Mapping[Category, int] = by_hand("pays", PAY, "What a winning call pays, to 1.")
    jackpot_enabled: bool = setting("jackpot", SWITCH, True, key="enabled", since=2)
    stake: int = setting("jackpot", MONEY, dollars(1), "the coin; never returned")
    seed: int = setting(
        "jackpot", MONEY, dollars(10_000), "the meter starts here and never stays below it"
    )
    contribution: Fraction = setting(
        "jackpot", PERCENT, Fraction(7, 10), "of each coin goes on the meter"
    )
    pays_after_fold: bool = setting("jackpot", SWITCH, False, "a folded hand wins its prize")
    share_fixed_prizes: bool = setting(
        "jackpot", SWITCH, False, "holders of the same hand split a fixed prize"
    )
    prizes: Mapping[Category, int | Share] = by_hand(
        "jackpot.prizes", PRIZE, "A share of the meter, or an amount; 0 removes a prize."
    )
    bonus: Bonus | None = extra("bonus", Bonus, "This section turns on the 5+1 bonus.", since=2)
    swap: Swap | None = extra("swap", Swap, "This section turns on the card swap.", since=2)

    def __post_init__(self) -> None:
        make_plain(self, *vars(self))
        object.__setattr__(self, "pays", posted("pays", _STANDARD_PAYS, self.pays))
        object.__setattr__(self, "prizes", posted("prizes", _STANDARD_PRIZES, self.prizes))
        require_currency(self.currency)
        require_type("swap", self.swap, Swap | None, "a Swap, or None")
        require_pays(self.pays)
        self._check_limits()
        self._check_jackpot()
        self._check_bonus()
        if not self.jackpot_enabled:  # so that nothing else need ask
            unused = ("stake", "contribution", "pays_after_fold", "share_fixed_prizes")
            vars(self).update({name: getattr(Rules, name) for name in unused})
            vars(self).update(prizes=posted("prizes", {}, {}), seed=0)

    @staticmethod
    def parse(text: str | bytes) -> Rules:
        """The rules in the contents of a rules file."""
        return parse_rules(Rules, text)

    @staticmethod
    def preset(name: str) -> Rules:
        """The rules of a file that comes with the program."""
        spelled = "-".join(name.lower().replace("_", " ").split()) if type(name) is str else ""
        if spelled not in PRESETS:
            raise RuleError(
                "no_such_preset", f"{quoted(name)} is not a preset: {', '.join(PRESETS)}."
            )
        return _preset(spelled)

    @classmethod
    def _as_named(cls, **named: Any) -> Rules:
        """In a file, a limit that is left out moves inward to a multiple of the step."""
        step = named.get("ante_step") or cls.ante_step
        least, most = -(-cls.min_ante // step) * step, max(cls.max_ante // step, 1) * step
        return cls(**{"min_ante": least, "max_ante": most, **named})

    def money(self, amount: int, *, signed: bool = False) -> str:
        """An amount as people write it at this table."""
        return format_money(amount, self.currency, signed=signed)

    @property
    def usual_ante(self) -> int:
        """For examples: $10, or the nearest that the table takes."""
        stepped = -(-USUAL_ANTE // self.ante_step) * self.ante_step
        return min(max(stepped, self.min_ante), self.max_ante)

    def check_ante(self, ante: int) -> None:
        """Refuse an ante that the table would not take."""
        require_type("The ante", plain(ante), int, "an int, in the smallest unit")
        if not self.min_ante <= ante <= self.max_ante:
            limits = f"{self.money(self.min_ante)} to {self.money(self.max_ante)}"
            raise RuleError("ante_out_of_limits", f"The ante must be from {limits}.")
        if ante % self.ante_step:
            raise RuleError("ante_not_whole", f"The ante must be {self._in_steps}.")

    def check_bonus(self, amount: int) -> None:
        """Refuse a 5+1 bet that the table would not take. 0 is no bet."""
        if amount and self.bonus is None:
            raise no_bonus()
        if amount and self.bonus and not self.bonus.min_bet <= amount <= self.bonus.max_bet:
            limits = f"{self.money(self.bonus.min_bet)} to {self.money(self.bonus.max_bet)}"
            raise RuleError("bonus_out_of_limits", f"The 5+1 bonus must be from {limits}.")

    def call_winnings(self, category: Category, ante: int) -> int:
        """What a winning call is paid, by the pay table and within the cap."""
        won = CALL_ANTES * plain(ante) * self.pays[category]
        return won if self.max_payout is None else min(won, self.max_payout)

    @cached_property
    def has_jackpot(self) -> bool:
        """Whether any prize is worth something. If none is, a table takes no coin."""
        return any(p.of_meter if isinstance(p, Share) else p for p in self.prizes.values())

    @property
    def meter_cents_per_coin(self) -> int:
        """What each coin adds to the meter. The house keeps the rest, and any fraction."""
        return int(self.stake * self.contribution)

    def __hash__(self) -> int:
        # A server looks its rules up several times a command, and a Fraction is slow to hash.
        return self.min_ante ^ self.max_ante << 8 ^ hash(self.pays) ^ hash(self.prizes)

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

    @property
    def _in_steps(self) -> str:
        ours = CURRENCIES[self.currency]
        whole = self.ante_step == ours.unit
        return f"in whole {ours.name}" if whole else f"a multiple of {self.money(self.ante_step)}"

    def _check_limits(self) -> None:
        require_money("ante_step", self.ante_step, self.currency, least=1)
        require_money("starting_chips", self.starting_chips, self.currency, least=1)
        limits = {"min_ante": self.min_ante, "max_ante": self.max_ante}
        for name, limit in limits.items():
            require_money(name, limit, self.currency, least=1)
        for name, limit in limits.items():
            if limit % self.ante_step:
                raise self._off_step(name, limit)
        self._check_order("min_ante", self.min_ante, "max_ante", self.max_ante)
        if self.max_payout == 0:
            raise RuleError("bad_rules", "max_payout cannot be 0. Leave it out for no cap.")
        if self.max_payout is not None:
            require_money("max_payout", self.max_payout, self.currency, least=1)

    def _off_step(self, name: str, limit: int) -> RuleError:
        step = self.money(gcd(self.ante_step, self.min_ante, self.max_ante))
        cure = f'To allow {self.money(limit)}, write ante_step = "{step}" under [limits].'
        if limit < self.ante_step:
            least = self.money(self.ante_step)
            return RuleError("bad_money", f"{name} must be at least {least}, the ante_step. {cure}")
        return RuleError("bad_rules", f"{name} must be {self._in_steps}, the ante_step. {cure}")

    def _check_jackpot(self) -> None:
        require_money("stake", self.stake, self.currency, least=1)
        require_money("seed", self.seed, self.currency)
        require_share("contribution", self.contribution)
        for name in ("jackpot_enabled", "pays_after_fold", "share_fixed_prizes"):
            if type(getattr(self, name)) is not bool:
                raise RuleError("bad_rules", f"{name} must be true or false.")
        for category, prize in self.prizes.items():
            if not isinstance(prize, Share):
                require_money(f"The {category} prize", prize, self.currency)

    def _check_bonus(self) -> None:
        require_type("bonus", self.bonus, Bonus | None, "a Bonus, or None")
        if self.bonus:
            require_money("min_bet", self.bonus.min_bet, self.currency, least=1)
            require_money("max_bet", self.bonus.max_bet, self.currency, least=1)
            self._check_order("min_bet", self.bonus.min_bet, "max_bet", self.bonus.max_bet)

    def _check_order(self, lower: str, least: int, upper: str, most: int) -> None:
        if least > most:
            raise RuleError(
                "bad_rules", f"{lower} ({self.money(least)}) is above {upper} ({self.money(most)})."
            )


def require_rules(rules: object) -> None:
    require_type("The rules", rules, Rules, "a Rules, like Rules() or Rules.parse(text)")


def standard_in(currency: str) -> Rules:
    """The standard game at a currency's usual stakes, to set other rules beside."""
    return _preset("won") if currency == "KRW" else Rules(currency=currency)


def preset_file(name: str) -> str:
    """Its first line says what it is."""
    from importlib.resources import files  # which is slow to import, and seldom needed

    return files(__package__).joinpath("presets", f"{name}.toml").read_text("utf-8")


@cache
def _preset(name: str) -> Rules:
    return Rules.parse(preset_file(name))


STANDARD = Rules()
