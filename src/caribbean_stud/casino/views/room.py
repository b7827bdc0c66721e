"""A tournament's whole room, as it is watched and as it is remembered.

It shows nothing of the hand in play but who is awaited, so that deciding last is no advantage.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate

from caribbean_stud.casino.names import marks
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.tournament.room import Room
from caribbean_stud.casino.tournament.terms import entrants_at, terms_of
from caribbean_stud.casino.views import people, room_shapes, shapes
from caribbean_stud.casino.views.tournament import progress, standing
from caribbean_stud.game.rules import SEATS


def room_number(table: int, seat: int) -> int:
    return (table - 1) * len(SEATS) + seat


class Guests:
    """Everyone whom a room names, told apart over all its tables."""

    def __init__(self, room: Room, names: Mapping[str, str]) -> None:
        self._room, names = room, {**names, **room.tournament.aliases}
        seats = {id: (names[id], n) for table in room.tables for id, n in table.named.items()}
        self.person = partial(people.person, names=names, marks=marks(seats))

    def standings(self) -> list[room_shapes.RoomEntrant]:
        entrants: Iterator[room_shapes.RoomEntrant] = (
            {
                **standing(self.person(seat, each.player), each),
                "table": number,
                "number": room_number(number, seat),
            }
            for number, table in enumerate(self._room.tables, start=1)
            for seat, each in entrants_at(table).items()
        )
        return sorted(entrants, key=lambda each: (each["place"], each["number"]))


def room_view(
    room: Room,
    names: Mapping[str, str],
    moment: room_shapes.Moment | None,
    viewer: str | None,
    now: float,
) -> room_shapes.RoomView:
    first, guests = room.tables[0], Guests(room, names)
    host, home = viewer in first.hosts, room.home_of(viewer) if viewer else None
    entered = (
        room_number(number, seat)
        for number, table in enumerate(room.tables, start=1)
        for seat, each in entrants_at(table).items()
        if each.player == viewer
    )
    return {
        **progress(room.tournament),
        "currency": first.rules.currency,
        "paused": first.paused,
        "standings": guests.standings(),
        "tables": [_progress_at(table, now) for table in room.tables[: room.tournament.tables]],
        "moment": moment,
        "console": [_for_the_host(table, guests) for table in room.tables] if host else None,
        "your_table": home.id if home else None,
        "your_number": next(entered, None),
    }


def last_hand(room: Room) -> dict[str, int]:
    """By table, the round in which it played the last hand that the room has counted."""
    played = room.tournament.played
    return {
        table.id: table.round - 1 - bool(terms_of(table).settled)
        for table in room.tables
        if played and played not in terms_of(table).skipped
    }


def best_moment(room: Room, rounds: Mapping[str, shapes.LastRound]) -> room_shapes.Moment | None:
    """The largest prize, or else the largest win, of the hands that were shown."""
    wins: list[room_shapes.Moment] = [
        {
            "number": room_number(number, seat["seat"]),
            "cards": seat["cards"],
            "category": seat["category"],
            "prize": seat["prize"],
            "net": seat["net"],
        }
        for number, table in enumerate(room.tables, start=1)
        if table.id in rounds
        for seat in rounds[table.id]["seats"]
        if seat["cards"] and seat["category"] and (seat["prize"] or seat["net"] > 0)
    ]
    return max(wins, key=lambda win: (win["prize"], win["net"]), default=None)


def result(
    room: Room,
    names: Mapping[str, str],
    nets: Mapping[str, Sequence[Mapping[int, int]]],
    date: float,
) -> room_shapes.Result:
    """`nets` are by table, round and seat. Whoever was readmitted may have missed some hands."""
    tournament = room.tournament

    def by_hand(table: Table) -> list[Mapping[int, int]]:
        dealt, skipped = iter(nets[table.id]), terms_of(table).skipped
        return [{} if n + 1 in skipped else next(dealt) for n in range(tournament.played)]

    def course(hands: Sequence[Mapping[int, int]], seat: int) -> list[int]:
        last = max((n for n, hand in enumerate(hands, 1) if seat in hand), default=0)
        theirs = (hand.get(seat, 0) for hand in hands[:last])
        return list(accumulate(theirs, initial=room.tables[0].house.starting_chips))

    hands = [by_hand(table) for table in room.tables]
    return {
        "at": date,
        "name": tournament.name,
        "currency": room.tables[0].rules.currency,
        "hands": tournament.hands,
        "played": tournament.played,
        "standings": [
            {**each, "course": course(hands[each["table"] - 1], each["seat"])}
            for each in Guests(room, names).standings()
        ],
    }


def _progress_at(table: Table, now: float) -> room_shapes.TableProgress:
    terms, deal = terms_of(table), table.deal
    stage: room_shapes.TableStage
    if deal:
        stage, counts = "deciding", (len(table.bets), len(table.bets), len(deal.decisions))
    elif terms.takes_bets:
        stage, counts = "betting", (len(terms.still_in), len(table.bets), 0)
    else:
        stage, counts = "settled" if terms.settled else "idle", (len(terms.settled),) * 3
    return {
        "number": terms.number,
        "stage": stage,
        "playing": counts[0],
        "bet": counts[1],
        "decided": counts[2],
        "clock": people.clock(table, now),
    }


def _for_the_host(table: Table, guests: Guests) -> room_shapes.ConsoleTable:
    return {
        "number": terms_of(table).number,
        "id": table.id,
        "seats": [
            {
                **guests.person(number, seat.player),
                "host": seat.player in table.hosts,
                "away": seat.away,
                "status": people.status(table, number),
                "awaited": number in table.awaited,
            }
            for number, seat in sorted(table.seats.items())
        ],
        "removed": [
            {**guests.person(*whose), "ticket": ticket} for ticket, whose in table.tickets.items()
        ],
    }
