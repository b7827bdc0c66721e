"""`caribbean-stud audit`"""

from contextlib import closing
from dataclasses import asdict

import typer

from caribbean_stud.cli.database import DatabaseOption, database_or_default
from caribbean_stud.cli.options import JsonOption
from caribbean_stud.cli.printing.console import print_json, printable


def audit(database: DatabaseOption = None, as_json: JsonOption = False) -> None:
    """Check a casino's books and replay its rounds. A server may be running."""
    from caribbean_stud.casino import audit as auditor
    from caribbean_stud.casino.storage.database import Database

    with closing(Database.attach(database_or_default(database))) as attached:
        found = auditor.audit(attached)
    if as_json:
        print_json({"ok": found.ok, **asdict(found)})
    else:
        print(
            f"Checked {_count(found.accounts, 'account')}, {_count(found.transfers, 'transfer')}, "
            f"{_count(found.tables, 'table')} and {_count(found.rounds, 'round')}."
        )
        print("The books are right." if found.ok else "The books are wrong.")
        for finding in found.findings:
            print(f"  {finding.check:<8}  {printable(finding.message)}")
        if unlisted := found.disagreements - len(found.findings):
            print(f"  and {unlisted:,} more like these")
    if not found.ok:
        raise typer.Exit(1)


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
