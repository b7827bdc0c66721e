"""No hidden card leaves the server, in any response, push, error or log.

Searching for the cards would miss a leak in another form, such as a hand's category or strength.
So one evening is played twice, with the hidden cards changed, and all that is seen must match.
"""

import json
import random
import re
from contextlib import closing

import pytest
from sqlalchemy import text

from caribbean_stud import Bonus, Rules, Swap
from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.game.rules import STANDARD
from tests.faults.acts import by_hand
from tests.faults.servers import Client, gather
from tests.server.clients import pushed
from tests.support import Clock, deck_of, serving, stacked

MINE, UP = "2c 4d 6h 8s Tc", "3d"
# Seat 3 is a computer player's, which calls with the first of these and folds the second.
DEALS = [
    deck_of(MINE, "As Ks Qs Js Ts", "9c 9d 9h 5s 5c", dealer=f"Kc Kd Kh 3c {UP}"),
    deck_of(MINE, "2d 5h 7c 9s Jd", "2h 4s 7d 8c Qh", dealer=f"Ac Qd 9c 7s {UP}"),
]
EVERYTHING = Rules(currency="JPY", bonus=Bonus(), swap=Swap())
TABLES = {
    "standard": (STANDARD, None),
    "everything": (EVERYTHING, None),
    "tournament": (EVERYTHING, {"hands": 5}),
}
ROUTES = [
    "/api/me",
    "/api/me/history",
    "/api/house",
    "/api/tables/{id}",
    "/api/tables/{id}/standings",
    *(f"/api/tables/{{id}}/rounds/{n}" for n in range(-1, 5)),
    "/t/{id}",
]
DAMAGE = [
    ("ALTER TABLE rounds RENAME TO gone", "ALTER TABLE gone RENAME TO rounds"),
    ("CREATE UNIQUE INDEX one_seat ON plays (round) WHERE round = {round}", "DROP INDEX one_seat"),
    ("UPDATE tables SET state = '?' || state", "UPDATE tables SET state = substr(state, 2)"),
]
"""Ways to make a settlement fail with the cards in its hands, and to mend each."""


class Onlooker:
    """Notes everything that the server tells one client, and asks it all that it can."""

    def __init__(self, client, socket):
        self.client, self.socket, self.seen = client, socket, []

    def pry(self):
        for route in ROUTES:
            self.note(self.client.request("GET", route.format(id=self.client.table)))
        for type in ("bet", "swap", "top_up", "remove_bot", "peek"):
            self.note(self.client.post(self.client.command(type, seat=2, ante=0)))
        self.note(self.client.post(self.client.command("call", round=99)))

    def follow(self, version):
        """Every push so far. Nothing else changes the table, so none is skipped."""
        pushed(self.socket, lambda view: self.seen.append(view) or view.get("version") == version)

    def note(self, answer):
        headers = {name: value for name, value in answer.headers.items() if name != "date"}
        self.seen.append((answer.url.path, answer.status_code, headers, answer.text))


def evening(database, deck, round, rules, tournament):
    """What seat 1, a passer-by and a screen see up to this round's showdown, and the seed.

    The screen is in the browser of the neighbour, whose cards differ.
    """
    decks = stacked(*[None] * (round - 1), deck)
    casino = HostedCasino(
        database, rules, random_bytes=random.Random(5).randbytes, deck_for=decks, **Clock().options
    )
    with closing(casino), serving(casino, public_url="http://stud.test") as url:
        me, neighbour = gather(url, url, tournament=tournament)
        me.send("add_bot")
        if tournament:
            me.send("start")
        passer_by = Client(url, me.table, token="none")
        with (
            neighbour.watch(changes=True, screen=True) as screen,
            me.watch() as mine,
            passer_by.watch() as theirs,
            me.watch(changes=True) as lean,
        ):
            onlookers = [
                Onlooker(me, mine),
                Onlooker(passer_by, theirs),
                Onlooker(me, lean),
                Onlooker(neighbour, screen),
            ]
            for onlooker in onlookers:
                onlooker.follow(me.view["version"])

            def turn(player, type, **fields):
                answer = player.post(player.command(type, **fields)).raise_for_status()
                if player is me:
                    onlookers[0].note(answer)
                for onlooker in onlookers:
                    onlooker.follow(me.view["version"])

            for number in range(1, round + 1):
                for player in (me, neighbour):
                    turn(player, "bet", jackpot=True, bonus=100 if rules.bonus else 0)
                if rules.swap and number == round and deck is DEALS[1]:
                    neighbour.send("swap", card="Jd")
                turn(neighbour, "call" if number < round or deck is DEALS[0] else "fold")
                if number < round:
                    turn(me, "fold")
            for onlooker in onlookers[:2]:
                onlooker.pry()

            # Nor does a settlement that fails give anything away.
            with by_hand(database) as db:
                db.execute(text("UPDATE accounts SET balance = 0 WHERE id LIKE '%escrow:%'"))
            failed = me.post(me.command("fold"))
            assert failed.status_code == 500
            onlookers[0].note(failed)
        seed = casino.look(me.table).table.server_seed
    return [onlooker.seen for onlooker in onlookers], seed.hex()


@pytest.mark.parametrize("round", [1, 3])
@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_nothing_seen_before_the_showdown_depends_on_a_hidden_card(tmp_path, caplog, round, table):
    """Nor on whether a neighbour has swapped, which in the second evening they have."""
    (first, seed), (second, _) = (
        evening(tmp_path / f"{number}.db", deck, round, *table) for number, deck in enumerate(DEALS)
    )
    assert first == second
    assert "8s" in str(first[0])
    assert seed[:16] not in str(first)


def test_no_card_seed_or_token_reaches_the_log_whatever_fails(database, start_server):
    server = start_server(database)
    players = gather(server.url, server.url)
    for round in (1, 2):
        for player in players:
            player.send("bet", jackpot=True, seed="my lucky words")
        players[0].send("call")
        fold = players[1].command("fold")
        for damage, repair in DAMAGE:
            with by_hand(database) as db:
                db.execute(text(damage.format(round=round)))
            assert players[1].post(fold).status_code in (500, 503)
            with by_hand(database) as db:
                db.execute(text(repair))
        assert players[1].post(fold).json()["round"] == round + 1

    log = server.log
    assert "Traceback" in log
    assert re.findall(r"\b[2-9TJQKA][cdhs]\b", log) == []
    seeds = [players[0].record(round)["server_seed"][:12] for round in (1, 2)]
    for secret in (*seeds, *(player.token for player in players), "my lucky words"):
        assert secret not in log


def test_a_folded_hand_stays_face_down_in_every_later_view(open_casino):
    with serving(open_casino(deck_for=stacked(DEALS[0]))) as url:
        me, neighbour = gather(url, url)
        for player in (me, neighbour):
            player.send("bet")
        neighbour.send("fold")
        seen = [me.send("call"), me.get("/api/me/history"), me.send("bet")]
    assert re.findall(r'"[AKQJT]s"|royal_flush"[^:]', json.dumps(seen)) == []
    assert seen[0]["last_round"]["seats"][0]["cards"]
