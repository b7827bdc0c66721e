"""Who may do what at a table: one check behind both the view's `actions` and each command."""

from collections.abc import Callable
from typing import Literal

from caribbean_stud.casino.table import COMPUTER, Table
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.rules import SEATS
from caribbean_stud.game.settlement import Wager

Action = Literal[
    "sit", "bet", "pass", "call", "fold", "leave", "top_up", "configure", "add_bot", "remove_bot"
]

_REFUSALS = {
    "table_full": "All seven seats are taken.",
    "not_seated": "Sit down first.",
    "betting_closed": "The cards are out. You can bet in the next round.",
    "already_bet": "You have already bet in this round.",
    "not_dealt": "The cards have not been dealt yet.",
    "not_in_round": "You have no hand in this round.",
    "already_decided": "You have already decided.",
    "still_playing": "You still have chips in this round.",
    "not_host": "Only whoever opened the table can do that.",
    "no_bot": "No computer player sits there.",
}


def refusal(code: str) -> RuleError:
    return RuleError(code, _REFUSALS[code])


def require(table: Table, player: str, action: Action) -> None:
    if code := _OBSTACLES[action](table, player, table.seat_of(player)):
        raise refusal(code)


def actions(table: Table, player: str, balance: int) -> list[Action]:
    """What is worth offering to a player now."""
    number = table.seat_of(player)
    seat = table.seats[number] if number else None
    pointless = {
        "sit": seat is not None and not seat.away,
        "pass": seat is not None and seat.passed,
        "top_up" if not is_broke(table, balance) else "bet": True,
    }
    return [
        action
        for action, obstacle in _OBSTACLES.items()
        if not pointless.get(action) and not obstacle(table, player, number)
    ]


def is_broke(table: Table, balance: int) -> bool:
    return balance < Wager(table.rules.min_ante).cost(table.rules)


def _sit(table: Table, player: str, seat: int | None) -> str | None:
    return "table_full" if seat is None and len(table.people) == len(SEATS) else None


def _bet(table: Table, player: str, seat: int | None) -> str | None:
    if seat is None:
        return "not_seated"
    if table.deal:
        return "betting_closed"
    return "already_bet" if seat in table.stakes else None


def _decide(table: Table, player: str, seat: int | None) -> str | None:
    if seat is None:
        return "not_seated"
    if not table.deal:
        return "not_dealt"
    if not table.stake_at(seat):
        return "not_in_round"
    return "already_decided" if seat in table.deal.decisions else None


def _leave(table: Table, player: str, seat: int | None) -> str | None:
    return "not_seated" if seat is None else None


def _top_up(table: Table, player: str, seat: int | None) -> str | None:
    playing = any(stake.player == player for stake in table.stakes.values())
    return "still_playing" if playing else None


def _configure(table: Table, player: str, seat: int | None) -> str | None:
    return "not_host" if player != table.host else None


def _add_bot(table: Table, player: str, seat: int | None) -> str | None:
    full = len(table.seats) == len(SEATS)
    return _configure(table, player, seat) or ("table_full" if full else None)


def _remove_bot(table: Table, player: str, seat: int | None) -> str | None:
    return _configure(table, player, seat) or (None if table.seat_of(COMPUTER) else "no_bot")


_OBSTACLES: dict[Action, Callable[[Table, str, int | None], str | None]] = {
    "sit": _sit,
    "bet": _bet,
    "pass": _bet,
    "call": _decide,
    "fold": _decide,
    "leave": _leave,
    "top_up": _top_up,
    "configure": _configure,
    "add_bot": _add_bot,
    "remove_bot": _remove_bot,
}
