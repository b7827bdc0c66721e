"""Finding a player's chips, at every bank and on every table."""

import json
from collections import defaultdict

from sqlalchemy import Connection, select

from caribbean_stud.casino.bank.accounts import Bank, house_bank
from caribbean_stud.casino.storage.schema import accounts, banks
from caribbean_stud.casino.storage.tables import Tables
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.views.shapes import Wallet
from caribbean_stud.casino.views.wallets import wallet
from caribbean_stud.game.rules import STANDARD, Rules


def wallets_of(db: Connection, tables: Tables, player: str, house: Rules) -> list[Wallet]:
    """The house's, then other shared ones, then the rest. A tournament's chips are only a score."""
    theirs = (
        select(banks.c.id, banks.c.rules, accounts.c.balance)
        .join_from(accounts, banks)
        .where(accounts.c.holder == player)
        .order_by(banks.c.opened_at.desc(), banks.c.id)
    )
    held = {house_bank(house.currency): (house.starting_chips, house.currency)}
    held |= {Bank(id): (chips, _currency(rules)) for id, rules, chips in db.execute(theirs)}
    staked = defaultdict[Bank, list[Table]](list)
    for table in tables.with_chips_of(db, player):
        staked[table.bank].append(table)
    return [
        wallet(player, held[bank][0], bank, held[bank][1], staked[bank])
        for bank in sorted(held, key=lambda bank: bank.shared_by == "table")
        if not bank.is_tournament
    ]


def _currency(stored: str | None) -> str:
    """Without checking the rest of the rules, which is slow for someone with many wallets."""
    return str(json.loads(stored)["currency"]) if stored else STANDARD.currency
