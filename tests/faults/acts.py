"""Playing through `Casino`, and looking at the database from outside it."""

import json
from contextlib import closing, contextmanager
from fractions import Fraction
from uuid import uuid4

from pydantic import TypeAdapter
from sqlalchemy import create_engine, select

from caribbean_stud import Category, Rules
from caribbean_stud.casino.audit import audit
from caribbean_stud.casino.commands import Command
from caribbean_stud.casino.storage.database import Database
from caribbean_stud.casino.storage.location import locate
from caribbean_stud.casino.storage.schema import metadata
from caribbean_stud.game.rules import Share

OFTEN_PAID = Rules(prizes={Category.PAIR: Share(Fraction(1, 100)), Category.HIGH_CARD: 25})
"""Nearly every called coin is paid from the meter, so honest decks keep the jackpot busy."""

_COMMAND = TypeAdapter(Command)


def command(type, **fields):
    return _COMMAND.validate_python({"id": uuid4(), "type": type, **fields})


def seated(casino, people):
    """A new table, and the ids of that many new players in seats 1, 2, …"""
    players = [casino.admit(f"Player {number + 1}")[0].id for number in range(people)]
    table = casino.open_table(players[0])
    for player in players:
        casino.command(table, player, command("sit"))
    return table, players


def view(casino, table, player):
    snapshot = casino.look(table, player)
    return snapshot.view(snapshot.players[player], casino.now())


def bet(casino, table, players):
    """$10 and the coin from each."""
    round = casino.look(table).table.round
    for player in players:
        casino.command(table, player, command("bet", round=round, ante=1000, jackpot=True))
    return round


def play(casino, table, players):
    """One round in which everyone bets and calls. Returns its record."""
    round = bet(casino, table, players)
    for player in players:
        casino.command(table, player, command("call", round=round))
    return json.loads(casino.record(table, round))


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
    """Every row, by table."""
    with by_hand(database) as db:
        return {
            name: db.execute(select(table).order_by(*table.primary_key)).all()
            for name, table in metadata.tables.items()
        }
