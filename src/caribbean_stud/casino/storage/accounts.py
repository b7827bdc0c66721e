"""Locking accounts, and writing what a ledger has posted between them."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, bindparam, select, update

from caribbean_stud.casino.bank.accounts import bank_of, holder_of
from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.storage.schema import accounts, transfers
from caribbean_stud.casino.storage.statements import Statement, among_ids, inserting

_BALANCES = select(accounts.c.id, accounts.c.balance).where(among_ids(accounts.c.id))
_READ = Statement(_BALANCES)
# Always in id order, and once in a transaction, so that two tables cannot deadlock.
_LOCK = Statement(_BALANCES.order_by(accounts.c.id).with_for_update())
_ADD = Statement(
    update(accounts)
    .where(accounts.c.id == bindparam("account"))
    .values(balance=accounts.c.balance + bindparam("change"))
)
_OPEN, _APPEND = inserting(accounts), inserting(transfers)


@contextmanager
def ledger(db: Connection, ids: Collection[str], now: float) -> Iterator[Ledger]:
    """Lock those of these accounts that exist, and at the end write what has been posted."""
    before = dict(_LOCK.rows_for(db, ids))
    # While this waited for an issuer, another server may have opened a wallet from it.
    before |= _LOCK.rows_for(db, set(ids) - before.keys())
    opened = Ledger(before)
    yield opened
    if not opened.posted:
        return
    open_accounts(db, opened.balances.keys() - before.keys())
    changes = ((id, after - before.get(id, 0)) for id, after in opened.balances.items())
    _ADD.write(db, [{"account": id, "change": change} for id, change in changes if change])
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
    _APPEND.write(db, rows)


def balances(db: Connection, ids: Collection[str]) -> dict[str, int]:
    return dict(_READ.rows_for(db, ids))


def open_accounts(db: Connection, ids: Collection[str]) -> None:
    rows = [{"id": id, "bank": bank_of(id), "holder": holder_of(id), "balance": 0} for id in ids]
    _OPEN.write(db, rows)
