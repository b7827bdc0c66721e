"""The stored time of the play clock."""

import secrets

from sqlalchemy import Connection, Double, bindparam, case, literal_column, select, update

from caribbean_stud.casino.storage.schema import casino
from caribbean_stud.casino.storage.statements import Statement

_BALLAST_BYTES = 64 * 1024
_TIME = bindparam("now", type_=Double)
_NOTE = Statement(
    update(casino).values(
        play_time=case((casino.c.play_time < _TIME, _TIME), else_=casino.c.play_time),
        notes=casino.c.notes + literal_column("1"),
        ballast=bindparam("ballast"),
    )
)
_READ = Statement(select(casino.c.play_time))


def read(db: Connection) -> float:
    [(noted,)] = _READ.rows(db)
    return float(noted)


def note(db: Connection, now: float, *, prove_room: bool) -> float:
    """Returns the latest that any server has noted.

    A full disk may still take a change in place, so proving room writes more than a round does.
    """
    ballast = secrets.token_hex(_BALLAST_BYTES // 2) if prove_room else ""
    _NOTE.write(db, [{"now": now, "ballast": ballast}])
    return read(db)
