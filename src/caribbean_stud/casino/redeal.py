"""Making a backup fit to play on. Players may since have seen any deck that its seeds give."""

import secrets
import time

from sqlalchemy import delete, select, update

from caribbean_stud.casino.batch import World, run_batch, unless_refused
from caribbean_stud.casino.storage import banks, copies, play_time, schema
from caribbean_stud.casino.storage.books import SqlStore
from caribbean_stud.casino.storage.database import Database
from caribbean_stud.casino.table.step import Time


def redeal(database: Database) -> int:
    """If it is a backup, call off each table's round. Returns how many had bets to give back."""
    now, refunded, rows = time.time(), 0, schema.tables
    with database.reading() as db:
        if not copies.is_backup(db):
            return 0
        store = SqlStore(database, banks.house_rules(db))
        world = World(now, play_time.read(db), secrets.token_bytes)

    with store.writing() as books:
        # An open page has seen later versions than these, and would ignore any that are lower.
        least = int(now * 1000)
        books.db.execute(update(rows).where(rows.c.version < least).values(version=least))
        further = select(schema.further_tables.c.table_id)  # a room is turned back as one
        for id in books.db.scalars(select(rows.c.id).where(rows.c.id.not_in(further))).all():
            locked = books.lock([id], wait=True)
            refunded += sum(bool(table.bets) for table in locked.values())
            unless_refused(*run_batch(books, locked, [(id, Time.TURNED_BACK)], world))
        books.db.execute(delete(schema.links))  # any of them may have been used since
        copies.put_in_play(books.db)
    return refunded
