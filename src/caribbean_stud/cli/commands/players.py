"""`caribbean-stud players`"""

from contextlib import closing
from typing import Annotated

import typer

from caribbean_stud.cli.database import DatabaseOption, database_or_default
from caribbean_stud.cli.options import JsonOption
from caribbean_stud.cli.printing.console import print_json
from caribbean_stud.cli.printing.players import show_link, show_players


def players(
    database: DatabaseOption = None,
    link: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Make a link that carries this player to a browser."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """List the players, or let one back in who has lost their phone. A server may be running."""
    from caribbean_stud.casino.guest_list import guest_list
    from caribbean_stud.casino.identities import OPERATORS_LINK_SECONDS as SECONDS
    from caribbean_stud.casino.identities import Identities
    from caribbean_stud.casino.storage.database import Database

    with closing(Database.attach(database_or_default(database))) as attached:
        if link is None:
            listed = guest_list(attached)
            return print_json({"players": listed}) if as_json else show_players(listed)
        identities = Identities(attached)
        token = identities.make_link(link.strip().lower(), seconds=SECONDS)
        name, path = identities.preview(token, ()).name, f"/move#{token}"
    if as_json:
        return print_json({"name": name, "token": token, "path": path, "seconds": SECONDS})
    return show_link(name, path, SECONDS)
