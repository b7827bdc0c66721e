"""`caribbean-stud pocket`"""

from pathlib import Path
from typing import Annotated

import typer

from caribbean_stud.cli.compiling import compiling
from caribbean_stud.cli.options import RulesOption, load_rules
from caribbean_stud.cli.printing.console import printable


def pocket(
    folder: Annotated[
        Path,
        typer.Argument(
            metavar="DIR", help="New, empty, or from an earlier run.", show_default=False
        ),
    ],
    rules: RulesOption = None,
) -> None:
    """Write a static site that plays and coaches on a phone, offline and with no server."""
    from caribbean_stud.casino.table.playable import require_playable
    from caribbean_stud.pocket.site import require_room, site, write
    from caribbean_stud.pocket.working_out import work_out
    from caribbean_stud.study.steps import finish

    folder, house = folder.expanduser(), load_rules(rules)
    require_playable(house)
    require_room(folder)
    with compiling():
        size = write(site(house), finish(work_out(house)), folder)
    print(printable(f"The pocket edition is in {folder} ({size / 1e6:.1f} MB)."))
    print("Put that folder on any static host with HTTPS, and open it on a phone.")
