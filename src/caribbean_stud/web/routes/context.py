"""What the routes of one server share."""

from dataclasses import dataclass
from typing import cast

from starlette.requests import HTTPConnection

from caribbean_stud.casino.service import Casino
from caribbean_stud.web.batches import Batches
from caribbean_stud.web.guards.limits import Limits
from caribbean_stud.web.guards.sessions import Sessions
from caribbean_stud.web.health import Health
from caribbean_stud.web.live.rooms import Rooms
from caribbean_stud.web.study.analyst import Analyst
from caribbean_stud.web.threads import Threads


@dataclass(frozen=True)
class Context:
    casino: Casino
    threads: Threads
    batches: Batches
    sessions: Sessions
    rooms: Rooms
    limits: Limits
    analyst: Analyst
    health: Health


def context(connection: HTTPConnection) -> Context:
    return cast(Context, connection.app.state.context)
