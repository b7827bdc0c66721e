"""Servers on one PostgreSQL database agree, or do not run."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import text

from caribbean_stud import RuleError, Rules, Swap
from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.casino.storage import servers
from tests.faults.acts import by_hand, contents
from tests.promises import released
from tests.support import eventually

RICH = Rules(seed=10_000_000, pays={"pair": 3})


@pytest.fixture
def database(postgres):
    return postgres.new_database()


def cut_off(database):
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid != pg_backend_pid()"
    with by_hand(database) as db:
        db.execute(text(f"SELECT pg_terminate_backend(pid, 10000) {others}"))


@pytest.mark.parametrize(
    ("other", "named"),
    [
        (Rules(), "pays.pair from 3 to 1; jackpot.seed from 100000 to 10000"),
        (Rules(seed=10_000_000, pays={"pair": 3}, swap=Swap()), "swap from off to on"),
        (Rules.preset("won"), "currency from USD to KRW"),
    ],
)
def test_one_with_other_rules_is_refused_and_told_which(database, open_casino, other, named):
    open_casino(RICH), open_casino(RICH)
    before = contents(database)
    with pytest.raises(RuleError, match=named):
        open_casino(other)
    assert contents(database) == before


def test_the_rules_change_once_all_have_stopped(database, open_casino):
    open_casino(RICH).close()
    cut_off(database)
    assert len(open_casino().changed_rules) == 2


def test_of_two_that_start_together_and_disagree_one_runs(open_casino):
    with ThreadPoolExecutor() as pool:
        starts = [pool.submit(open_casino, rules) for rules in (RICH, Rules())]
    assert sorted(getattr(each.exception(), "code", "") for each in starts) == ["", "other_rules"]


def test_one_that_lost_the_database_holds_its_rules_again(database, open_casino):
    casino = open_casino(RICH)
    cut_off(database)
    eventually(lambda: attempt(casino.meter) == 10_000_000)
    assert attempt(open_casino).startswith("Another server is running")


def test_unless_they_were_changed_meanwhile(database, open_casino):
    stale = open_casino(RICH)
    cut_off(database)
    open_casino().close()
    eventually(lambda: "other rules" in attempt(lambda: stale.admit("Ann")))
    assert contents(database)["players"] == []


def attempt(action):
    try:
        return action()
    except RuleError as refusal:
        return str(refusal)


def test_another_version_is_refused(open_casino, monkeypatch):
    open_casino()
    monkeypatch.setattr(servers, "_VERSION", "99.0")
    with pytest.raises(RuleError, match=r"is running on .*, and this is version 99"):
        open_casino()


def test_nothing_is_migrated_under_a_released_server(database):
    released.restore(database)
    with psycopg.connect(database, autocommit=True) as listener:
        listener.execute("LISTEN caribbean_stud_tables")
        with (
            pytest.raises(RuleError, match="an older version is running"),
            closing(HostedCasino(database)),
        ):
            pass
        assert listener.execute("SELECT * FROM alembic_version").fetchone() == ("0001",)
