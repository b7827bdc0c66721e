"""All that play reads and writes. `storage/` keeps it in a database, and `memory.py` nowhere."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from caribbean_stud.casino.bank.accounts import Bank
from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.views import shapes
from caribbean_stud.casino.views.results import Play
from caribbean_stud.casino.views.room_shapes import Result
from caribbean_stud.game.record.writing import Record
from caribbean_stud.game.rules import Rules

TOP_UPS_LISTED = 200

CommandKey = tuple[str, str, str]
"""Its id, its table and its player."""


class Books(Protocol):
    """One transaction."""

    def add_player(self, id: str, name: str, token: str, now: float) -> None: ...
    def rename(self, id: str, name: str) -> None: ...
    def names(self, ids: Collection[str]) -> dict[str, str]: ...
    def has_code(self, player: str) -> bool: ...

    def establish(self, bank: Bank, rules: Rules, cause: str, now: float) -> None:
        """Open the bank if it is new, and bring its meter into line with these rules."""

    def ledger(self, ids: Collection[str], now: float) -> AbstractContextManager[Ledger]:
        """Lock those of these accounts that exist, and at the end keep what has been posted."""

    def balances(self, ids: Collection[str]) -> dict[str, int]: ...

    def wallets(self, player: str) -> dict[Bank, tuple[int, str]]:
        """The balance and the currency at each bank, the newest first."""

    def add_table(self, table: Table) -> None:
        """With its escrow."""

    def tables(self, ids: Collection[str]) -> dict[str, Table]:
        """Those that exist."""

    def lock(self, ids: Collection[str], *, wait: bool) -> dict[str, Table]:
        """Those and the rest of their rooms, which nobody else can now change.

        Without `wait`, only those that are free.
        """

    def save(self, before: Mapping[str, Table], after: Mapping[str, Table]) -> None: ...
    def staked_by(self, player: str) -> list[Table]: ...
    def overdue(self, now: float) -> list[str]: ...

    def obeyed(self, ids: Collection[str]) -> dict[CommandKey, str]:
        """The type of each command that has had one of these ids."""

    def note_obeyed(self, types: Mapping[CommandKey, str]) -> None: ...

    def add_round(
        self, table: Table, record: Record, plays: Sequence[Play], now: float
    ) -> shapes.LastRound: ...
    def last_rounds(self, tables: Collection[Table]) -> dict[str, shapes.LastRound]: ...

    def record(self, table: str, round: int) -> Record | None: ...
    def plays(self, table: str, round: int) -> list[Play]:
        """Of a round that has been settled."""

    def nets(self, table: str, first_round: int) -> list[dict[int, int]]:
        """By seat, of that round and each later one."""

    def past(
        self, player: str, limit: int, bank: Bank | None = None, before: int | None = None
    ) -> list[tuple[shapes.PastRound, bool]]:
        """Their rounds, newest first, each with whether they have been shown it."""

    def totals(self, player: str, bank: Bank, rules: Rules) -> shapes.Totals: ...
    def note_seen(self, player: str, rounds: Collection[tuple[str, int]]) -> None: ...
    def add_result(self, id: str, rounds: Mapping[str, range], result: Result) -> None:
        """`rounds` are its own at each of its tables, in order."""


class Store(Protocol):
    def reading(self) -> AbstractContextManager[Books]:
        """As it stood at one moment."""

    def writing(self) -> AbstractContextManager[Books]:
        """Committed at the end."""
