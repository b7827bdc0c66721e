"""A batch locks its accounts first, so it must foresee what its own commands bring to a table."""

from uuid import uuid4

from caribbean_stud import RuleError
from caribbean_stud.casino.table.commands import Order
from caribbean_stud.casino.tournament.state import Tournament
from tests.casino.guests import party
from tests.faults.acts import COMMAND, audited


def test_whoever_is_seated_in_the_batch_that_starts_a_tournament_is_dealt_in(database, open_casino):
    host, guest = party(casino := open_casino(), 2, tournament=Tournament(1))
    host.send("remove_player", seat=2)
    [removed] = host.view["removed"]
    commands = [
        {"type": "readmit", "ticket": removed["ticket"]},
        {"type": "add_bot"},
        {"type": "start"},
        {"type": "bet", "round": 1, "ante": 1000},
        {"type": "leave"},
    ]
    senders = [host] * 4 + [guest]
    results = casino.command_all(
        [
            Order(host.table, sender.id, COMMAND.validate_python({"id": uuid4(), **command}))
            for sender, command in zip(senders, commands, strict=True)
        ]
    )
    assert not any(isinstance(result, RuleError) for result in results)
    assert [seat["status"] for seat in host.view["seats"]] == ["deciding", "decided", "decided"]
    assert audited(database).findings == ()
