"""Backing up and restoring, on both kinds of database."""

import sqlite3
import threading
from contextlib import closing

import pytest
from sqlalchemy import text

from caribbean_stud import Bonus, RuleError, Rules, Swap, verify
from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.casino.backups import back_up, restore
from caribbean_stud.casino.storage.folders import usual_database
from caribbean_stud.casino.tournament.state import Tournament
from tests.casino.guests import ROYAL, UNQUALIFIED, Guest, party
from tests.casino.mid_hand import room_in_mid_hand
from tests.faults.acts import OFTEN_PAID, audited, by_hand, contents, play
from tests.promises import released
from tests.support import deck_of, stacked

RELEASES = [released.FOLDER, released.FOLDER.with_name("released-1.1")]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "백업 1.db"


@pytest.fixture
def turn_back(database, file, tmp_path, request, clock):
    """`turn_back(guests)` restores the file elsewhere, and takes these guests there."""

    def turn_back(guests, *rules):
        shared = database.startswith("postgresql")
        place = request.getfixturevalue("postgres").new_database() if shared else database
        guests[0].casino.close()
        restored = restore(file, place)
        casino = HostedCasino(place, *rules, **clock.options)
        request.addfinalizer(casino.close)
        for guest in guests:
            guest.casino = casino
        return restored, place

    return turn_back


def refused(action, *arguments):
    with pytest.raises(RuleError) as refusal:
        action(*arguments)
    return refusal.value.code


def test_a_casino_moves_to_postgresql_and_back_whole(tmp_path, postgres):
    first, there, back = tmp_path / "a.db", postgres.new_database(), tmp_path / "b.db"
    with closing(HostedCasino(first, OFTEN_PAID)) as casino:
        guests = party(casino, 3) + party(casino, 2, tournament=Tournament(2), preset="won")
        casino.rename(guests[0].id, "민아 🂡")
        casino.identities.make_code(guests[0].id)
        guests[3].send("start")
        for _ in range(2):
            play(guests[:3])
            for type, fields in (("bet", {"ante": 5000}), ("call", {})):
                for guest in guests[3:]:
                    guest.send(type, **fields)
    for n, (source, target) in enumerate([(first, there), (there, back)]):
        held = back_up(source, tmp_path / f"{n}.backup")
        assert (held.ok, held.players, held.rounds) == (True, 5, 4)
        restore(tmp_path / f"{n}.backup", target)
        assert audited(target) == held == audited(first)
        assert {**contents(target), "tables": None} == {**contents(first), "tables": None}
    for place in (there, back):  # the next serial numbers are free too
        with closing(HostedCasino(place, OFTEN_PAID)) as casino:
            for guest in guests:
                guest.casino = casino
            play(guests[:3])
            assert casino.past_rounds(guests[0].id, 10)["played"] == 3
        assert audited(place).ok


def test_it_is_one_moment_of_a_casino_that_plays_on(database, open_casino, file):
    guests = party(open_casino(OFTEN_PAID), 2)
    play(guests)

    def meanwhile(doing, part):
        if doing == "Copying":
            playing = threading.Thread(target=play, args=[guests])
            playing.start()
            playing.join()

    held = back_up(database, file, meanwhile)
    assert (held.ok, held.rounds) == (True, 1)
    assert audited(database).rounds > 5
    assert file.stat().st_mode & 0o777 == 0o600
    assert [each.name for each in file.parent.glob("[!c]*")] == [file.name]


def test_open_rounds_are_refunded_and_no_deck_comes_again(database, open_casino, file, turn_back):
    rules = Rules(bonus=Bonus(), swap=Swap())
    casino = open_casino(rules)
    dealt, betting, idle = party(casino, 2), party(casino, 2), party(casino, 1)
    dealt[0].send("add_bot")
    for guest in (*dealt, betting[0]):
        guest.bet(jackpot=True, bonus=100)
    dealt[0].send("swap", card=dealt[0].you["cards"][0])
    dealt[0].send("call")
    back_up(database, file)
    everyone = [*dealt, *betting, *idle]
    before = [guest.view for guest in everyone]
    lost = dealt[1].send("call")

    restored, place = turn_back(everyone, rules)
    assert restored.refunded == 2
    for guest, was in zip(everyone, before, strict=True):
        view = guest.view
        assert (guest.won, view["phase"], view["round"], view["meter"]) == (0, "betting", 1, 10**6)
        assert view["commitment"] != was["commitment"]
        assert view["version"] > lost["version"]
    assert idle[0].refused("bet", ante=500, commitment=before[-1]["commitment"]) == "wrong_round"
    idle[0].bet(commitment=idle[0].view["commitment"])
    play(dealt)
    assert verify(dealt[0].record(1)).ok
    assert dealt[0].view["last_round"]["commitment"] != lost["last_round"]["commitment"]
    assert audited(place).findings == ()


def test_a_coin_comes_back_from_a_meter_that_has_been_won(database, open_casino, file, turn_back):
    decks = deck_of(dealer=UNQUALIFIED), deck_of(ROYAL, dealer=UNQUALIFIED)
    rules = Rules(seed=0)
    casino = open_casino(rules, deck_for=stacked(*decks))
    [waiting], [winner] = party(casino, 1), party(casino, 1)
    waiting.bet(jackpot=True)
    play([winner])
    # Stacked decks fail a restore's audit, so this backup is simply played on.
    back_up(database, file)
    with closing(HostedCasino(file, rules)) as waiting.casino:
        assert (waiting.won, waiting.view["meter"]) == (0, 0)
    assert {finding.check for finding in audited(file).findings} == {"record"}


def test_a_tournament_plays_that_hand_again(database, open_casino, file, turn_back):
    guests = host, other = party(open_casino(), 2, tournament=Tournament(2))
    for type in ("add_bot", "start"):
        host.send(type)
    play(guests)
    standings = host.view["tournament"]
    host.bet(jackpot=True), other.bet()
    back_up(database, file)
    _, place = turn_back(guests)
    assert host.view["tournament"] == standings
    play(guests)
    assert host.view["tournament"]["state"] == "finished"
    assert audited(place).findings == ()


def test_a_room_keeps_a_settled_table_and_deals_the_rest_again(
    database, open_casino, file, turn_back
):
    settled, dealt, betting = room_in_mid_hand(casino := open_casino())
    firsts, id = (settled[0], dealt[0], betting[0]), settled[0].table
    standings, record = casino.room(id)["standings"], settled[0].record(2)
    known = {guest.view["commitment"] for guest in firsts}
    back_up(database, file)

    restored, place = turn_back([*settled, *dealt, *betting])
    room = settled[0].casino.room(id)
    assert (restored.refunded, room["played"], room["standings"]) == (2, 1, standings)
    stages = [(table["stage"], table["bet"]) for table in room["tables"]]
    assert stages == [("settled", 7), ("betting", 0), ("betting", 0)]
    assert len({guest.view["commitment"] for guest in firsts} - known) == 3
    assert settled[0].refused("bet", ante=1000) == "other_tables"
    chips = {each["number"]: each["chips"] for each in standings}
    assert [guest.you["balance"] for guest in dealt + betting] == [chips[n] for n in range(8, 17)]

    play(dealt + betting)
    result = settled[0].casino.result(settled[0].view["tournament"]["result"])
    courses = {each["number"]: each["course"] for each in result["standings"]}
    for seat in record["seats"]:
        assert courses[seat["seat"]][1:] == [chips[seat["seat"]], chips[seat["seat"]] + seat["net"]]
    assert audited(place).findings == ()


def test_a_backup_that_is_served_as_it_is_deals_no_known_deck_either(database, open_casino, file):
    [guest] = party(open_casino(), 1)
    known = guest.bet()["commitment"]
    back_up(database, file)
    with closing(HostedCasino(file)) as guest.casino:
        dealt = guest.bet()
    with closing(HostedCasino(file)) as guest.casino:
        assert known != dealt["commitment"] == guest.view["commitment"]


def test_nothing_is_overwritten_or_made_from_nothing(database, open_casino, file, tmp_path):
    assert refused(back_up, database, file) == "bad_database"
    assert list(tmp_path.iterdir()) == []
    open_casino()
    file.write_text("Mine")
    assert (refused(back_up, database, file), file.read_text()) == ("file_exists", "Mine")
    assert refused(back_up, database, tmp_path / "no" / "folder.db") == "no_backup"


def test_a_restore_is_refused_while_a_server_runs(database, open_casino, file):
    Guest(open_casino())
    back_up(database, file)
    before = contents(database)
    assert refused(restore, file, database) == "database_in_use"
    assert contents(database) == before


def test_postgresql_must_be_empty(postgres, file):
    HostedCasino(place := postgres.new_database()).close()
    back_up(place, file)
    assert refused(restore, file, place) == "database_not_empty"


def test_the_old_files_are_moved_aside_whole(tmp_path, file):
    with closing(HostedCasino(running := tmp_path / "running.db")) as casino:
        back_up(running, file)
        play(party(casino, 1))
        for part in ("", "-wal"):  # as a power cut leaves them
            (tmp_path / f"casino.db{part}").write_bytes(
                (tmp_path / f"running.db{part}").read_bytes()
            )
    asides = [restore(file, tmp_path / "casino.db").moved_aside for _ in range(2)]
    assert [audited(each).rounds for each in (*asides, tmp_path / "casino.db")] == [1, 0, 0]
    assert (tmp_path / "casino.db").stat().st_mode & 0o777 == 0o600


def run(statement):
    def damage(file):
        with closing(sqlite3.connect(file)) as db, db:
            db.execute(statement)

    return damage


def keep(part):
    return lambda file: file.write_bytes(part(file.read_bytes()))


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (keep(lambda whole: whole[: len(whole) // 2]), "bad_backup"),
        (keep(lambda whole: whole[:-8192] + bytes(8192)), "bad_backup"),
        (keep(lambda whole: b"PGDMP" + whole), "bad_backup"),
        (keep(lambda whole: b""), "bad_database"),
        (lambda file: file.unlink(), "bad_database"),
        (run("UPDATE accounts SET balance = balance + 1 WHERE holder IS NOT NULL"), "bad_backup"),
        (run("DELETE FROM players"), "bad_backup"),
        (run("DROP TABLE links"), "no_backup"),
        (run("UPDATE alembic_version SET version_num = '9999'"), "newer_database"),
    ],
)
def test_a_damaged_or_newer_file_changes_nothing(tmp_path, file, damage, code):
    with closing(HostedCasino(place := tmp_path / "casino.db")) as casino:
        play(party(casino, 1))
        back_up(place, file)
    damage(file)
    before = {each: each.read_bytes() for each in tmp_path.iterdir()}
    assert refused(restore, file, place) == code
    assert {each: each.read_bytes() for each in tmp_path.iterdir()} == before


def formats(*places):
    found = []
    for place in places:
        with by_hand(place) as db:
            found.append(db.scalar(text("SELECT version_num FROM alembic_version")))
    return found


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_server_backs_up_before_it_migrates(database, open_casino, release, tmp_path):
    released.restore(database, release)
    [old] = formats(database)
    by_command = back_up(database, tmp_path / "by-command.db")
    assert by_command.ok
    assert formats(database, tmp_path / "by-command.db") == [old, old]
    with closing(open_casino()) as casino:
        kept = casino.database.backup
    assert (formats(kept), kept.stat().st_mode & 0o777) == ([old], 0o600)
    assert restore(kept, tmp_path / "again.db").held == by_command
    assert audited(tmp_path / "again.db").ok
    assert open_casino().database.backup is None


def test_with_no_backup_there_is_no_migration(postgres, tmp_path, monkeypatch):
    released.restore(place := postgres.new_database())
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    usual_database().parent.touch()
    assert refused(HostedCasino, place) == "no_backup"
    assert formats(place) == ["0001"]


def test_a_restore_lets_no_lost_phone_back_in_and_locks_no_new_one_out(tmp_path, file):
    with closing(HostedCasino(place := tmp_path / "casino.db")) as casino:
        ann, bo, identities = Guest(casino), Guest(casino), casino.identities
        old_code, link = identities.make_code(ann.id), identities.make_link(ann.id)
        back_up(place, file)
        _, new_phone = identities.claim(link)
        new_code = identities.make_code(ann.id)
        back_up(place, later := tmp_path / "later.db")
    restore(file, stale := tmp_path / "stale.db")
    for backup, target in ((file, place), (later, stale)):
        restore(backup, target)
        with closing(HostedCasino(target)) as casino:
            known = casino.identities.identify([ann.token, new_phone, bo.token])
            assert known == {new_phone: ann.id, bo.token: bo.id}
            assert {refused(casino.identities.claim, key) for key in (old_code, link)} == {
                "bad_link"
            }
            assert casino.identities.claim(new_code)[0] == ann.id
