"""Making a backup fit to play on. Players may since have seen any deck that its seeds give."""

import secrets
import time
from collections.abc import Mapping

from sqlalchemy import select, update

from caribbean_stud.casino.batch import Batch, unless_refused
from caribbean_stud.casino.storage import banks, copies, play_time, schema
from caribbean_stud.casino.storage.database import Database
from caribbean_stud.casino.storage.tables import Tables
from caribbean_stud.casino.table.step import Given, Time
from caribbean_stud.game.shuffle import SERVER_SEED_BYTES


def redeal(database: Database) -> int:
    """If it is a backup, call off each table's round. Returns how many had bets to give back."""
    now, refunded, rows = time.time(), 0, schema.tables
    with database.writing() as db:
        if not copies.is_backup(db):
            return 0
        tables, clock = Tables(banks.house_rules(db)), play_time.read(db)

        def given(balances: Mapping[str, int], *_: object) -> Given:
            return Given(clock, balances, secrets.token_bytes(SERVER_SEED_BYTES))

        # An open page has seen later versions than these, and would ignore any that are lower.
        least = int(now * 1000)
        db.execute(update(rows).where(rows.c.version < least).values(version=least))
        for id in db.scalars(select(rows.c.id)).all():
            locked = tables.lock(db, [id], wait=True)
            batch = Batch(db, locked, {})
            unless_refused(*batch.run([(id, Time.TURNED_BACK)], now, given))
            tables.save(db, locked, batch.tables)
            refunded += bool(locked[id].bets)
        copies.put_in_play(db)
    return refunded
