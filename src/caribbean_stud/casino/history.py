"""Settled rounds: their records, each player's past, and a table's standings."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping

from sqlalchemy import Connection, bindparam, case, func, insert, select

from caribbean_stud.casino.snapshot import computer_name, settled_seat
from caribbean_stud.casino.storage.schema import players, plays, rounds, tables
from caribbean_stud.casino.table import COMPUTER, Table
from caribbean_stud.casino.transfers import wallet
from caribbean_stud.casino.views import History, PastRound, Standings
from caribbean_stud.game.record import Record

BREAK_SECONDS = 6 * 60 * 60
"""A table that has been quiet this long starts a new evening."""

_RECORD = select(rounds.c.record).where(
    rounds.c.table_id == bindparam("table"), rounds.c.round == bindparam("round")
)
_LATEST = select(
    tables.c.id,
    select(rounds.c.record)
    .where(rounds.c.table_id == tables.c.id)
    .order_by(rounds.c.round.desc())
    .limit(1)
    .scalar_subquery(),
).where(tables.c.id.in_(bindparam("ids", expanding=True)))
_ADD_ROUND = insert(rounds)
_ADD_PLAYS = insert(plays)


def add(
    db: Connection, table: Table, record: Record, balances: Mapping[str, int], now: float
) -> None:
    where = {"table_id": table.id, "round": table.round}
    stored = json.dumps({"table": table.id, "round": table.round, **record}, separators=(",", ":"))
    db.execute(_ADD_ROUND, {**where, "record": stored, "at": now})
    rows = []
    for seat in record["seats"]:
        player = table.stakes[seat["seat"]].player
        id, balance = (None, None) if player == COMPUTER else (player, balances[wallet(player)])
        rows.append(
            {**where, "seat": seat["seat"], "player_id": id, "net": seat["net"], "balance": balance}
        )
    db.execute(_ADD_PLAYS, rows)


def record(db: Connection, table: str, round: int) -> str | None:
    stored: str | None = db.scalar(_RECORD, {"table": table, "round": round})
    return stored


def latest(db: Connection, table_ids: Collection[str]) -> dict[str, str | None]:
    """The record of each table's last round."""
    return dict(db.execute(_LATEST, {"ids": list(table_ids)}).all())


def of_player(db: Connection, player: str, limit: int, before: int | None) -> History:
    mine = plays.c.player_id == player
    played, net = db.execute(select(func.count(), func.sum(plays.c.net)).where(mine)).one()
    page = (
        select(plays.c.id, plays.c.seat, plays.c.balance, rounds.c.at, rounds.c.record)
        .join_from(plays, rounds)
        .where(mine if before is None else mine & (plays.c.id < before))
        .order_by(plays.c.id.desc())
        .limit(limit)
    )
    past: list[PastRound] = []
    for row in db.execute(page):
        stored = json.loads(row.record)
        [seat] = (seat for seat in stored["seats"] if seat["seat"] == row.seat)
        past.append(
            {
                **settled_seat(seat, opened=True),
                "id": row.id,
                "table": stored["table"],
                "round": stored["round"],
                "at": row.at,
                "dealer": stored["dealer"],
                "meter": stored["meter_before"],
                "rules": stored["rules"],
                "balance": row.balance,
            }
        )
    return {"played": played, "net": int(net or 0), "rounds": past}


def standings(db: Connection, table: str, viewer: str | None) -> Standings:
    net = func.sum(plays.c.net)
    seat = func.max(plays.c.seat)
    computers_seat = case((plays.c.player_id.is_(None), plays.c.seat))
    totals = (
        select(players.c.id, players.c.name, seat, func.count(), net, func.max(plays.c.net))
        .join_from(plays, players, isouter=True)
        .where(plays.c.table_id == table, plays.c.round >= _first_of_evening(db, table))
        .group_by(players.c.id, computers_seat)
        .order_by(net.desc(), seat)
    )
    return {
        "players": [
            {
                "name": name or computer_name(number),
                "bot": id is None,
                "you": id is not None and id == viewer,
                "seat": number,
                "rounds": played,
                "net": int(total),
                "best": best,
            }
            for id, name, number, played, total, best in db.execute(totals)
        ]
    }


def _first_of_evening(db: Connection, table: str) -> int:
    pause = rounds.c.at - func.lag(rounds.c.at).over(order_by=rounds.c.round)
    pauses = (
        select(rounds.c.round, pause.label("pause")).where(rounds.c.table_id == table).subquery()
    )
    return db.scalar(select(func.max(pauses.c.round)).where(pauses.c.pause > BREAK_SECONDS)) or 1
