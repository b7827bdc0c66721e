"""Everyone who has played here, for whoever runs the casino."""

from typing import TypedDict

from caribbean_stud.casino.storage import banks, players, servers
from caribbean_stud.casino.storage.books import SqlBooks, SqlStore
from caribbean_stud.casino.storage.database import Database
from caribbean_stud.casino.views import wallets as chips
from caribbean_stud.casino.views.shapes import Wallet


class Guest(TypedDict):
    id: str
    name: str
    chips: int
    """At the server's own tables, with those on a table."""
    currency: str
    wallets: list[Wallet]
    last_seen: float
    """At their last hand, or else when they joined."""


def guest_list(database: Database) -> list[Guest]:
    """The last seen first."""
    listed: list[Guest] = []
    with database.reading() as db:
        rules, books = servers.rules(db), SqlBooks(db, SqlStore(database, banks.house_rules(db)))
        for id, name, seen in list(players.latest_first(db)):
            wallets = chips.wallets(id, books.wallets(id), books.staked_by(id), rules)
            own = wallets[0]
            listed.append(
                {
                    "id": id,
                    "name": name,
                    "chips": own["balance"] + own["held"] + own["staked"],
                    "currency": own["currency"],
                    "wallets": wallets,
                    "last_seen": seen,
                }
            )
    return listed
