"""A bank is some wallets and a meter, with an issuer and a house of its own behind them.

An account's id names its bank, as in `bank.wallet:player`. The main bank's have no prefix.
"""

from dataclasses import dataclass

from caribbean_stud.game.money import dollars

STARTING_CHIPS = dollars(1_000)


@dataclass(frozen=True, slots=True)
class Bank:
    id: str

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
"""Shared by every table that follows the server's rules."""


def bank_of(account: str) -> str:
    return account.rpartition(".")[0] or MAIN.id


def is_wallet(account: str) -> bool:
    return account.rpartition(".")[2].startswith("wallet:")
