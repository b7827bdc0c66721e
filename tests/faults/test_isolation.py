"""Trouble with one client, or at one table, stays there."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from sqlalchemy import text

from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.casino.storage.database import Unavailable
from tests.casino.guests import party
from tests.faults.acts import audited, by_hand, waiting_for_locks
from tests.faults.servers import PATIENCE, Client, gather
from tests.server.clients import pushed
from tests.support import Clock, eventually, serving

HOLD = "SELECT * FROM tables WHERE id = :table FOR UPDATE"
# Each is a statement that breaks a table, and one that mends it.
UNREADABLE = (
    "UPDATE tables SET state = '?' || state WHERE id = :table",
    "UPDATE tables SET state = substr(state, 2) WHERE id = :table",
)
CANNOT_PAY = (
    "UPDATE accounts SET balance = balance - 6000 WHERE id = 'escrow:' || :table",
    "UPDATE accounts SET balance = balance + 6000 WHERE id = 'escrow:' || :table",
)


def alter(database, statement, table):
    with by_hand(database) as db:
        db.execute(text(statement), {"table": table})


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


@pytest.mark.parametrize(("damage", "repair"), [UNREADABLE, CANNOT_PAY], ids=["state", "escrow"])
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

    alter(database, damage, broken[0].table)
    with serving(casino):
        clock.advance(30)
        for round in (2, 3):
            for guests in (before, after):
                eventually(lambda guests=guests, round=round: guests[0].view["round"] == round)
            if round == 2:
                for guest in (*before, *after):
                    guest.bet()
                clock.advance(30)
        alter(database, repair, broken[0].table)
        eventually(lambda: broken[0].view["round"] == 2)
    assert f"Fault in the clock of table {broken[0].table[:6]}" in caplog.text
    assert secrets.server_seed.hex()[:16] not in caplog.text
    assert " ".join(map(str, secrets.deal.deck[:3])) not in caplog.text
    assert audited(database).findings == ()


def test_a_table_held_by_a_frozen_server_stops_no_other_clock(postgres):
    database, clock = postgres.new_database(), Clock()
    with closing(HostedCasino(database, **clock.options)) as casino:
        held, free = party(casino, 2), party(casino, 2)
        gave_up, advance = [], casino.advance

        def watched(*event):
            try:
                return advance(*event)
            except Unavailable as error:
                gave_up.append(error)
                raise

        casino.advance = watched
        held[0].bet()
        with serving(casino), by_hand(database) as db:
            db.execute(text(HOLD), {"table": held[0].table})
            clock.advance(1)
            free[0].bet()
            clock.advance(30)
            eventually(lambda: free[0].view["phase"] == "deciding")
            assert not gave_up, "it was dealt only once the wait for the other had timed out"
            db.rollback()
            eventually(lambda: held[0].view["phase"] == "deciding")


def test_a_command_stuck_at_a_held_table_delays_no_other_tables(postgres):
    with (
        closing(HostedCasino(database := postgres.new_database())) as casino,
        serving(casino) as url,
    ):
        [held], [free] = gather(url), gather(url)
        with ThreadPoolExecutor() as pool, by_hand(database) as db:
            db.execute(text(HOLD), {"table": held.table})
            stuck = pool.submit(held.send, "bet")
            eventually(lambda: waiting_for_locks(database))
            free.send("bet")
        assert stuck.result()["phase"] == "deciding"


def test_commands_that_arrive_together_succeed_or_fail_each_by_itself(open_casino, database):
    with serving(open_casino()) as url, ThreadPoolExecutor(12) as pool:
        steady = [gather(url)[0] for _ in range(4)]
        [late], [broken], [stretched] = (gather(url) for _ in range(3))
        one_wallet = [Client(url, token=stretched.token) for _ in range(5)]
        for client in one_wallet:
            client.send("sit")
        alter(database, UNREADABLE[0], broken.table)

        def status(client, **bet):
            return pool.submit(lambda: client.post(client.command("bet", **bet)).status_code)

        for round in range(1, 6):
            failing = [status(late, round=9), status(broken, round=1)]
            stretching = [status(client, round=1, ante=15_000) for client in one_wallet]
            succeeding = [status(client, round=round) for client in steady]
            assert [each.result() for each in failing + succeeding] == [409, 500, *[200] * 4]
            # The wallet covers two such bets, once.
            assert [each.result() for each in stretching].count(200) == (2 if round == 1 else 0)
            for client in steady:
                client.send("fold")
        alter(database, UNREADABLE[1], broken.table)
    assert audited(database).findings == ()
