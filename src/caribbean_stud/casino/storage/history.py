"""Settled rounds: their records, each player's past, and a table's standings."""

from __future__ import annotations

import json
from collections.abc import Collection, Sequence
from itertools import groupby
from operator import itemgetter

from sqlalchemy import Connection, bindparam, case, func, select, true, update

from caribbean_stud.casino.bank.accounts import Bank
from caribbean_stud.casino.books import TOP_UPS_LISTED
from caribbean_stud.casino.names import computer_name, marks
from caribbean_stud.casino.storage import players
from caribbean_stud.casino.storage.schema import IS_TOP_UP, plays, rounds, transfers
from caribbean_stud.casino.storage.statements import Statement, inserting
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.views.results import Play, past_round
from caribbean_stud.casino.views.shapes import PastRound, Standings, Totals
from caribbean_stud.game.record.writing import Record
from caribbean_stud.game.rules import Rules

BREAK_SECONDS = 6 * 60 * 60
"""A table that has been quiet this long starts a new evening."""

_RECORD = Statement(
    select(rounds.c.record).where(
        rounds.c.table_id == bindparam("table"), rounds.c.round == bindparam("round")
    )
)
_PLAY = plays.c.seat, plays.c.player_id, plays.c.net, plays.c.balance
_ADD_ROUND, _ADD_PLAYS = inserting(rounds), inserting(plays)
_PAST = (
    select(plays.c.id, plays.c.seen, rounds.c.at, rounds.c.record, *_PLAY)
    .join_from(plays, rounds)
    .order_by(plays.c.id.desc())
)
_SEE = Statement(
    update(plays)
    .where(plays.c.table_id == bindparam("table"), plays.c.round == bindparam("number"))
    .where(plays.c.player_id == bindparam("player"))
    .values(seen=true())
)


def add(db: Connection, table: Table, record: Record, seats: Sequence[Play], now: float) -> None:
    where = {"table_id": table.id, "round": record["round"]}
    _ADD_ROUND.write(
        db, [{**where, "record": json.dumps(record, separators=(",", ":")), "at": now}]
    )
    unseen = {**where, "bank": table.bank.id, "seen": False}
    _ADD_PLAYS.write(db, [unseen | play._asdict() for play in seats])


def record(db: Connection, table: str, round: int) -> str | None:
    return next((stored for (stored,) in _RECORD.rows(db, table=table, round=round)), None)


def plays_at(db: Connection, table: str, round: int) -> list[Play]:
    its = select(*_PLAY).where(plays.c.table_id == table, plays.c.round == round)
    return [Play(*row) for row in db.execute(its)]


def settled_at(db: Connection, table: str, round: int) -> float | None:
    at: float | None = db.scalar(
        select(rounds.c.at).where(rounds.c.table_id == table, rounds.c.round == round)
    )
    return at


def nets(db: Connection, table: str, first_round: int) -> list[dict[int, int]]:
    since = plays.c.table_id == table, plays.c.round >= first_round
    rows = db.execute(
        select(plays.c.round, plays.c.seat, plays.c.net).where(*since).order_by(plays.c.round)
    )
    return [{seat: net for _, seat, net in its} for _, its in groupby(rows, itemgetter(0))]


def of_player(
    db: Connection, player: str, limit: int, bank: Bank | None, before: int | None
) -> list[tuple[PastRound, bool]]:
    theirs = _PAST.where(plays.c.player_id == player).limit(limit)
    theirs = theirs if bank is None else theirs.where(plays.c.bank == bank.id)
    theirs = theirs if before is None else theirs.where(plays.c.id < before)
    return [
        (past_round(id, json.loads(stored), Play(*play), at), seen)
        for id, seen, at, stored, *play in db.execute(theirs)
    ]


def totals(db: Connection, player: str, bank: Bank, rules: Rules) -> Totals:
    mine = (plays.c.player_id == player) & (plays.c.bank == bank.id)
    played, net = db.execute(select(func.count(), func.sum(plays.c.net)).where(mine)).one()
    top_ups = (
        select(transfers.c.at, transfers.c.amount)
        .where(IS_TOP_UP, transfers.c.target == bank.wallet(player))
        .order_by(transfers.c.id.desc())
        .limit(TOP_UPS_LISTED)
    )
    welcome = select(transfers.c.amount).where(
        transfers.c.cause == bank.name(player), transfers.c.kind == "welcome"
    )
    return {
        "currency": rules.currency,
        "played": played,
        "net": int(net or 0),
        "starting_chips": db.scalar(welcome) or rules.starting_chips,
        "top_ups": [{"at": at, "amount": amount} for at, amount in db.execute(top_ups)],
    }


def note_seen(db: Connection, player: str, shown: Collection[tuple[str, int]]) -> None:
    _SEE.write(db, [{"player": player, "table": id, "number": number} for id, number in shown])


def standings(db: Connection, table: Table, viewer: str | None) -> Standings:
    net = func.sum(plays.c.net)
    seat = func.max(plays.c.seat)
    computers_seat = case((plays.c.player_id.is_(None), plays.c.seat))
    totals = (
        select(plays.c.player_id, seat, func.count(), net, func.max(plays.c.net))
        .where(plays.c.table_id == table.id, plays.c.round >= _first_of_evening(db, table.id))
        .group_by(plays.c.player_id, computers_seat)
        .order_by(net.desc(), seat)
    )
    if table.terms.hides_result:
        totals = totals.where(plays.c.round < table.round - 1)
    rows, seats = db.execute(totals).all(), table.named
    # Those at the table come first, so that each has the same mark here as there.
    seats = seats | {id: number for id, number, *_ in rows if id and id not in seats}
    names = {**players.names(db, seats), **table.terms.aliases}
    marked = marks({id: (names[id], number) for id, number in seats.items()})
    return {
        "players": [
            {
                "name": names[id] if id else computer_name(number),
                "mark": marked.get(id),
                "bot": id is None,
                "you": id is not None and id == viewer,
                "seat": number,
                "rounds": played,
                "net": int(total),
                "best": best,
            }
            for id, number, played, total, best in rows
        ]
    }


def _first_of_evening(db: Connection, table: str) -> int:
    """Looks back from the latest round, and no further than the break."""
    earlier = rounds.alias()
    before = select(earlier.c.at).where(
        earlier.c.table_id == table, earlier.c.round == rounds.c.round - 1
    )
    after_a_break = rounds.c.at - before.scalar_subquery() > BREAK_SECONDS
    firsts = select(rounds.c.round).where(rounds.c.table_id == table, after_a_break)
    return db.scalar(firsts.order_by(rounds.c.round.desc()).limit(1)) or 1
