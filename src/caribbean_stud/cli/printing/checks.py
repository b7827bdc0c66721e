"""What checking a record, or a casino's books, has found."""

from __future__ import annotations

from typing import TYPE_CHECKING

from caribbean_stud.cli.printing.console import printable
from caribbean_stud.game.record.verification import Verification

if TYPE_CHECKING:
    from caribbean_stud.casino.audit import Audit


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


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
