"""Making a backup fit to play on. Players may since have seen any deck that its seeds give."""

import secrets
import time
from collections.abc import Mapping

from sqlalchemy import delete, select, update

from caribbean_stud.casino.batch import Batch, unless_refused
from caribbean_stud.casino.storage import banks, copies, play_time, schema
from caribbean_stud.casino.storage.books import SqlStore
from caribbean_stud.casino.storage.database import Database
from caribbean_stud.casino.table.step import Given, Time
from caribbean_stud.game.shuffle import SERVER_SEED_BYTES


def redeal(database: Database) -> int:
    """If it is a backup, call off each table's round. Returns how many had bets to give back."""
    now, refunded, rows = time.time(), 0, schema.tables
    with database.reading() as db:
        if not copies.is_backup(db):
            return 0
        store, clock = SqlStore(database, banks.house_rules(db)), play_time.read(db)

    def given(balances: Mapping[str, int], *_: object) -> Given:
        return Given(clock, balances, secrets.token_bytes(SERVER_SEED_BYTES))

    with store.writing() as books:
        # An open page has seen later versions than these, and would ignore any that are lower.
        least = int(now * 1000)
        books.db.execute(update(rows).where(rows.c.version < least).values(version=least))
        for id in books.db.scalars(select(rows.c.id)).all():
            batch = Batch(books, [id])
            refunded += bool(batch.tables[id].bets)
            unless_refused(*batch.run([(id, Time.TURNED_BACK)], now, given))
        books.db.execute(delete(schema.links))  # any of them may have been used since
        copies.put_in_play(books.db)
    return refunded
