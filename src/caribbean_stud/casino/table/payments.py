"""The accounts, and which money moves between them as a round is played.

Computer players play with the house's own chips, so nothing moves for them.
"""

from __future__ import annotations

from dataclasses import dataclass

from caribbean_stud.casino.table.state import COMPUTER, PlacedBet, Table
from caribbean_stud.game.settlement import Showdown

ISSUER = "issuer"
HOUSE = "house"
JACKPOT = "jackpot"


def wallet(player: str) -> str:
    return f"wallet:{player}"


def escrow(table: str) -> str:
    return f"escrow:{table}"


@dataclass(frozen=True)
class Transfer:
    cause: str
    """With `kind`, the ledger's unique key: the same payment cannot be made twice."""
    kind: str
    source: str
    target: str
    amount: int


def for_bet(table: Table, seat: int, stake: PlacedBet) -> Transfer:
    cost = stake.wager.cost(table.rules)
    return Transfer(_undealt(table, seat), "bet", wallet(stake.player), escrow(table.id), cost)


def for_refund(table: Table, seat: int, stake: PlacedBet) -> Transfer:
    cost = stake.wager.cost(table.rules)
    return Transfer(_undealt(table, seat), "refund", escrow(table.id), wallet(stake.player), cost)


def for_deal(table: Table) -> list[Transfer]:
    """The coins are taken: a part for the meter, and the rest for the house."""
    held, for_meter = escrow(table.id), table.rules.meter_cents_per_coin
    return [
        transfer
        for seat, stake in table.bets.items()
        if stake.wager.jackpot
        for transfer in (
            Transfer(_dealt(table, seat), "contribution", held, JACKPOT, for_meter),
            Transfer(_dealt(table, seat), "coin", held, HOUSE, table.rules.stake - for_meter),
        )
    ]


def for_showdown(table: Table, showdown: Showdown) -> list[Transfer]:
    held = escrow(table.id)
    transfers = [Transfer(f"{table.id}/{table.round}", "reseed", HOUSE, JACKPOT, showdown.reseed)]
    for seat, stake in table.bets.items():
        if stake.player == COMPUTER:
            continue
        result, cause, theirs = showdown.seats[seat], _dealt(table, seat), wallet(stake.player)
        net = result.ante_net + result.call_net
        won, lost = max(net, 0), max(-net, 0)
        transfers += [
            Transfer(cause, "loss", held, HOUSE, lost),
            Transfer(cause, "return", held, theirs, stake.wager.ante + stake.wager.call - lost),
            Transfer(cause, "win", HOUSE, theirs, won),
            Transfer(cause, "prize", JACKPOT, theirs, result.prize),
        ]
    return transfers


def accounts_at_stake(table: Table) -> set[str]:
    """Every account that settling this round could touch."""
    wallets = {wallet(stake.player) for stake in table.bets.values() if stake.player != COMPUTER}
    return {HOUSE, JACKPOT, escrow(table.id), *wallets}


def _dealt(table: Table, seat: int) -> str:
    return f"{table.id}/{table.round}/{seat}"


def _undealt(table: Table, seat: int) -> str:
    # Until the deal, one seat can bet, be refunded and bet again.
    return f"{_dealt(table, seat)}@{table.version}"
