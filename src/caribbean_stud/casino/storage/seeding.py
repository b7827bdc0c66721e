"""Bringing a bank's meter into line with the seed in its rules."""

from sqlalchemy import Connection, case, func, select, update

from caribbean_stud.casino.bank.accounts import Bank
from caribbean_stud.casino.bank.transfers import seed, unseed
from caribbean_stud.casino.storage import accounts
from caribbean_stud.casino.storage.schema import banks, transfers


def set_seed(db: Connection, bank: Bank, least: int, cause: str, now: float) -> None:
    with accounts.ledger(db, [bank.house, bank.jackpot], now) as ledger:
        meter, its_row = ledger.balances[bank.jackpot], banks.c.id == bank.id
        before = db.scalar(select(banks.c.seed).where(its_row))
        ledger.post(seed(bank, cause, meter, least))
        if before is None or least < before:
            ledger.post(unseed(bank, cause, meter, least + _from_coins(db, bank)))
        db.execute(update(banks).where(its_row).values(seed=least))


def _from_coins(db: Connection, bank: Bank) -> int:
    """What coins have put on the meter and prizes have not taken. A prize takes theirs first."""
    change = case((transfers.c.kind == "prize", -transfers.c.amount), else_=transfers.c.amount)
    moves = (
        select(
            change.label("change"),
            func.sum(change).over(order_by=transfers.c.id).label("so_far"),
        )
        .where(transfers.c.bank == bank.id, transfers.c.kind.in_(["contribution", "prize"]))
        .subquery()
    )
    total, lowest = db.execute(select(func.sum(moves.c.change), func.min(moves.c.so_far))).one()
    return int(total or 0) - min(int(lowest or 0), 0)
