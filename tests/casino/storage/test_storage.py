"""What is kept, and where."""

from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text, update
from sqlalchemy.exc import IntegrityError

from caribbean_stud import RuleError, Rules, verify
from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.casino.audit import audit
from caribbean_stud.casino.bank.accounts import MAIN
from caribbean_stud.casino.bank.transfers import Transfer
from caribbean_stud.casino.storage import accounts, schema
from caribbean_stud.casino.storage.location import locate, shown
from caribbean_stud.game.money import dollars
from tests.casino.guests import FLUSH, PAIR, QUALIFIED, Guest, party
from tests.faults.acts import by_hand, play
from tests.support import deck_of, eventually, stacked


def test_the_migrations_build_the_schema(open_casino):
    with open_casino().database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []


def test_chips_cards_and_the_meter_outlast_a_restart(open_casino):
    casino = open_casino()
    first, second = party(casino, 2)
    first.bet(jackpot=True)
    second.bet()
    before = first.send("call")
    casino.close()
    first.casino = second.casino = open_casino()
    assert first.view == before
    second.send("call")
    assert verify(first.record(1)).ok


def test_a_changed_rules_file_alters_no_round_in_progress_or_past(open_casino):
    deck = deck_of(PAIR, dealer=QUALIFIED)
    [guest] = party(open_casino(deck_for=stacked(deck)), 1)
    guest.bet()
    guest.casino.close()
    guest.casino = open_casino(Rules(pays={"pair": 3}), deck_for=stacked(deck))
    guest.send("call")
    assert guest.won == 30
    guest.bet()
    guest.send("call")
    assert guest.won == 30 + 70
    records = [guest.record(n) for n in (1, 2)]
    assert [record["rules"]["pays"]["pair"] for record in records] == [1, 3]


def test_a_tables_limits_are_drawn_in_when_the_houses_narrow(open_casino):
    [host] = party(open_casino(), 1)
    host.send("configure", min_ante=dollars(100))
    host.casino.close()
    host.casino = open_casino(Rules(max_ante=dollars(50)))
    assert (host.view["rules"]["min_ante"], host.view["rules"]["max_ante"]) == (5_000, 5_000)


def test_a_clock_can_be_changed_though_the_houses_limits_have_narrowed(open_casino):
    [host] = party(open_casino(), 1)
    host.send("configure", min_ante=dollars(200))
    host.casino.close()
    host.casino = open_casino(Rules(max_ante=dollars(100)))
    assert host.send("configure", betting_seconds=10)["settings"]["betting_seconds"] == 10
    assert host.refused("configure", max_ante=dollars(50)) == "bad_limits"


def test_the_house_takes_back_what_it_added_for_a_higher_seed_and_no_coin(open_casino):
    for seed, coins in ((10_000, 1), (100_000_000, 2), (10_000, 3), (5_000, 4), (25_000, 5)):
        casino = open_casino(Rules(seed=dollars(seed)))
        [guest] = party(casino, 1)
        guest.bet(jackpot=True)
        guest.send("fold")
        raised = seed in (100_000_000, 25_000)
        assert casino.meter() == dollars(seed) + 70 * (1 if raised else coins)
        assert audit(casino.database).ok
        casino.close()


def test_nor_does_a_round_from_before_or_its_prize_bring_the_higher_seed_back(open_casino):
    flush = stacked(deck_of(FLUSH, dealer=QUALIFIED))
    [guest] = party(open_casino(Rules(seed=dollars(100_000_000)), deck_for=flush), 1)
    guest.bet(jackpot=True)
    guest.casino.close()
    guest.casino = open_casino()
    assert guest.send("call")["meter"] == dollars(10_000)
    guest.casino.close()
    # The prize took that coin, so none is left to keep.
    assert open_casino(Rules(seed=dollars(500))).meter() == dollars(500)


def test_the_database_itself_refuses_an_overdraft_and_a_second_payment(open_casino):
    casino = open_casino()
    theirs, house = MAIN.wallet(Guest(casino).id), MAIN.house

    def post(*transfer):
        with casino.database.writing() as db, accounts.ledger(db, [theirs, house], 0) as ledger:
            ledger.post(Transfer(*transfer))

    with pytest.raises(IntegrityError, match="no_overdraft"), casino.database.writing() as db:
        db.execute(update(schema.accounts).where(schema.accounts.c.id == theirs).values(balance=-1))
    post("b", "win", house, theirs, 1)
    with pytest.raises(casino.database.writer.dialect.dbapi.IntegrityError, match=r"(?i)unique"):
        post("b", "win", house, theirs, 1)


@pytest.mark.parametrize("round", [0, 1, 2, -1, 10**30])
def test_there_is_no_record_before_settlement(open_casino, round):
    [guest] = party(open_casino(), 1)
    guest.bet()
    with pytest.raises(RuleError, match="not been settled"):
        guest.record(round)


def test_rules_too_large_for_a_browser_to_count_are_refused(tmp_path):
    with pytest.raises(RuleError, match="Lower max_ante"):
        HostedCasino(tmp_path / "casino.db", Rules(pays={"royal_flush": 10**12}))


def test_a_file_of_something_else_is_refused_untouched(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("Not a database. " * 100)
    with pytest.raises(RuleError, match="not a database"):
        HostedCasino(path)
    assert path.read_text() == "Not a database. " * 100


@pytest.mark.parametrize("name", ["카지노 1.db", "50%?#.db", "new/folder/casino.db"])
def test_a_database_may_have_any_file_name(tmp_path, name):
    HostedCasino(tmp_path / name).close()
    assert (tmp_path / name).stat().st_size > 0


@pytest.mark.parametrize(
    "given",
    [
        "postgresql://me:secret@db.invalid/casino",
        "postgres://me:secret@db.invalid:5432/casino",
        "postgresql://me@db.invalid/casino?password=secret",
        "postgresql://me:top@secret@db.invalid/casino",
        "postgresql://me:secret/x@db.invalid/casino",
        "postgresql://me:secret",
        "postgresql:/me:secret@db.invalid/casino",
        "mysql://me:secret@db.invalid/casino",
        "host=db.invalid password=secret",
    ],
)
def test_a_password_is_never_shown(given):
    try:
        said = shown(locate(given))
    except RuleError as refusal:
        said = str(refusal)
    assert "secret" not in said


def test_postgresql_finds_accounts_by_key_even_with_plans_made_while_there_were_few(postgres):
    with closing(HostedCasino(database := postgres.new_database())) as casino:
        guests = party(casino, 2)
        for _ in range(10):
            play(guests)

    def counts():
        """A connection reports them as it closes."""
        with by_hand(database) as db:
            query = "SELECT n_tup_upd, seq_tup_read FROM pg_stat_user_tables WHERE relname = :name"
            return db.execute(text(query), {"name": "accounts"}).one()

    eventually(lambda: counts().n_tup_upd > 80)
    assert counts().seq_tup_read < 30


@pytest.mark.parametrize(
    "given",
    [
        "host=db dbname=casino",
        "dbname = casino",
        "Server=db;Database=casino",
        "dealer@db/casino",
        "localhost:5432/casino",
        "sqlite:casino.db",
        ":memory:",
    ],
)
def test_what_was_not_meant_as_a_file_does_not_become_one(given):
    with pytest.raises(RuleError, match="a file's path or postgresql://"):
        locate(given)


def test_an_sqlite_that_is_too_old_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 22, 0))
    with pytest.raises(RuleError, match=r"needs 3\.25 or newer"):
        HostedCasino(tmp_path / "casino.db")
