"""What the routes of one server share."""

from dataclasses import dataclass
from typing import cast

from starlette.requests import HTTPConnection

from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.server.analyst.queue import Analyst
from caribbean_stud.server.batches import Batches, SeenBatches
from caribbean_stud.server.guards.limits import Limits
from caribbean_stud.server.guards.sessions import Sessions, address
from caribbean_stud.server.health import Health
from caribbean_stud.server.live.audiences import Audiences
from caribbean_stud.server.threads import Threads


@dataclass(frozen=True)
class Context:
    casino: HostedCasino
    threads: Threads
    batches: Batches
    seen: SeenBatches
    sessions: Sessions
    audiences: Audiences
    limits: Limits
    analyst: Analyst
    health: Health

    async def reporting_to(self, connection: HTTPConnection) -> str | None:
        """Count a report against the caller, and return their id if they are a player."""
        viewer = await self.sessions.viewer(connection)
        self.limits.reports.spend(viewer or address(connection))
        return viewer


def context(connection: HTTPConnection) -> Context:
    return cast(Context, connection.app.state.context)
