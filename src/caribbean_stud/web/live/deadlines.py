"""Acting on the tables whose deadlines have passed."""

import time

from caribbean_stud.casino.table.step import Time
from caribbean_stud.web.live.faults import surviving
from caribbean_stud.web.live.rooms import Rooms
from caribbean_stud.web.threads import Threads

_RETRY_SECONDS = 5.0
_RECONNECT_SECONDS = 10.0


class Deadlines:
    def __init__(self, threads: Threads, rooms: Rooms) -> None:
        self._threads, self._casino, self._rooms = threads, threads.casino, rooms
        self._retry_at: dict[str, float] = {}
        self._after_outage = True
        """This server has just started, or could not reach the database."""

    async def check(self) -> None:
        # After an outage, a clock that would end before people are back starts again too.
        event, within = (
            (Time.OUTAGE, _RECONNECT_SECONDS) if self._after_outage else (Time.DEADLINE, 0)
        )
        try:
            overdue = await self._threads.read(self._casino.overdue, within)
        except Exception:
            self._after_outage = True
            raise
        self._after_outage = False

        now = time.monotonic()
        self._retry_at = {table: at for table, at in self._retry_at.items() if at > now}
        for table in overdue:
            if table not in self._retry_at:
                self._retry_at[table] = now + _RETRY_SECONDS
                with surviving(f"the clock of table {table[:6]}…"):
                    if snapshot := await self._threads.write(self._casino.advance, table, event):
                        self._rooms.publish(snapshot)
                    del self._retry_at[table]
