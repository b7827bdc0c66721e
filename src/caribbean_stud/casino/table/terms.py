"""What a table asks of the game that is held at it, with an ordinary table's answers.

A tournament gives other answers, and that is all that a table knows of it.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.table.commands import Action
from caribbean_stud.casino.table.company import Company

if TYPE_CHECKING:
    from caribbean_stud.casino.table.state import Table

Barred = tuple[tuple[Action, str], ...]
"""Actions, each with the code that refuses it. The first that names an action counts."""

_NO_TOURNAMENT: Barred = tuple(
    (action, "no_tournament")
    for action in ("start", "rematch", "rename", "close_door", "open_door")
)


@dataclass(frozen=True)
class Terms:
    hides_bets: ClassVar[bool] = False
    """Until the deal."""
    stakes_computers: ClassVar[bool] = False
    """Whether they have chips of their own, or play with the house's."""
    has_more_seats: ClassVar[bool] = False
    """Whether someone who finds this table full is seated at another."""

    @property
    def is_open(self) -> bool:
        """Whether play is under way."""
        return True

    @property
    def takes_bets(self) -> bool:
        """Whether this table has the present hand still to play."""
        return True

    @property
    def binds_players(self) -> bool:
        """Whether everyone keeps their seat and plays every hand, even when they have gone."""
        return False

    @property
    def hides_play(self) -> bool:
        """Whether its bets are kept from everyone who does not sit here."""
        return False

    @property
    def hides_result(self) -> bool:
        """Whether its last round is too, because others have yet to play that hand."""
        return False

    @property
    def company(self) -> Company | None:
        """If it is more than the table's own people."""
        return None

    @property
    def aliases(self) -> Mapping[str, str]:
        """By player, the names that they go by here instead of their own."""
        return {}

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
        return _NO_TOURNAMENT

    def accounts(self, table: Table) -> set[str]:
        """That any of the following may touch."""
        return set()

    def before_deal(self, table: Table, ledger: Ledger) -> Table:
        return table

    def after_hand(self, table: Table, ledger: Ledger) -> Table:
        return table

    def after_removal(self, table: Table, seat: int) -> Table:
        return table

    def after_readmission(self, table: Table, seat: int) -> Table:
        return table

    def after_clock(self, table: Table, ledger: Ledger) -> Table:
        return table
