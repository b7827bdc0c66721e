"""Opening a bank, keeping it in line with its rules, and finding a player's."""

import json

from sqlalchemy import Connection, case, func, insert, select, update

from caribbean_stud.casino.bank.accounts import Bank, house_bank
from caribbean_stud.casino.bank.transfers import overflow, seed, unseed
from caribbean_stud.casino.saved import decode_rules, encode_rules
from caribbean_stud.casino.storage import accounts, schema
from caribbean_stud.casino.storage.schema import banks, casino, transfers
from caribbean_stud.game.currencies import CURRENCIES
from caribbean_stud.game.rules import STANDARD, Rules


def establish(db: Connection, bank: Bank, rules: Rules, cause: str, now: float) -> None:
    """Open the bank if it is new, note its rules, and bring its meter into line with their seed."""
    if bank.shared_by != "table":  # or two servers could both open it
        db.execute(select(casino.c.notes).with_for_update())
    its_row = banks.c.id == bank.id
    row = db.execute(select(banks.c.seed, banks.c.welcomes).where(its_row)).first()
    if row is None:
        db.execute(insert(banks).values(id=bank.id, opened_at=now))
        accounts.open_accounts(db, [bank.issuer, bank.house, bank.jackpot])
    before, welcomes = (row.seed, json.loads(row.welcomes)) if row else (0, [])
    with accounts.ledger(db, [bank.house, bank.jackpot], now) as ledger:
        meter = ledger.balances[bank.jackpot]
        ledger.post(seed(bank, cause, meter, rules.seed))
        if before is None or rules.seed < before:
            ledger.post(unseed(bank, cause, meter, rules.seed + _from_coins(db, bank)))
        ledger.post(overflow(bank, cause, ledger.balances[bank.jackpot]))
    welcomes = json.dumps(sorted({*welcomes, rules.starting_chips}))
    noted = {"seed": rules.seed, "rules": encode_rules(rules), "welcomes": welcomes}
    db.execute(update(banks).where(its_row).values(noted))


def house_rules(db: Connection) -> dict[str, Rules]:
    """By each of the house's banks: the server's rules as they last were in its currency."""
    ids = [house_bank(currency).id for currency in CURRENCIES]
    rows = db.execute(select(banks.c.id, banks.c.rules).where(banks.c.id.in_(ids)))
    return {id: _rules(stored) for id, stored in rows}


def rules_of(db: Connection, bank: str) -> Rules:
    return _rules(db.scalar(select(banks.c.rules).where(banks.c.id == bank)))


def wallets_of(db: Connection, player: str) -> dict[Bank, tuple[int, str]]:
    """The rules are not checked, which would be slow for someone with many wallets."""
    theirs = (
        select(banks.c.id, banks.c.rules, schema.accounts.c.balance)
        .join_from(schema.accounts, banks)
        .where(schema.accounts.c.holder == player)
        .order_by(banks.c.opened_at.desc(), banks.c.id)
    )
    return {
        Bank(id): (chips, json.loads(rules)["currency"] if rules else STANDARD.currency)
        for id, rules, chips in db.execute(theirs)
    }


def _rules(stored: str | None) -> Rules:
    """The first release did not store the server's."""
    return decode_rules(stored) if stored else STANDARD


def _from_coins(db: Connection, bank: Bank) -> int:
    """What coins have put on the meter and prizes have not taken. A prize takes theirs first."""
    change = case(
        (transfers.c.kind == "contribution", transfers.c.amount), else_=-transfers.c.amount
    )
    kinds = ["contribution", "contribution_back", "overflow", "prize"]
    moves = (
        select(
            change.label("change"),
            func.sum(change).over(order_by=transfers.c.id).label("so_far"),
        )
        .where(transfers.c.bank == bank.id, transfers.c.kind.in_(kinds))
        .subquery()
    )
    total, lowest = db.execute(select(func.sum(moves.c.change), func.min(moves.c.so_far))).one()
    return int(total or 0) - min(int(lowest or 0), 0)
