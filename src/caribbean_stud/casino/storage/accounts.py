"""The double-entry ledger: the only code that changes a balance."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from sqlalchemy import Connection, bindparam, insert, select, update

from caribbean_stud.casino.storage.schema import accounts, transfers
from caribbean_stud.casino.table.payments import JACKPOT, Transfer

_METER = select(accounts.c.balance).where(accounts.c.id == JACKPOT)
# Always in id order, and once in a transaction, so that two tables cannot deadlock.
_LOCK = (
    select(accounts.c.id, accounts.c.balance)
    .where(accounts.c.id.in_(bindparam("ids", expanding=True)))
    .order_by(accounts.c.id)
    .with_for_update()
)
_ADD = (
    update(accounts)
    .where(accounts.c.id == bindparam("account"))
    .values(balance=accounts.c.balance + bindparam("change"))
)
_APPEND = insert(transfers)


@dataclass
class Books:
    """Accounts that nobody else can change until this transaction ends."""

    balances: dict[str, int]
    posted: list[Transfer] = field(default_factory=list)

    def post(self, moves: Iterable[Transfer]) -> None:
        for move in moves:
            if move.amount:
                self.balances[move.source] -= move.amount
                self.balances[move.target] += move.amount
                self.posted.append(move)


@contextmanager
def books(db: Connection, ids: Collection[str], now: float) -> Iterator[Books]:
    """Lock these accounts, and at the end write what has been posted between them."""
    before = dict(db.execute(_LOCK, {"ids": list(ids)}).all()) if ids else {}
    opened = Books(dict(before))
    yield opened
    if opened.posted:
        changes = [{"account": id, "change": opened.balances[id] - before[id]} for id in before]
        db.execute(_ADD, changes)
        db.execute(_APPEND, [{**vars(move), "at": now} for move in opened.posted])


def open_account(db: Connection, id: str) -> None:
    db.execute(insert(accounts).values(id=id, balance=0))


def meter(db: Connection) -> int:
    return int(db.execute(_METER).scalar_one())
