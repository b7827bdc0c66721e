"""A move of chips, and those that belong to no round."""

from typing import NamedTuple

from caribbean_stud.casino.bank.accounts import Bank
from caribbean_stud.game.bets.jackpot import METER_CEILING


class Transfer(NamedTuple):
    cause: str
    """With `kind`, the ledger's unique key: the same payment cannot be made twice."""
    kind: str
    source: str
    target: str
    amount: int


def welcome(bank: Bank, player: str, chips: int) -> Transfer:
    """A player's first chips at a bank, which open their wallet there."""
    return Transfer(bank.name(player), "welcome", bank.issuer, bank.wallet(player), chips)


def seed(bank: Bank, cause: str, meter: int, least: int) -> Transfer:
    return Transfer(cause, "seed", bank.house, bank.jackpot, max(0, least - meter))


def unseed(bank: Bank, cause: str, meter: int, most: int) -> Transfer:
    """The house takes back what it added for a higher seed."""
    return Transfer(cause, "unseed", bank.jackpot, bank.house, max(0, meter - most))


def overflow(bank: Bank, cause: str, meter: int) -> Transfer:
    return Transfer(cause, "overflow", bank.jackpot, bank.house, max(0, meter - METER_CEILING))
