"""People at a table, for tests that read like an evening there."""

import json
from uuid import uuid4

import pytest
from pydantic import TypeAdapter

from caribbean_stud import RuleError
from caribbean_stud.casino.table.commands import Command
from caribbean_stud.game.money import dollars

ROYAL, FLUSH, PAIR, JUNK = "As Ks Qs Js Ts", "2h 5h 7h 9h Jh", "8c 8d Ah Qh 3d", "2c 4d 6h 8s Tc"
QUALIFIED, UNQUALIFIED, FULL_HOUSE = "Ac Kd 4h 3c 2d", "Ac Qd 9c 7s 3c", "Kc Kd Kh 3c 3s"

_COMMAND = TypeAdapter(Command)


class Guest:
    def __init__(self, casino, table=None, name="Guest", **wanted):
        player, self.token = casino.admit(name)
        self.casino, self.id = casino, player.id
        self.table = table or casino.open_table(self.id, **wanted)

    def send(self, type, id=None, **fields):
        if type in ("bet", "pass", "swap", "call", "fold"):
            fields.setdefault("round", self.view["round"])
        command = _COMMAND.validate_python({"id": id or uuid4(), "type": type, **fields})
        snapshot = self.casino.command(self.table, self.id, command)
        self.table = snapshot.table.id  # a tournament may have seated them at another
        return self._sees(snapshot)

    def bet(self, ante=10, **fields):
        return self.send("bet", ante=dollars(ante), **fields)

    def refused(self, type, **fields):
        """The code of a refusal, which must have changed nothing."""
        before = self.view
        with pytest.raises(RuleError) as refusal:
            self.send(type, **fields)
        assert self.view == before
        return refusal.value.code

    @property
    def view(self):
        return self._sees(self.casino.look(self.table, self.id))

    @property
    def you(self):
        return self.view["you"]

    @property
    def won(self):
        """Dollars gained since walking in, not counting what is on a table."""
        return self.casino.me(self.id)["balance"] / 100 - 1_000

    def record(self, round):
        return self.casino.record(self.table, round, self.id)

    def seat(self, number):
        return next((seat for seat in self.view["seats"] if seat["seat"] == number), None)

    def _sees(self, snapshot):
        return json.loads(
            json.dumps(snapshot.view(snapshot.players[self.id], self.casino.clock.now()))
        )


def party(casino, size, **wanted):
    """Guests in seats 1, 2, … of a new table that the first has opened."""
    guests = [Guest(casino, name="Guest 1", **wanted)]
    guests += [Guest(casino, guests[0].table, f"Guest {n}") for n in range(2, size + 1)]
    for guest in guests:
        guest.send("sit")
    return guests


def wait(casino, seconds):
    """Let time pass, and do what a server's ticker would."""
    casino.now.advance(seconds)
    for table in casino.overdue():
        casino.advance(table)
