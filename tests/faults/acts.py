"""Making history, and looking at the database from outside the casino."""

from contextlib import closing, contextmanager
from fractions import Fraction

from pydantic import TypeAdapter
from sqlalchemy import create_engine, select, text

from caribbean_stud import Category, Rules
from caribbean_stud.casino.audit import audit
from caribbean_stud.casino.storage.database import Database
from caribbean_stud.casino.storage.location import locate
from caribbean_stud.casino.storage.schema import metadata
from caribbean_stud.casino.table.commands import Command
from caribbean_stud.game.money import Share

COMMAND = TypeAdapter(Command)
OFTEN_PAID = Rules(prizes={Category.PAIR: Share(Fraction(1, 100)), Category.HIGH_CARD: 25})
"""Nearly every called coin is paid from the meter, so honest decks keep the jackpot busy."""


def play(guests):
    """One round in which everyone bets $10 and the coin, and calls."""
    for guest in guests:
        guest.bet(jackpot=True)
    for guest in guests:
        guest.send("call")


def audited(database):
    with closing(Database.attach(database)) as attached:
        return audit(attached)


@contextmanager
def by_hand(database):
    """A connection of its own, as an administrator would have. It commits at the end."""
    engine = create_engine(locate(database))
    try:
        with engine.begin() as db:
            yield db
    finally:
        engine.dispose()


def contents(database):
    """Every row, by table, but for the one where a running server notes the time."""
    with by_hand(database) as db:
        return {
            name: db.execute(select(table).order_by(*table.primary_key)).all()
            for name, table in metadata.tables.items()
            if name != "casino"
        }


def waiting_for_locks(database):
    stuck = "datname = current_database() AND wait_event_type = 'Lock'"
    with by_hand(database) as db:
        return db.scalar(text(f"SELECT count(*) FROM pg_stat_activity WHERE {stuck}"))
