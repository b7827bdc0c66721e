"""The double-entry ledger: the only code that changes a balance."""

from collections import Counter
from collections.abc import Collection, Iterable

from sqlalchemy import Connection, bindparam, insert, select, update

from caribbean_stud.casino.storage.schema import accounts, transfers
from caribbean_stud.casino.transfers import JACKPOT, Transfer
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.money import format_money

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
_METER = select(accounts.c.balance).where(accounts.c.id == JACKPOT)


def open_account(db: Connection, id: str) -> None:
    db.execute(insert(accounts).values(id=id, balance=0))


def lock(db: Connection, ids: Collection[str]) -> dict[str, int]:
    """These accounts' balances, which nobody else can change until this transaction ends."""
    return dict(db.execute(_LOCK, {"ids": list(ids)}).all())


def meter(db: Connection) -> int:
    return int(db.execute(_METER).scalar_one())


def post(db: Connection, proposed: Iterable[Transfer], now: float) -> None:
    moves = [move for move in proposed if move.amount]
    if not moves:
        return
    changes = Counter[str]()
    for move in moves:
        changes[move.source] -= move.amount
        changes[move.target] += move.amount
    balances = lock(db, changes)
    for move in moves:
        # Only a bet can fairly fall short. The database's constraint stops any other overdraft.
        if move.kind == "bet" and move.amount > balances[move.source]:
            raise RuleError(
                "insufficient_funds",
                f"This bet needs {format_money(move.amount)}, counting the call, "
                f"and you have {format_money(balances[move.source])}.",
            )
    db.execute(_ADD, [{"account": id, "change": change} for id, change in changes.items()])
    db.execute(
        _APPEND,
        [
            {
                "cause": move.cause,
                "kind": move.kind,
                "source": move.source,
                "target": move.target,
                "amount": move.amount,
                "at": now,
            }
            for move in moves
        ],
    )
