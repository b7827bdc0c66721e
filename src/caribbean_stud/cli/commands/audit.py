"""`caribbean-stud audit`"""

from contextlib import closing
from dataclasses import asdict

import typer

from caribbean_stud.cli.database import DatabaseOption, database_or_default
from caribbean_stud.cli.options import JsonOption
from caribbean_stud.cli.printing.checks import show_audit
from caribbean_stud.cli.printing.console import print_json
from caribbean_stud.cli.printing.progress import progress_lines


def audit(database: DatabaseOption = None, as_json: JsonOption = False) -> None:
    """Check a casino's books and replay its rounds. A server may be running."""
    from caribbean_stud.casino import audit as auditor
    from caribbean_stud.casino.storage.database import Database

    with closing(Database.attach(database_or_default(database))) as attached:
        found = auditor.audit(attached, progress_lines())
    if as_json:
        print_json({"ok": found.ok, **asdict(found)})
    else:
        show_audit(found)
    if not found.ok:
        raise typer.Exit(1)
