"""A player's chips at each bank, wherever they lie."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, cast

from caribbean_stud.casino.bank.accounts import Bank, house_bank
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.views import shapes
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Decision


def wallets(
    player: str, held: Mapping[Bank, tuple[int, str]], staked: Sequence[Table], house: Rules
) -> list[shapes.Wallet]:
    """The house's, then other shared ones, then the rest. A tournament's chips are only a score."""
    held = {house_bank(house.currency): (house.starting_chips, house.currency), **held}
    by_bank = defaultdict[Bank, list[Table]](list)
    for table in staked:
        by_bank[table.bank].append(table)
    return [
        _wallet(player, bank, *held[bank], by_bank[bank])
        for bank in sorted(held, key=lambda bank: bank.shared_by == "table")
        if not bank.is_tournament
    ]


def _wallet(
    player: str, bank: Bank, balance: int, currency: str, tables: Sequence[Table]
) -> shapes.Wallet:
    """`tables` are those of the bank that the player has chips on."""
    held = sum(held_at(table, seat) for table in tables if (seat := table.seat_of(player)))
    down = sum(
        bet.wager.cost(table.rules)
        for table in tables
        for bet in table.bets.values()
        if bet.player == player
    )
    return {
        "shared_by": bank.shared_by,
        "preset": bank.preset,
        "table": bank.table,
        "currency": currency,
        "balance": balance,
        "held": held,
        "staked": down - held,
        "tables": [table.id for table in tables],
    }


def me(
    id: str, name: str, wallets: list[shapes.Wallet], *, has_code: bool, regular: bool
) -> shapes.Me:
    """The first wallet is the house's."""
    chips: Any = {key: dict(wallets[0])[key] for key in shapes.Chips.__annotations__}
    code = {"has_code": has_code, "offer_code": regular and not has_code}
    return cast(shapes.Me, {"id": id, "name": name, **chips, "wallets": wallets, **code})


def held_at(table: Table, number: int) -> int:
    bet, deal = table.bet_at(number), table.deal
    if bet is None:
        return 0
    called = deal is not None and deal.decisions.get(number) is Decision.CALL
    swapped = deal is not None and number in deal.discards
    return (not called) * bet.wager.call + (not swapped) * bet.wager.fee(table.rules)
