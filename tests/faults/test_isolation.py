"""Trouble with one client, or at one table, stays there."""

import json
import socket
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from sqlalchemy import event, text

from caribbean_stud.casino.service import Casino
from tests.casino.guests import party
from tests.faults.acts import audited, by_hand
from tests.faults.servers import PATIENCE, gather
from tests.support import Clock, eventually, serving
from tests.web.clients import pushed


def narrow_connection(url):
    """Small buffers and segments, so that a few dozen views fill the line."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    line.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    line.connect(("127.0.0.1", urlsplit(url).port))
    return line


def test_a_client_that_stops_reading_delays_nobody_and_is_not_queued_for(open_casino):
    with serving(open_casino()) as url:
        player, stalled = gather(url, url)
        line = narrow_connection(url)
        with (
            stalled.watch(sock=line, max_queue=1, ping_interval=None) as deaf,
            player.watch() as live,
        ):
            for _ in range(300):
                version = player.send("sit")["version"]
                pushed(live, lambda view, version=version: view["version"] == version)

            caught_up = []
            while version not in caught_up:
                caught_up.append(json.loads(deaf.recv(PATIENCE))["version"])
    assert caught_up == sorted(caught_up)
    assert len(caught_up) < 200


@pytest.mark.parametrize(
    ("damage", "repair"),
    [
        (
            "UPDATE tables SET state = '?' || state WHERE id = :table",
            "UPDATE tables SET state = substr(state, 2) WHERE id = :table",
        ),
        (
            "UPDATE accounts SET balance = balance - 6000 WHERE id = 'escrow:' || :table",
            "UPDATE accounts SET balance = balance + 6000 WHERE id = 'escrow:' || :table",
        ),
    ],
    ids=["unreadable", "cannot pay"],
)
def test_one_tables_error_stops_no_other_clock(
    open_casino, database, clock, caplog, damage, repair
):
    casino = open_casino()
    # In the middle, whichever way the overdue tables are listed.
    before, broken, after = parties = [party(casino, 2) for _ in range(3)]
    for guests in parties:
        for guest in guests:
            guest.bet()
        clock.advance(1)
    secrets = casino.look(broken[0].table).table

    def change(statement):
        with by_hand(database) as db:
            db.execute(text(statement), {"table": broken[0].table})

    change(damage)
    with serving(casino):
        clock.advance(30)
        for round in (2, 3):
            for guests in (before, after):
                eventually(lambda guests=guests, round=round: guests[0].view["round"] == round)
            if round == 2:
                for guest in (*before, *after):
                    guest.bet()
                clock.advance(30)
        change(repair)
        eventually(lambda: broken[0].view["round"] == 2)
    assert f"Fault in the clock of table {broken[0].table[:6]}" in caplog.text
    assert secrets.server_seed.hex()[:16] not in caplog.text
    assert " ".join(map(str, secrets.deal.deck[:3])) not in caplog.text
    assert audited(database).findings == ()


def test_a_table_held_by_a_frozen_server_stops_no_other_clock(postgres):
    database, clock = postgres.new_database(), Clock()
    with closing(Casino(database, now=clock)) as casino:
        held, free = party(casino, 2), party(casino, 2)
        gave_up = []
        event.listen(casino.database.writer, "handle_error", gave_up.append)
        held[0].bet()
        with serving(casino), by_hand(database) as db:
            db.execute(
                text("SELECT * FROM tables WHERE id = :id FOR UPDATE"), {"id": held[0].table}
            )
            clock.advance(1)
            free[0].bet()
            clock.advance(30)
            eventually(lambda: free[0].view["phase"] == "deciding")
            assert not gave_up, "it was dealt only once the wait for the other had timed out"
            db.rollback()
            eventually(lambda: held[0].view["phase"] == "deciding")
