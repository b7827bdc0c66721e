"""Which chips move as a round is played.

Computer players play with the house's own chips, so nothing moves for them but in a tournament.
"""

from collections.abc import Iterator

from caribbean_stud.casino.bank.transfers import Transfer, overflow, seed
from caribbean_stud.casino.table.state import PlacedBet, Table, purse
from caribbean_stud.game.bets.results import Spot
from caribbean_stud.game.settlement import Showdown


def for_bet(table: Table, seat: int, bet: PlacedBet) -> Transfer:
    theirs, cost = table.bank.wallet(purse(seat, bet.player)), bet.wager.cost(table.rules)
    return Transfer(_unsettled(table, seat), "bet", theirs, table.escrow, cost)


def for_refund(table: Table, seat: int, bet: PlacedBet) -> Transfer:
    theirs, cost = table.bank.wallet(purse(seat, bet.player)), bet.wager.cost(table.rules)
    return Transfer(_unsettled(table, seat), "refund", table.escrow, theirs, cost)


def for_top_up(table: Table, player: str, balance: int) -> Transfer:
    bank, smallest, rules = table.bank, table.smallest_bet, table.rules
    coin = rules.stake if rules.jackpot_enabled else 0
    cause = f"{table.id}@{table.version}:{smallest}+{coin}"  # the terms, for the audit
    enough = max(table.house.starting_chips, smallest + coin)
    return Transfer(cause, "top_up", bank.issuer, bank.wallet(player), enough - balance)


def for_deal(table: Table, meter: int) -> Iterator[Transfer]:
    """The coins are taken: a part for the meter, up to its ceiling, and the rest for the house."""
    yield from _coins(table)
    yield overflow(table.bank, f"{table.id}@{table.version}", meter + _for_meter(table))


def for_calling_off(table: Table, meter: int) -> Iterator[Transfer]:
    """Every bet goes back whole. Another table may have won the meter that its coins went to."""
    if table.deal:
        least = min(meter, table.house.seed)
        yield seed(table.bank, f"{table.id}@{table.version}", meter - _for_meter(table), least)
        for cause, kind, source, target, amount in _coins(table):
            yield Transfer(cause, f"{kind}_back", target, source, amount)
    for seat, bet in table.bets.items():
        if table.wallet_at(seat, bet.player):
            yield for_refund(table, seat, bet)


def for_showdown(table: Table, showdown: Showdown) -> Iterator[Transfer]:
    """The meter pays for the jackpot. All of a seat's other bets are settled with the house."""
    bank, held = table.bank, table.escrow
    yield Transfer(f"{table.id}/{table.round}", "reseed", bank.house, bank.jackpot, showdown.reseed)
    for seat, placed in table.bets.items():
        theirs = table.wallet_at(seat, placed.player)
        if theirs is None:
            continue
        result, cause = showdown.seats[seat], _settled(table, seat)
        net = sum(bet.net for bet in result.bets if bet.spot is not Spot.JACKPOT)
        won, lost = max(net, 0), max(-net, 0)
        in_escrow = placed.wager.cost(table.rules) - result.coin
        yield Transfer(cause, "loss", held, bank.house, lost)
        yield Transfer(cause, "return", held, theirs, in_escrow - lost)
        yield Transfer(cause, "win", bank.house, theirs, won)
        yield Transfer(cause, "prize", bank.jackpot, theirs, result.prize)


def _coins(table: Table) -> Iterator[Transfer]:
    bank, held, for_meter = table.bank, table.escrow, table.rules.meter_cents_per_coin
    for seat, bet in table.bets.items():
        if bet.wager.jackpot:
            cause = _unsettled(table, seat)
            yield Transfer(cause, "contribution", held, bank.jackpot, for_meter)
            yield Transfer(cause, "coin", held, bank.house, table.rules.stake - for_meter)


def _for_meter(table: Table) -> int:
    return table.rules.meter_cents_per_coin * sum(bet.wager.jackpot for bet in table.bets.values())


def _settled(table: Table, seat: int) -> str:
    return f"{table.id}/{table.round}/{seat}"


def _unsettled(table: Table, seat: int) -> str:
    # Until the showdown, one seat can bet, be refunded and bet again.
    return f"{_settled(table, seat)}@{table.version}"
