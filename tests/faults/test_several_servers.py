"""Real server processes on one database. Races are made certain by holding a lock both need."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import text
from websockets import ConnectionClosed

from caribbean_stud import Rules
from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.casino.bank import transfers
from caribbean_stud.casino.bank.accounts import MAIN
from caribbean_stud.casino.storage import accounts
from caribbean_stud.game.money import dollars
from tests.faults.acts import audited, by_hand, contents, waiting_for_locks
from tests.faults.servers import PATIENCE, Client, gather, starting_servers
from tests.server.clients import pushed
from tests.support import eventually, run_cli

ROYAL_SEEDS = {7: 87_973, 5: 113_797}
"""Server seeds that honestly deal a royal flush, by seat."""


@pytest.fixture(scope="module")
def shared(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def two(shared, tmp_path_factory):
    """The addresses of two servers."""
    with starting_servers(tmp_path_factory.mktemp("two")) as start:
        servers = start(shared), start(shared)
        yield [server.url for server in servers]
    for server in servers:
        assert "Traceback" not in server.log


def race(database, contested, *sends):
    """Hold these rows until every (client, command) is stuck behind them. Returns the answers."""
    with ThreadPoolExecutor() as pool, by_hand(database) as db:
        assert db.execute(text(f"SELECT * FROM {contested} FOR UPDATE")).all()
        answers = [pool.submit(client.post, command) for client, command in sends]
        eventually(lambda: waiting_for_locks(database) == len(sends))
    return [answer.result() for answer in answers]


def test_tables_wallets_and_the_jackpot_are_shared_with_no_sticky_routing(shared, two):
    players, elsewhere = gather(*two), Client(two[1])
    meter = elsewhere.view["meter"]
    with players[0].watch() as first, players[1].watch() as second, elsewhere.watch() as other:
        for _ in range(3):
            for type, fields in (("bet", {"jackpot": True}), ("fold", {})):
                for player in players:
                    player.url = two[player.url == two[0]]
                    version = player.send(type, **fields)["version"]
                    for socket in (first, second):
                        pushed(socket, lambda view, version=version: view["version"] == version)
        pushed(other, lambda view: view["meter"] == meter + 6 * 70)
    for player in players:
        assert {Client(url, player.table, player.token).balance for url in two} == {dollars(967)}
    assert audited(shared).findings == ()


def test_when_a_server_dies_its_players_and_clocks_carry_on_through_another(
    shared, two, start_server
):
    doomed, survivor = start_server(shared), two[0]
    players, (waiting, _) = gather(doomed.url, doomed.url), gather(doomed.url, doomed.url)
    players[0].send("bet")
    bet = players[1].command("bet", jackpot=True)
    dealt = players[1].post(bet).json()
    waiting.send("configure", betting_seconds=5)
    waiting.send("bet")
    doomed.kill()

    for player in (*players, waiting):
        player.url = survivor
    assert players[1].post(bet).json()["you"] == dealt["you"]
    assert players[0].send("call")["phase"] == "deciding"
    assert players[1].send("fold")["last_round"]["seats"][1]["net"] == -dollars(11)
    with waiting.watch() as socket:
        assert pushed(socket, lambda view: view["phase"] == "deciding")["you"]["cards"]
        waiting.send("fold")
    assert audited(shared).findings == ()


def test_two_royal_flushes_in_two_processes_at_once_empty_the_meter_once(shared, two):
    winners = []
    with by_hand(shared) as db, accounts.ledger(db, [MAIN.house, MAIN.jackpot], 0) as ledger:
        ledger.post(transfers.seed(MAIN, "rich", ledger.balances[MAIN.jackpot], dollars(250_000)))
    for url, (seat, seed) in zip(two, ROYAL_SEEDS.items(), strict=True):
        with closing(HostedCasino(shared, random_bytes=seed.to_bytes)) as casino:
            winners.append(Client(url, casino.open_table("nobody")))
        winners[-1].send("sit", seat=seat)
        assert winners[-1].send("bet", jackpot=True)["you"]["category"] == "royal_flush"

    calls = [(winner, winner.command("call")) for winner in winners]
    views = [answer.json() for answer in race(shared, "accounts WHERE id = 'jackpot'", *calls)]

    prizes = sorted(view["last_round"]["seats"][0]["prize"] for view in views)
    assert prizes == [dollars(10_000), dollars(250_000) + 2 * 70]
    assert [winner.view["meter"] for winner in winners] == [dollars(10_000)] * 2
    assert audited(shared).findings == ()


def test_one_wallet_betting_at_two_tables_at_once_is_never_overdrawn(shared, two):
    here = Client(two[0])
    there = Client(two[1], token=here.token)
    for client in (here, there):
        client.send("sit")

    bets = [(client, client.command("bet", ante=dollars(200))) for client in (here, there)]
    answers = race(shared, "accounts WHERE id LIKE 'wallet:%'", *bets)

    taken, refused = sorted(answers, key=lambda answer: answer.status_code)
    assert (taken.status_code, refused.json()["code"]) == (200, "insufficient_funds")
    assert here.balance == dollars(400)
    assert audited(shared).findings == ()


def test_one_command_sent_through_two_servers_at_once_is_obeyed_once(shared, two):
    [here] = gather(two[0])
    there, bet = Client(two[1], here.table, here.token), here.command("bet")
    first, second = race(shared, "tables", (here, bet), (there, bet))
    assert (first.status_code, first.json()) == (200, second.json())
    assert here.balance == dollars(970)


def test_two_last_decisions_through_two_servers_at_once_settle_the_round_once(shared, two):
    players = gather(*two)
    for player in players:
        player.send("bet")
    answers = race(shared, "tables", *((player, player.command("fold")) for player in players))
    assert sorted(answer.json()["round"] for answer in answers) == [1, 2]
    assert [player.balance for player in players] == [dollars(990)] * 2
    assert audited(shared).findings == ()


def test_a_room_fills_and_plays_through_two_servers(shared, two):
    host = Client(two[0], wanted={"tournament": {"hands": 2}})
    host.send("configure", betting_seconds=300, deciding_seconds=300)
    guests = [Client(two[n % 2], host.table) for n in range(16)]
    twins = [Client(two[guest.url == two[0]], host.table, guest.token) for guest in guests]

    def sit_at_once(clients):
        with ThreadPoolExecutor(len(clients)) as pool:
            return list(pool.map(lambda client: client.send("sit"), clients))

    sit_at_once(guests[:7])
    # Each finds the first table full, and only one may open the second.
    answers = race(shared, "tables", *((guest, guest.command("sit")) for guest in guests[7:9]))
    assert [answer.json()["tournament"]["table"] for answer in answers] == [2, 2]
    views = sit_at_once(guests + twins)
    places = [(view["tournament"]["table"], view["you"]["seat"]) for view in views]
    assert places[:16] == places[16:]
    assert sorted(places[:16]) == [(n // 7 + 1, n % 7 + 1) for n in range(16)]
    for guest, view in zip(guests, views, strict=False):
        guest.table = view["id"]

    def play_all_but(last, round):
        for guest in guests:
            guest.send("bet", round=round)
        for guest in guests:
            if guest not in last:
                guest.send("fold", round=round)

    host.send("start")
    here, there = guests[0], guests[7]  # at different tables, and on different servers
    with here.watch() as socket:
        play_all_but([there], round=1)
        assert pushed(socket, lambda view: view["round"] == 2)["tournament"]["waiting"]
        there.send("fold")
        counted = pushed(socket, lambda view: view["tournament"]["played"] == 1)["tournament"]
    assert {each["chips"] for each in counted["standings"]} == {dollars(990)}

    play_all_but([here, there], round=2)
    answers = race(shared, "tables", *((guest, guest.command("fold")) for guest in (here, there)))
    assert sorted(answer.json()["tournament"]["played"] for answer in answers) == [1, 2]
    result = host.get(f"/api/results/{host.view['tournament']['result']}")
    assert [each["chips"] for each in result["standings"]] == [dollars(980)] * 16
    assert audited(shared).findings == ()


def test_two_processes_starting_at_once_migrate_once(postgres, start_server):
    empty = postgres.new_database()
    with by_hand(empty) as db:
        # Whoever makes the first table must wait to see whether this one is committed.
        db.execute(text("CREATE TABLE alembic_version (version_num text)"))
        servers = start_server(empty), start_server(empty)
        eventually(lambda: waiting_for_locks(empty) == 2, PATIENCE)
        db.rollback()
    for player in gather(*(server.url for server in servers)):
        assert player.view["meter"] == dollars(10_000)
    assert [move.kind for move in contents(empty)["transfers"]] == ["seed", "welcome", "welcome"]


def test_a_second_server_on_one_file_is_refused_until_the_first_is_gone(tmp_path, start_server):
    first = start_server(tmp_path / "casino.db")
    [player] = gather(first.url)
    (tmp_path / "link.db").symlink_to("casino.db")
    same = f"sqlite:///{tmp_path}/link.db"

    second = start_server(same)
    assert second.process.wait(PATIENCE) == 2
    assert second.log.startswith(f"Another server is using {tmp_path.resolve()}/casino.db.")
    assert second.log.count("\n") == 1
    cards = player.send("bet")["you"]["cards"]

    first.kill()
    player.url = start_server(same).url
    assert player.view["you"]["cards"] == cards


def test_a_database_from_a_newer_version_is_refused_untouched(database, open_casino, start_server):
    def everything():
        return contents(database) if "://" in database else Path(database).read_bytes()

    open_casino(Rules(seed=0)).close()  # so that a server which did start would seed the meter
    with by_hand(database) as db:
        db.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    before = everything()

    server, audit = start_server(database), run_cli("audit", "--database", database)
    assert (server.process.wait(PATIENCE), audit.returncode) == (2, 2)
    assert server.log == audit.stderr
    assert "is from a newer version of caribbean-stud, and was not changed" in server.log
    assert everything() == before


def test_a_browser_signed_out_through_one_server_is_out_at_the_other(two):
    [lent] = gather(two[0])
    code = lent.request("POST", "/api/me/code").json()["code"]
    with lent.watch() as socket:
        pushed(socket)
        Client(two[1]).request("POST", "/api/me/claim", {"token": code}).raise_for_status()
        with pytest.raises(ConnectionClosed, match="4401"):
            pushed(socket, lambda view: False)
    assert lent.post(lent.command("sit")).status_code == 401
