"""The double-entry ledger: the only code that changes a balance."""

from collections.abc import Mapping

from caribbean_stud.casino.bank.accounts import bank_of, holder_of
from caribbean_stud.casino.bank.transfers import Transfer
from caribbean_stud.game.errors import RuleError


class Ledger:
    """Some accounts, and what has been posted between them. It leaves `opening` as it was."""

    def __init__(self, opening: Mapping[str, int]) -> None:
        self.balances = dict(opening)
        self.posted: list[Transfer] = []

    def post(self, *moves: Transfer) -> None:
        balances = self.balances
        for move in moves:
            if not move.amount:
                continue
            if bank_of(move.source) != bank_of(move.target):
                raise RuntimeError(f"A {move.kind} cannot go from {move.source} to {move.target}.")
            if move.amount > balances[move.source] and holder_of(move.source):
                raise RuleError("insufficient_funds", "You do not have enough chips for that.")
            if move.kind == "welcome":
                balances.setdefault(move.target, 0)
            balances[move.source] -= move.amount
            balances[move.target] += move.amount
            self.posted.append(move)
