"""How a person, and what they are doing, is shown."""

from collections.abc import Mapping

from caribbean_stud.casino.names import computer_name
from caribbean_stud.casino.table.state import COMPUTER, Table
from caribbean_stud.casino.views import shapes


def person(
    seat: int, player: str, names: Mapping[str, str], marks: Mapping[str, int]
) -> shapes.Person:
    if player == COMPUTER:
        return {"seat": seat, "name": computer_name(seat), "mark": None, "bot": True}
    return {"seat": seat, "name": names[player], "mark": marks.get(player), "bot": False}


def status(table: Table, number: int) -> shapes.Status:
    bet = table.bet_at(number)
    if table.deal:
        decided = number in table.deal.decisions
        return "watching" if not bet else "decided" if decided else "deciding"
    if table.terms.is_out(number):
        return "watching"
    return "bet" if bet else "passed" if table.seats[number].passed else "waiting"


def clock(table: Table, now: float) -> shapes.Clock | None:
    if table.clock is None:
        return None
    tenths = round(10 * min(max(0, table.clock - now), table.clock_seconds))
    return {"seconds_left": tenths / 10, "seconds": table.clock_seconds}
