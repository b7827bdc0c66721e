"""What a table asks of the game that is held at it, with an ordinary table's answers.

A tournament gives other answers, and that is all that a table knows of it.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.table.commands import Action, Command

if TYPE_CHECKING:
    from caribbean_stud.casino.table.state import Table

Barred = tuple[tuple[Action, str], ...]
"""Actions, each with the code that refuses it. The first that names an action counts."""


@dataclass(frozen=True)
class Terms:
    hides_bets: ClassVar[bool] = False
    """Until the deal."""
    stakes_computers: ClassVar[bool] = False
    """Whether they have chips of their own, or play with the house's."""

    @property
    def is_open(self) -> bool:
        """Whether play is under way."""
        return True

    @property
    def binds_players(self) -> bool:
        """Whether everyone keeps their seat and plays every hand, even when they have gone."""
        return False

    @property
    def is_decided(self) -> bool:
        """Whether no further hand is to be dealt."""
        return False

    @property
    def entered(self) -> dict[str, int]:
        """Those who have a part in it, with their seats, even if they have left."""
        return {}

    @property
    def removed(self) -> dict[int, str]:
        """By seat, those whose place in it is kept in case a host lets them back in."""
        return {}

    def is_out(self, seat: int | None) -> bool:
        return False

    def barred(self, seat: int | None) -> Barred:
        return ("start", "no_tournament"), ("rematch", "no_tournament")

    def accounts(self, table: Table) -> set[str]:
        """That any of the following may touch."""
        return set()

    def obey(self, table: Table, command: Command, now: float, ledger: Ledger) -> Table:
        """A command that it has not barred, and that means nothing to the table."""
        raise AssertionError(f"A {command.type} was allowed, and cannot be obeyed.")

    def before_deal(self, table: Table, ledger: Ledger) -> Table:
        return table

    def after_hand(self, table: Table, ledger: Ledger) -> Table:
        return table

    def after_removal(self, table: Table, seat: int) -> Table:
        return table

    def after_readmission(self, table: Table, seat: int) -> Table:
        return table

    def after_clock(self, table: Table, now: float, ledger: Ledger) -> Table:
        return table

    def after_step(self, table: Table, now: float, ledger: Ledger) -> Table:
        return table
