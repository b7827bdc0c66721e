"""Playing a tournament's hands, and reading how it stands."""

from caribbean_stud import Rules
from caribbean_stud.game.money import dollars

SHORT = Rules(min_ante=dollars(10), starting_chips=dollars(50))
"""One lost call puts a player out."""


def play(guests, *decisions, ante=10):
    for guest in guests:
        guest.bet(ante)
    for guest, decision in zip(guests, decisions, strict=True):
        guest.send(decision)


def ranking(guest):
    """Each seat, with its place and its dollars."""
    standings = guest.view["tournament"]["standings"]
    return [(each["seat"], each["place"], each["chips"] / 100) for each in standings]


def stage(guest):
    return guest.view["tournament"]["state"], guest.view["tournament"]["played"]
