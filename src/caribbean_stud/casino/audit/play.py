"""The play: each table as it stands, and each round's record against the money that it moved."""

import heapq
import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import groupby
from operator import itemgetter
from typing import Any

from sqlalchemy import Connection, Text, bindparam, cast, func, select

from caribbean_stud.casino.audit.findings import (
    Finding,
    money,
    place,
    recorded,
    round_of,
    stream,
    title,
)
from caribbean_stud.casino.audit.tournaments import room
from caribbean_stud.casino.bank.accounts import MAIN, Bank, bank_of
from caribbean_stud.casino.storage import schema, state
from caribbean_stud.casino.storage.schema import accounts, further_tables, plays, transfers
from caribbean_stud.casino.table.state import COMPUTER, Table, purse
from caribbean_stud.casino.tournament.terms import tournament_at
from caribbean_stud.game.bets.results import Spot
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.formats.rules_json import rules_from_json
from caribbean_stud.game.record.reading import upgraded
from caribbean_stud.game.record.verification import verify
from caribbean_stud.game.rules import STANDARD, Rules

Gains = Counter[str]
"""By account. A loss is negative."""

_PLAYS = (
    select(plays.c.seat, plays.c.player_id, plays.c.net, schema.tables.c.bank)
    .join_from(plays, schema.tables, plays.c.table_id == schema.tables.c.id)
    .where(plays.c.table_id == bindparam("table"), plays.c.round == bindparam("round"))
)
_TABLE = select(schema.tables).where(schema.tables.c.id == bindparam("table"))
_FURTHER = (
    select(schema.tables)
    .join(further_tables, further_tables.c.table_id == schema.tables.c.id)
    .where(further_tables.c.first_table_id == bindparam("table"))
)


def tables(db: Connection) -> Iterator[Finding]:
    """Each table holds its stakes in escrow, deals from its seeds and has recorded its rounds."""
    id, number = schema.tables.c.id, schema.rounds.c.round
    its_rounds = schema.rounds.c.table_id == id
    escrow = MAIN.escrow("") + id
    escrows = (escrow, schema.tables.c.bank + "." + escrow)
    query = select(
        schema.tables,
        select(func.sum(accounts.c.balance)).where(accounts.c.id.in_(escrows)).label("held"),
        select(func.count(number)).where(its_rounds).label("settled"),
        select(func.max(number)).where(its_rounds).label("last"),
    )
    for row in stream(db, query.order_by(id)):
        table = _decoded(row)
        if table is None:
            yield Finding("table", f"Table {row.id} cannot be read.")
            continue
        held, staked = int(row.held or 0), _owed_in_play(table)[table.escrow]
        if held != staked:
            yield Finding(
                "escrow",
                f"Table {table.id} holds {money(db, row.bank, held)}, "
                f"but its stakes come to {money(db, row.bank, staked)}.",
            )
        if table.deal and table.deal.deck != table.shuffle.deck:
            yield Finding("table", f"Table {table.id} has not dealt the deck that its seeds give.")
        if (tournament := tournament_at(table)) and tournament.id == table.id:
            further = [_decoded(each) for each in db.execute(_FURTHER, {"table": table.id}).all()]
            yield from room(db, [table, *filter(None, further)])
        if not row.settled == (row.last or 0) == table.round - 1:
            yield Finding(
                "record",
                f"Table {table.id} is in round {table.round}, "
                f"but has {row.settled} on record, up to round {row.last or 0}.",
            )


def rounds(db: Connection, reached: Callable[[int], None]) -> Iterator[Finding]:
    """Each record replays, and each round moved what it owed: books can balance and be wrong."""
    for done, (round, moved) in enumerate(_moved_by_round(db)):
        reached(done)
        if (stored := recorded(db, round)) is not None:
            yield from _settled(db, round, stored, moved)
            continue
        table_id, number = place(round)
        table = _decoded(db.execute(_TABLE, {"table": table_id}).first())
        in_play = table is not None and table.round == number
        yield from _compare(
            db, round, moved, _owed_in_play(table) if table and in_play else Gains()
        )


def _moved_by_round(db: Connection) -> Iterator[tuple[str, Gains]]:
    """Every round that has a record or a transfer, from two lists sorted alike."""
    bytewise = "C" if db.dialect.name == "postgresql" else "BINARY"
    name = schema.rounds.c.table_id + "/" + cast(schema.rounds.c.round, Text)
    names = select(name).order_by(name.collate(bytewise))
    moves = (
        select(transfers.c.cause, transfers.c.source, transfers.c.target, transfers.c.amount)
        .where(transfers.c.cause.contains("/"))
        .order_by(transfers.c.cause.collate(bytewise))
    )
    both = heapq.merge(
        ((round, MAIN.house, MAIN.house, 0) for (round,) in stream(db, names)),
        ((round_of(row.cause), row.source, row.target, row.amount) for row in stream(db, moves)),
        key=itemgetter(0),
    )
    for round, its_moves in groupby(both, itemgetter(0)):
        moved = Gains()
        for _, source, target, amount in its_moves:
            moved[source] -= amount
            moved[target] += amount
        yield round, moved


def _settled(db: Connection, round: str, stored: str, moved: Gains) -> Iterator[Finding]:
    try:
        faults = [mismatch.message for mismatch in verify(stored).mismatches]
    except RuleError as error:
        yield Finding("record", f"{title(round)}: {error}")
        return
    record, (table, number) = upgraded(json.loads(stored)), place(round)
    played = db.execute(_PLAYS, {"table": table, "round": number}).all()
    nets = {seat["seat"]: seat["net"] for seat in record["seats"]}
    if (record.get("table"), record.get("round")) != (table, number):
        faults.append("The record is that of another round.")
    if {play.seat: play.net for play in played} != nets:
        faults.append("The players' histories differ from the record.")
    for fault in faults:
        yield Finding("record", f"{title(round)}: {fault}")
    bank = Bank(played[0].bank) if played else MAIN
    people = {
        play.seat: purse(play.seat, play.player_id or COMPUTER)
        for play in played
        if play.player_id or bank.is_tournament
    }
    yield from _compare(db, round, moved, _owed_by_record(record, people, bank))


def _owed_by_record(record: Mapping[str, Any], people: Mapping[int, str], bank: Bank) -> Gains:
    for_meter = rules_from_json(Rules, record["rules"]).meter_cents_per_coin
    owed = Gains({bank.jackpot: record["meter_after"] - record["meter_before"]})
    for seat in record["seats"]:
        if seat["seat"] in people:
            for bet in seat["bets"]:
                owed[bank.wallet(people[seat["seat"]])] += bet["returned"] - bet["staked"]
                owed[bank.jackpot] += for_meter if bet["spot"] is Spot.JACKPOT else 0
    owed[bank.house] = -owed.total()
    return owed


def _owed_in_play(table: Table) -> Gains:
    """All that a bet needs is in escrow, but for the coin once the cards are dealt."""
    owed, rules, bank = Gains(), table.rules, table.bank
    for seat, bet in table.bets.items():
        if wallet := table.wallet_at(seat, bet.player):
            taken = table.deal is not None and bet.wager.jackpot
            owed[wallet] -= bet.wager.cost(rules)
            owed[table.escrow] += bet.wager.cost(rules) - rules.stake * taken
            owed[bank.jackpot] += rules.meter_cents_per_coin * taken
    owed[bank.house] = -owed.total()
    return owed


def _compare(db: Connection, round: str, moved: Gains, owed: Gains) -> Iterator[Finding]:
    for account in sorted(moved.keys() | owed.keys()):
        if moved[account] != owed[account]:
            got, due = (
                money(db, bank_of(account), each[account], signed=True) for each in (moved, owed)
            )
            yield Finding("payment", f"{title(round)}: {account} should get {due}, not {got}.")


def _decoded(row: Any) -> Table | None:
    try:
        return state.decode(row, STANDARD) if row else None
    except (ValueError, LookupError, TypeError, AttributeError):
        return None  # and no more is said, because the error could quote a hidden card
