"""`caribbean-stud verify`"""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from caribbean_stud.cli.options import JsonOption, read_file
from caribbean_stud.cli.printing.checks import show_verification
from caribbean_stud.cli.printing.console import print_json
from caribbean_stud.game.record import verification
from caribbean_stud.game.record.reading import LARGEST_RECORD


def verify(
    path: Annotated[Path, typer.Argument(metavar="RECORD.json", help="A round's record.")],
    as_json: JsonOption = False,
) -> None:
    """Check a round's record: its commitment, deck, hands and payouts."""
    found = read_file(path, verification.verify, LARGEST_RECORD)
    if as_json:
        print_json({"ok": found.ok, "mismatches": [asdict(each) for each in found.mismatches]})
    else:
        show_verification(found)
    if not found.ok:
        raise typer.Exit(1)
