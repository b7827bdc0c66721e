"""Damage a tournament of several tables, and see the audit name it."""

import json
import random

from sqlalchemy import text

from tests.casino.mid_hand import room_in_mid_hand
from tests.faults.acts import OFTEN_PAID, audited, by_hand, contents


def test_each_fault_in_a_room_is_found(database, open_casino):
    casino = open_casino(OFTEN_PAID, random_bytes=random.Random(1).randbytes)
    settled, dealt, betting = (guests[0] for guests in room_in_mid_hand(casino))
    honest = {row.id: row.state for row in contents(database)["tables"]}
    assert audited(database).findings == ()

    def run(statement, **values):
        with by_hand(database) as db:
            assert db.execute(text(statement), values).rowcount == 1

    def findings():
        return "\n".join(finding.message for finding in audited(database).findings)

    disagrees = f"Table {dealt.table} disagrees with the others."
    for guest, path, wrong, named in [
        (dealt, "terms.number", 3, "not numbered in turn"),
        (dealt, "terms.tournament.played", 0, disagrees),
        (dealt, "terms.tournament.door_closed", True, disagrees),
        (dealt, "paused", True, disagrees),
        (dealt, "host", dealt.id, disagrees),
        (dealt, "settings.deciding_seconds", 31, disagrees),
        (betting, "seats.2.player", dealt.id, f"Player {dealt.id} has 2 seats."),
        (betting, "terms.entrants.1.place", 17, f"Player {betting.id} is in place 17, not"),
        (betting, "terms.entrants.1.chips", 100, "Seat 1 of table 3 should have"),
        (settled, "terms.settled.2", 100, "Seat 2 of table 1 should have"),
        (settled, "terms.settled", {}, "of table 1 should have"),  # it would play the hand twice
        (dealt, "terms.skipped", [1], "of table 2 should have"),
    ]:
        state = place = json.loads(honest[guest.table])
        *within, last = path.split(".")
        for key in within:
            place = place[key]
        assert place[last] != wrong
        place[last] = wrong
        restate = "UPDATE tables SET state = :state WHERE id = :id"
        run(restate, state=json.dumps(state), id=guest.table)
        assert named in findings(), path
        run(restate, state=honest[guest.table], id=guest.table)

    run("DELETE FROM further_tables WHERE table_id = :id", id=betting.table)
    assert "It should have 3 tables, but has 2." in findings()
