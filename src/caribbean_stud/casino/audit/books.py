"""Each bank's ledger: its balances and borders, the chips from outside any round, the meter."""

import json
from collections import Counter
from collections.abc import Iterator

from sqlalchemy import Connection, func, literal, or_, select, union_all

from caribbean_stud.casino.audit.findings import Finding, money, recorded, round_of, stream, title
from caribbean_stud.casino.bank.accounts import MAIN, Bank, bank_of, house_bank
from caribbean_stud.casino.storage.schema import accounts, banks, players, transfers
from caribbean_stud.game.bets.jackpot import METER_CEILING
from caribbean_stud.game.currencies import CURRENCIES
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.record.reading import read_record


def balances(db: Connection) -> Iterator[Finding]:
    """Each balance is what came in less what went out, so together they come to nothing."""
    entries = union_all(
        select(accounts.c.id, accounts.c.balance, literal(0).label("moved")),
        select(transfers.c.target, literal(0), transfers.c.amount),
        select(transfers.c.source, literal(0), -transfers.c.amount),
    ).subquery()
    held, moved = func.sum(entries.c.balance), func.sum(entries.c.moved)
    wrong = select(entries.c.id, held, moved).group_by(entries.c.id).having(held != moved)
    for account, balance, total in stream(db, wrong.order_by(entries.c.id)):
        yield Finding(
            "meter" if account == Bank(bank_of(account)).jackpot else "balance",
            f"{account} holds {money(db, bank_of(account), balance)}, "
            f"but its transfers come to {money(db, bank_of(account), total)}.",
        )


def borders(db: Connection) -> Iterator[Finding]:
    """Each account is in the bank that its id says, and no transfer leaves its bank."""
    for account, bank in stream(db, select(accounts.c.id, accounts.c.bank)):
        if bank_of(account) != bank:
            yield Finding("balance", f"{account} is kept in another bank, {bank}.")
    ends = (transfers.c.source, transfers.c.target)
    # The main bank's ids have no dot, which spares a look at most rows.
    elsewhere = or_(transfers.c.bank != MAIN.id, *(end.contains(".") for end in ends))
    for move in stream(db, select(transfers).where(elsewhere)):
        if not bank_of(move.source) == bank_of(move.target) == move.bank:
            yield Finding(
                "transfer",
                f"Transfer {move.id} crosses banks, from {move.source} to {move.target}.",
            )


def grants(db: Connection) -> Iterator[Finding]:
    """Outside a round, chips move only for a welcome, a top-up, the meter's bounds or a rematch."""
    moves = select(transfers, banks.c.welcomes).outerjoin(banks, banks.c.id == transfers.c.bank)
    for move in stream(db, moves.where(~transfers.c.cause.contains("/"))):
        route, bank = (move.source, move.target), Bank(move.bank)
        guest = move.cause.removeprefix(bank.name(""))
        issued = move.source == bank.issuer and move.target.startswith(bank.wallet(""))
        starting_chips = move.amount in json.loads(move.welcomes or "[]")
        explained = {
            "welcome": route == (bank.issuer, bank.wallet(guest)) and starting_chips,
            "top_up": issued and not bank.is_tournament,
            "buy_in": issued and bank.is_tournament and starting_chips,
            "cash_out": bank.is_tournament
            and move.source.startswith(bank.wallet(""))
            and move.target == bank.issuer,
            "seed": route == (bank.house, bank.jackpot),
            "unseed": route == (bank.jackpot, bank.house),
            "overflow": route == (bank.jackpot, bank.house),
        }
        if not explained.get(move.kind):
            yield Finding(
                "transfer",
                f"Nothing explains transfer {move.id}, a {move.kind} of "
                f"{money(db, move.bank, move.amount)} from {move.source} to {move.target}.",
            )
    causes = [house_bank(currency).name("") + players.c.id for currency in CURRENCIES]
    welcome = select(transfers).where(transfers.c.cause.in_(causes))
    for (player,) in stream(db, select(players.c.id).where(~welcome.exists())):
        yield Finding("transfer", f"{MAIN.wallet(player)} was never given its starting chips.")


def meter(db: Connection) -> Iterator[Finding]:
    """A round that paid from the meter found on it just what the transfers before it had left."""
    meters, last_paid = Counter[str](), None
    jackpots = (MAIN.jackpot, transfers.c.bank + "." + MAIN.jackpot)
    moves = select(transfers).where(
        or_(transfers.c.source.in_(jackpots), transfers.c.target.in_(jackpots))
    )
    for move in stream(db, moves.order_by(transfers.c.id)):
        round, jackpot = round_of(move.cause), Bank(move.bank).jackpot
        if move.kind in ("prize", "reseed") and round != last_paid:
            last_paid, stated = round, _meter_before(db, round)
            if stated is not None and stated != meters[jackpot]:
                yield Finding(
                    "meter",
                    f"{title(round)} was paid from a meter of {money(db, move.bank, stated)}, "
                    f"but the meter stood at {money(db, move.bank, meters[jackpot])}.",
                )
        meters[jackpot] += move.amount if move.target == jackpot else -move.amount
        if move.kind == "overflow" and meters[jackpot] != METER_CEILING:
            yield Finding("meter", f"Transfer {move.id} took from a meter that was not over-full.")


def _meter_before(db: Connection, round: str) -> int | None:
    try:
        return int(read_record(recorded(db, round))["meter_before"])
    except RuleError:
        return None  # the check of the rounds names a record that is missing or unreadable
