"""Settled rounds: their records, each player's past, and a table's standings."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import Connection, bindparam, case, func, select, update

from caribbean_stud.casino.bank.accounts import Bank
from caribbean_stud.casino.names import computer_name, marks
from caribbean_stud.casino.storage import players
from caribbean_stud.casino.storage.schema import IS_TOP_UP, plays, rounds, tables, transfers
from caribbean_stud.casino.storage.statements import Statement, among_ids, inserting
from caribbean_stud.casino.table.state import COMPUTER, Table
from caribbean_stud.casino.views.results import played_hand
from caribbean_stud.casino.views.shapes import History, PastRound, Standings
from caribbean_stud.game.record.reading import upgraded
from caribbean_stud.game.record.writing import Record
from caribbean_stud.game.rules import Rules

BREAK_SECONDS = 6 * 60 * 60
"""A table that has been quiet this long starts a new evening."""
RECENT_ROUNDS = 20
_TOP_UPS_LISTED = 200

_RECORD = select(rounds.c.record).where(
    rounds.c.table_id == bindparam("table"), rounds.c.round == bindparam("round")
)
_LATEST = Statement(
    select(
        tables.c.id,
        select(rounds.c.record)
        .where(rounds.c.table_id == tables.c.id)
        .order_by(rounds.c.round.desc())
        .limit(1)
        .scalar_subquery(),
    ).where(among_ids(tables.c.id))
)
_ADD_ROUND, _ADD_PLAYS = inserting(rounds), inserting(plays)
_PAST = (
    select(plays.c.id, plays.c.seat, plays.c.balance, plays.c.seen, rounds.c.at, rounds.c.record)
    .join_from(plays, rounds)
    .order_by(plays.c.id.desc())
)
_SEE = (
    update(plays)
    .where(plays.c.table_id == bindparam("table"), plays.c.round == bindparam("number"))
    .where(plays.c.player_id == bindparam("player"))
    .values(seen=True)
)


def add(
    db: Connection, table: Table, record: Record, balances: Mapping[str, int], now: float
) -> None:
    """`table` and `balances` are as the round left them."""
    where = {"table_id": table.id, "round": record["round"]}
    stored = json.dumps(record, separators=(",", ":"))
    _ADD_ROUND.write(db, [{**where, "record": stored, "at": now}])
    rows = []
    for seat in record["seats"]:
        player = table.last_players[seat["seat"]]
        person = player != COMPUTER
        rows.append(
            {
                **where,
                "bank": table.bank.id,
                "seat": seat["seat"],
                "net": seat["net"],
                "seen": False,
                "player_id": player if person else None,
                "balance": balances[table.bank.wallet(player)] if person else None,
            }
        )
    _ADD_PLAYS.write(db, rows)


def record(db: Connection, table: str, round: int) -> str | None:
    stored: str | None = db.scalar(_RECORD, {"table": table, "round": round})
    return stored


def took_part(db: Connection, player: str, table: str, round: int) -> bool:
    theirs = plays.c.table_id == table, plays.c.round == round, plays.c.player_id == player
    return db.execute(select(plays.c.id).where(*theirs)).first() is not None


def has_played(db: Connection, player: str, hands: int) -> bool:
    """At least so many, at any tables."""
    theirs = select(plays.c.id).where(plays.c.player_id == player)
    return db.execute(theirs.offset(hands - 1).limit(1)).first() is not None


def latest(db: Connection, table_ids: Collection[str]) -> dict[str, str | None]:
    """The record of each table's last round."""
    return dict(_LATEST.rows_for(db, table_ids))


def of_player(
    db: Connection, player: str, bank: Bank, rules: Rules, limit: int, before: int | None
) -> History:
    mine = (plays.c.player_id == player) & (plays.c.bank == bank.id)
    played, net = db.execute(select(func.count(), func.sum(plays.c.net)).where(mine)).one()
    page = _PAST.where(mine if before is None else mine & (plays.c.id < before)).limit(limit)
    top_ups = (
        select(transfers.c.at, transfers.c.amount)
        .where(IS_TOP_UP, transfers.c.target == bank.wallet(player))
        .order_by(transfers.c.id.desc())
        .limit(_TOP_UPS_LISTED)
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
        "rounds": [_past_round(row) for row in db.execute(page)],
    }


def missed_by(db: Connection, player: str) -> list[PastRound]:
    """Those of a player's last rounds that they have not been shown, newest first."""
    recent = _PAST.where(plays.c.player_id == player).limit(RECENT_ROUNDS)
    return [_past_round(row) for row in db.execute(recent) if not row.seen]


def note_seen(db: Connection, player: str, shown: Collection[tuple[str, int]]) -> None:
    db.execute(_SEE, [{"player": player, "table": id, "number": number} for id, number in shown])


def _past_round(row: Any) -> PastRound:
    stored = upgraded(json.loads(row.record))
    [seat] = (seat for seat in stored["seats"] if seat["seat"] == row.seat)
    return {
        **played_hand(stored, seat),
        "id": row.id,
        "table": stored["table"],
        "round": stored["round"],
        "at": row.at,
        "balance": row.balance,
    }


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
    rows, seats = db.execute(totals).all(), table.named
    # Those at the table come first, so that each has the same mark here as there.
    seats = seats | {id: number for id, number, *_ in rows if id and id not in seats}
    names = players.names(db, seats)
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
