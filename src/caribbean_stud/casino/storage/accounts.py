"""Locking accounts, and writing what a ledger has posted between them."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, bindparam, insert, select, update

from caribbean_stud.casino.bank.accounts import Bank, bank_of
from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.storage.among import among_ids
from caribbean_stud.casino.storage.schema import accounts, banks, transfers

_READ = select(accounts.c.id, accounts.c.balance).where(among_ids(accounts.c.id))
# Always in id order, and once in a transaction, so that two tables cannot deadlock.
_LOCK = _READ.order_by(accounts.c.id).with_for_update()
_ADD = (
    update(accounts)
    .where(accounts.c.id == bindparam("account"))
    .values(balance=accounts.c.balance + bindparam("change"))
)
_APPEND = insert(transfers)


@contextmanager
def ledger(db: Connection, ids: Collection[str], now: float) -> Iterator[Ledger]:
    """Lock those of these accounts that exist, and at the end write what has been posted."""
    before = dict(db.execute(_LOCK, {"ids": list(ids)}).all()) if ids else {}
    opened = Ledger(before)
    yield opened
    if not opened.posted:
        return
    open_accounts(db, opened.balances.keys() - before.keys())
    changes = ((id, after - before.get(id, 0)) for id, after in opened.balances.items())
    if changed := [{"account": id, "change": change} for id, change in changes if change]:
        db.execute(_ADD, changed)
    rows = [
        {
            "bank": bank_of(move.source),
            "cause": move.cause,
            "kind": move.kind,
            "source": move.source,
            "target": move.target,
            "amount": move.amount,
            "at": now,
        }
        for move in opened.posted
    ]
    db.execute(_APPEND, rows)


def balances(db: Connection, ids: Collection[str]) -> dict[str, int]:
    return dict(db.execute(_READ, {"ids": list(ids)}).all())


def open_accounts(db: Connection, ids: Collection[str]) -> None:
    if ids:
        db.execute(insert(accounts), [{"id": id, "bank": bank_of(id), "balance": 0} for id in ids])


def open_bank(db: Connection, bank: Bank) -> None:
    db.execute(insert(banks).values(id=bank.id))
    open_accounts(db, [bank.issuer, bank.house, bank.jackpot])
