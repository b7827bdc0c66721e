"""A bank is some wallets and a meter, with an issuer and a house of its own behind them.

Tables that follow the server's rules share the house's bank for their currency, and those of a
preset share that preset's. Any other table is a bank by itself, under its own id,
and so is each table of a tournament.

An account's id names its bank, as in `bank.wallet:player`. The main bank's have no prefix.
"""

from dataclasses import dataclass
from typing import Literal

from caribbean_stud.game.currencies import USD

Sharing = Literal["house", "preset", "table"]

_TOURNAMENT = "tournament-"


@dataclass(frozen=True, slots=True)
class Bank:
    id: str

    @property
    def shared_by(self) -> Sharing:
        return "preset" if self.preset else "house" if self.id.split("-")[0] == "main" else "table"

    @property
    def preset(self) -> str | None:
        return self.id.removeprefix("preset-") if self.id.startswith("preset-") else None

    @property
    def is_tournament(self) -> bool:
        return self.id.startswith(_TOURNAMENT)

    @property
    def table(self) -> str | None:
        """Its one table, if it is not shared."""
        return self.id.removeprefix(_TOURNAMENT) if self.shared_by == "table" else None

    def name(self, within: str) -> str:
        """An account or a cause of this bank's, as the whole casino knows it."""
        return within if self.id == "main" else f"{self.id}.{within}"

    @property
    def issuer(self) -> str:
        """Where welcomes and top-ups come from."""
        return self.name("issuer")

    @property
    def house(self) -> str:
        return self.name("house")

    @property
    def jackpot(self) -> str:
        """Its balance is the meter."""
        return self.name("jackpot")

    def wallet(self, player: str) -> str:
        return self.name(f"wallet:{player}")

    def escrow(self, table: str) -> str:
        return self.name(f"escrow:{table}")


MAIN = Bank("main")
"""The house's bank for dollars."""


def house_bank(currency: str) -> Bank:
    return MAIN if currency == USD else Bank(f"main-{currency.lower()}")


def preset_bank(name: str) -> Bank:
    return Bank(f"preset-{name}")


def tournament_bank(table: str) -> Bank:
    return Bank(_TOURNAMENT + table)


def bank_of(account: str) -> str:
    return account.rpartition(".")[0] or MAIN.id


def holder_of(account: str) -> str | None:
    """Whose wallet it is, if it is one."""
    return account.partition("wallet:")[2] or None
