"""A tournament as its table's views show it, and as it is remembered."""

import base64
import hashlib
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate

from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.tournament.play import Tournament, tournament_at
from caribbean_stud.casino.tournament.standings import Entrant, places
from caribbean_stud.casino.views import shapes


def entrants_at(table: Table) -> Mapping[int, Entrant]:
    """Until the start, whoever is seated."""
    if (tournament := tournament_at(table)) is None:
        return {}
    chips = table.house.starting_chips
    return tournament.entrants or {
        n: Entrant(seat.player, chips) for n, seat in table.seats.items()
    }


def tournament_view(
    table: Table, person: Callable[[int, str], shapes.Person]
) -> shapes.TournamentView | None:
    if (tournament := tournament_at(table)) is None:
        return None
    entrants = entrants_at(table)
    return {
        "state": tournament.state,
        "hands": tournament.hands,
        "played": tournament.played,
        "standings": [
            {
                **person(seat, entrants[seat].player),
                "chips": entrants[seat].chips,
                "place": place,
                "out": entrants[seat].out_after is not None,
                "removed": entrants[seat].removed,
            }
            for seat, place in places(entrants).items()
        ],
        "result": _result_id(table, tournament) if tournament.state == "finished" else None,
    }


def result(
    table: Table, ended: shapes.TournamentView, hands: Sequence[Mapping[int, int]], now: float
) -> shapes.Result:
    """Each of `hands` is the nets by seat. Whoever was readmitted may have missed some."""

    def course(seat: int) -> list[int]:
        last = max((n for n, nets in enumerate(hands, 1) if seat in nets), default=0)
        theirs = (nets.get(seat, 0) for nets in hands[:last])
        return list(accumulate(theirs, initial=table.house.starting_chips))

    return {
        "at": now,
        "currency": table.rules.currency,
        "hands": ended["hands"],
        "played": ended["played"],
        "standings": [{**each, "course": course(each["seat"])} for each in ended["standings"]],
    }


def _result_id(table: Table, tournament: Tournament) -> str:
    """It gives no way back to the table."""
    digest = hashlib.sha256(f"{table.id}#{tournament.number}".encode()).digest()
    return base64.b32encode(digest[:15]).decode().lower()
