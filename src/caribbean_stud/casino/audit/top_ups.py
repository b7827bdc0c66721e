"""Each top-up went to someone who was broke, and gave no more than was due."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, or_, select

from caribbean_stud.casino.audit.findings import Finding, money, stream
from caribbean_stud.casino.storage.schema import IS_TOP_UP, banks, casino, transfers

_TERMS = re.compile(r".*:(\d{1,18})\+(\d{1,18})")
"""A top-up's cause ends in the table's smallest bet and its coin."""


def top_ups(db: Connection) -> Iterator[Finding]:
    """Replays the wallets that have had one. Those of the first release were by another rule."""
    unchecked = db.execute(select(casino.c.last_unchecked_transfer)).scalar_one()
    wallets = select(transfers.c.target).where(IS_TOP_UP).correlate(None)
    theirs = or_(
        transfers.c.source.in_(wallets), transfers.c.target.in_(wallets), transfers.c.kind == "loss"
    )
    balances, bets = Counter[str](), dict[str, str]()
    for move in stream(db, select(transfers).where(theirs).order_by(transfers.c.id)):
        seat = move.cause.partition("@")[0]
        if move.kind == "bet":
            bets[seat] = move.source
        elif move.kind in ("refund", "return", "loss"):
            bets.pop(seat, None)
        elif move.kind == "top_up" and move.id > unchecked:
            for fault in _faults(db, move, balances[move.target], move.target in bets.values()):
                yield Finding("transfer", f"Transfer {move.id} topped up {move.target}, {fault}.")
        if move.kind != "loss":
            balances[move.source] -= move.amount
            balances[move.target] += move.amount


def _faults(db: Connection, move: Any, balance: int, playing: bool) -> Iterator[str]:
    terms = _TERMS.fullmatch(move.cause)
    smallest, coin = map(int, terms.groups()) if terms else (0, 0)
    welcomes = json.loads(
        db.scalar(select(banks.c.welcomes).where(banks.c.id == move.bank)) or "[]"
    )
    if terms is None:
        yield "and does not say for what bet"
    elif playing:
        yield "who had chips on a table"
    elif balance >= smallest:
        had, needed = (money(db, move.bank, amount) for amount in (balance, smallest))
        yield f"who had {had} for a bet of {needed}"
    elif balance + move.amount not in [max(chips, smallest + coin) for chips in welcomes]:
        yield f"to {money(db, move.bank, balance + move.amount)}"
