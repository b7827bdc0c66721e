"""Fail each SQL statement of a step in turn, its commit too: all or nothing, and a retry works."""

import random
from contextlib import contextmanager
from itertools import count
from unittest.mock import patch
from uuid import uuid4

import pytest
from sqlalchemy import Engine, event
from sqlalchemy.engine.default import DefaultDialect

from caribbean_stud.casino.storage.database import Unavailable
from tests.casino.guests import party
from tests.faults.acts import COMMAND, OFTEN_PAID, audited, contents


@contextmanager
def listening(name, listener, **options):
    event.listen(Engine, name, listener, **options)
    try:
        yield
    finally:
        event.remove(Engine, name, listener)


@contextmanager
def failing(nth, how):
    """The database refuses the nth statement, or is cut off at it. Yields those asked of it."""
    asked = []

    def due(statement):
        asked.append(statement.split()[0])
        return len(asked) == nth

    def on_statement(run):
        def failing_run(dialect, cursor, statement, *rest):
            if due(statement):
                if how == "refused":
                    statement = f"NOT SQL {statement}"
                else:
                    cursor.connection.close()
            return run(dialect, cursor, statement, *rest)

        return failing_run

    def on_commit(db):
        if due("COMMIT"):
            db.connection.dbapi_connection.close()

    runs = ("do_execute", "do_executemany", "do_execute_no_params")
    faulty = {name: on_statement(getattr(DefaultDialect, name)) for name in runs}
    with patch.multiple(DefaultDialect, **faulty), listening("commit", on_commit):
        yield asked


def lose_the_answer(db):
    db.connection.dbapi_connection.commit()
    db.connection.dbapi_connection.close()


def order(guest, type, **fields):
    """One command, to be sent as often as need be."""
    command = COMMAND.validate_python({"id": uuid4(), "type": type, "round": 1, **fields})
    return lambda: guest.casino.command(guest.table, guest.id, command)


def a_bet(first, second):
    return order(first, "bet", ante=1000, jackpot=True)


def the_bet_that_deals(first, second):
    first.bet(jackpot=True)
    return order(second, "bet", ante=1000, jackpot=True)


def a_refund(first, second):
    first.bet(jackpot=True)
    return order(first, "leave")


def the_call_that_settles(first, second):
    the_bet_that_deals(first, second)()
    first.send("call")
    return order(second, "call")


def the_time_out_that_settles(first, second):
    the_call_that_settles(first, second)
    first.casino.now.advance(30)
    return lambda: first.casino.advance(first.table)


STEPS = [a_bet, the_bet_that_deals, a_refund, the_call_that_settles, the_time_out_that_settles]


@pytest.mark.parametrize("how", ["refused", "cut off"])
@pytest.mark.parametrize("step", STEPS)
def test_a_failure_at_any_statement_changes_nothing_and_a_retry_succeeds(
    open_casino, database, step, how
):
    casino = open_casino(OFTEN_PAID, random_bytes=random.Random(3).randbytes)
    for nth in count(1):
        guests = party(casino, 2)
        attempt, version, before = step(*guests), guests[0].view["version"], contents(database)
        with failing(nth, how) as asked, pytest.raises(Unavailable):
            attempt()
        assert contents(database) == before
        attempt()
        assert guests[0].view["version"] == version + 1
        if asked[nth - 1] == "COMMIT":
            break
    assert {"SELECT", "INSERT", "UPDATE"} <= set(asked)
    assert audited(database).findings == ()


@pytest.mark.parametrize("step", STEPS)
def test_a_commit_whose_answer_is_lost_is_not_done_again_by_the_retry(open_casino, database, step):
    guests = party(open_casino(OFTEN_PAID), 2)
    attempt, version = step(*guests), guests[0].view["version"]
    with listening("commit", lose_the_answer), pytest.raises(Unavailable):
        attempt()
    assert guests[0].view["version"] == version + 1
    committed = contents(database)
    attempt()
    assert contents(database) == committed
    assert audited(database).findings == ()
