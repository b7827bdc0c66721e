"""A tournament whose three tables are each at another point of the same hand."""

from caribbean_stud.casino.tournament.state import Tournament
from tests.casino.guests import party
from tests.faults.acts import play


def room_in_mid_hand(casino):
    """The guests of a table that has settled the second hand, one dealt it, and one betting."""
    guests = party(casino, 16, tournament=Tournament(2))
    settled, dealt, betting = guests[:7], guests[7:14], guests[14:]
    guests[0].send("start")
    play(guests)
    play(settled)
    for guest in (*dealt, betting[0]):
        guest.bet(jackpot=True)
    dealt[0].send("call")
    stages = [table["stage"] for table in casino.room(guests[0].table)["tables"]]
    assert stages == ["settled", "deciding", "betting"]
    return settled, dealt, betting
