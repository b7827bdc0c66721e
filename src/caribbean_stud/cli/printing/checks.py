"""What checking a record, or a casino's books, has found."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from caribbean_stud.cli.printing.console import printable
from caribbean_stud.game.record.verification import Verification

if TYPE_CHECKING:
    from caribbean_stud.casino.audit import Audit
    from caribbean_stud.casino.backups import Restored


def show_verification(found: Verification) -> None:
    if found.ok:
        print("The record holds: its commitment, deck, hands and payouts all match.")
        return
    print("The record does not hold.")
    for mismatch in found.mismatches:
        print(f"  {mismatch.check:<10}  {mismatch.message}")


def show_audit(found: Audit) -> None:
    print(
        f"Checked {_count(found.accounts, 'account')}, {_count(found.transfers, 'transfer')}, "
        f"{_count(found.tables, 'table')} and {_count(found.rounds, 'round')}."
    )
    print("The books are right." if found.ok else "The books are wrong.")
    for finding in found.findings:
        print(f"  {finding.check:<8}  {printable(finding.message)}")
    if unlisted := found.disagreements - len(found.findings):
        print(f"  and {unlisted:,} more like these")


def show_backup(file: Path, held: Audit) -> None:
    print(f"Backed up {_contents(held)} to {printable(str(file.absolute()))}")
    show_audit(held)


def show_restored(restored: Restored) -> None:
    print(f"Restored {_contents(restored.held)} to {printable(restored.database)}")
    print(f"Refunded {_count(restored.refunded, 'open round')}. Every table has a new seed.")
    if restored.moved_aside:
        print(f"What was there is now {printable(str(restored.moved_aside))}")


def _contents(held: Audit) -> str:
    players, tables = _count(held.players, "player"), _count(held.tables, "table")
    return f"{players}, {tables} and {_count(held.rounds, 'round')}"


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
