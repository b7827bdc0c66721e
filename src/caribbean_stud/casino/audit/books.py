"""The ledger: its balances, the chips given from outside any round, and the meter."""

from collections.abc import Iterator

from sqlalchemy import Connection, func, literal, or_, select, union_all

from caribbean_stud.casino.audit.findings import Finding, recorded, round_of, stream, title
from caribbean_stud.casino.storage.players import STARTING_CHIPS
from caribbean_stud.casino.storage.schema import accounts, players, transfers
from caribbean_stud.casino.table.payments import HOUSE, ISSUER, JACKPOT, wallet
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.money import format_money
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
            "meter" if account == JACKPOT else "balance",
            f"{account} holds {format_money(int(balance))}, "
            f"but its transfers come to {format_money(int(total))}.",
        )


def grants(db: Connection) -> Iterator[Finding]:
    """Outside a round, chips only welcome a guest, top up a wallet or seed the meter."""
    for move in stream(db, select(transfers).where(~transfers.c.cause.contains("/"))):
        route = move.source, move.target
        explained = {
            "welcome": route == (ISSUER, wallet(move.cause)) and move.amount == STARTING_CHIPS,
            "top_up": move.source == ISSUER and move.target.startswith(wallet("")),
            "seed": route == (HOUSE, JACKPOT),
        }
        if not explained.get(move.kind):
            yield Finding(
                "transfer",
                f"Nothing explains transfer {move.id}, a {move.kind} of "
                f"{format_money(move.amount)} from {move.source} to {move.target}.",
            )
    welcome = select(transfers).where(transfers.c.cause == players.c.id)
    for (player,) in stream(db, select(players.c.id).where(~welcome.exists())):
        yield Finding("transfer", f"{wallet(player)} was never given its starting chips.")


def meter(db: Connection) -> Iterator[Finding]:
    """A round that paid from the meter found on it just what the transfers before it had left."""
    on_meter, last_paid = 0, None
    moves = select(transfers).where(
        or_(transfers.c.source == JACKPOT, transfers.c.target == JACKPOT)
    )
    for move in stream(db, moves.order_by(transfers.c.id)):
        round = round_of(move.cause)
        if move.kind in ("prize", "reseed") and round != last_paid:
            last_paid, stated = round, _meter_before(db, round)
            if stated is not None and stated != on_meter:
                yield Finding(
                    "meter",
                    f"{title(round)} was paid from a meter of {format_money(stated)}, "
                    f"but the meter stood at {format_money(on_meter)}.",
                )
        on_meter += move.amount if move.target == JACKPOT else -move.amount


def _meter_before(db: Connection, round: str) -> int | None:
    try:
        return int(read_record(recorded(db, round))["meter_before"])
    except RuleError:
        return None  # the check of the rounds names a record that is missing or unreadable
