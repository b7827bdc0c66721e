"""The guest list, and the link that lets a guest back in."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from rich.table import Column, Table

from caribbean_stud.cli.printing.console import printable
from caribbean_stud.cli.printing.tables import show_uncut
from caribbean_stud.game.money import format_money

if TYPE_CHECKING:
    from caribbean_stud.casino.guest_list import Guest


def show_players(guests: list[Guest]) -> None:
    if not guests:
        print("Nobody has played here yet.")
        return
    chips = Column("Chips", justify="right")
    table = Table("Id", "Last seen", chips, "Name", box=None, pad_edge=False)
    for guest in guests:
        table.add_row(
            guest["id"],
            time.strftime("%Y-%m-%d %H:%M", time.localtime(guest["last_seen"])),
            format_money(guest["chips"], guest["currency"]),
            printable(guest["name"]),
        )
    show_uncut(table)


def show_link(name: str, path: str, seconds: int) -> None:
    print(f"Send {printable(name)} the casino's address, with this after it:\n\n  {path}\n")
    print(f"Whoever opens it becomes that player. It works once, within {seconds // 3600} hours.")
