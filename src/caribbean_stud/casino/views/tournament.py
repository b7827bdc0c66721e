"""A tournament as the views of one of its tables show it."""

import base64
import hashlib
from collections.abc import Callable

from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.tournament.standings import Entrant
from caribbean_stud.casino.tournament.state import Tournament
from caribbean_stud.casino.tournament.terms import entrants_at, terms_of, tournament_at
from caribbean_stud.casino.views import shapes


def tournament_view(
    table: Table, person: Callable[[int, str], shapes.Person]
) -> shapes.TournamentView | None:
    if (tournament := tournament_at(table)) is None:
        return None
    terms = terms_of(table)
    best_first = sorted(entrants_at(table).items(), key=lambda each: (each[1].place, each[0]))
    return {
        **progress(tournament),
        "table": terms.number,
        "tables": tournament.tables,
        "waiting": terms.is_open and not terms.takes_bets,
        "standings": [standing(person(seat, each.player), each) for seat, each in best_first],
    }


def progress(tournament: Tournament) -> shapes.TournamentProgress:
    return {
        "id": tournament.id,
        "name": tournament.name,
        "state": tournament.state,
        "hands": tournament.hands,
        "played": tournament.played,
        "players": tournament.players,
        "door_closed": tournament.door_closed,
        "result": result_id(tournament) if tournament.state == "finished" else None,
    }


def standing(person: shapes.Person, entrant: Entrant) -> shapes.Entrant:
    return {
        **person,
        "chips": entrant.chips,
        "place": entrant.place,
        "out": entrant.out_after is not None,
        "removed": entrant.removed,
    }


def result_id(tournament: Tournament) -> str:
    """It gives no way back to a table."""
    digest = hashlib.sha256(f"{tournament.id}#{tournament.number}".encode()).digest()
    return base64.b32encode(digest[:15]).decode().lower()
