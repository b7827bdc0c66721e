"""`kill -9` a real server in the middle of play, again and again. KILLS sets how many times."""

import os
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import chain, count, product

import httpx2

from tests.faults.acts import audited
from tests.faults.servers import PATIENCE, Client, gather
from tests.support import eventually

KILLS = int(os.environ.get("KILLS", 4))
TABLES, SEATS = 4, 3
ROOM, HANDS = (7, 7, 1), 2
"""How many sit at each table of the tournament, and how long it is."""
AUDIT_EVERY = 10
RULES = """
[limits]
min_ante = 1
[jackpot.prizes]
pair = "0.1%"
"""


class Witness:
    """Plays every seat of one table, and holds the server to all that it has ever answered."""

    def __init__(self, url, seed):
        self.clients, self.random = gather(*[url] * SEATS), random.Random(seed)
        # So long that only commands change the table, each by one version.
        self.view = self.clients[0].send("configure", betting_seconds=300, deciding_seconds=300)
        self.tally, self.seen = Counter(), {}
        self.answered = self.unanswered = None

    def play_until_killed(self):
        with suppress(httpx2.TransportError):
            while True:
                self.unanswered = self._next_command()
                self._send()

    def return_to(self, url):
        for client in self.clients:
            client.url = url
            found = client.view
            self._note_cards(found)
        ahead = found["version"] - self.view["version"]
        assert ahead >= 0, "an acknowledged command was lost"
        assert ahead <= bool(self.unanswered)
        if self.answered:
            client, command = self.answered
            assert client.post(command).json()["version"] == found["version"]
        if self.unanswered:
            self.tally["cut off after commit" if ahead else "cut off before commit"] += 1
            self._send()

    def finish(self):
        """Play the round out, then check each wallet and every card seen against the records."""
        while any(seat["ante"] for seat in self.view["seats"]):
            self.unanswered = self._next_command()
            self._send()
        records = {n: self.clients[0].record(n) for n in range(1, self.view["round"])}
        for place, client in enumerate(self.clients):
            won = sum(record["seats"][place]["net"] for record in records.values())
            assert client.balance == 100_000 + won
        for (round, seat), seen in self.seen.items():
            record = records[round]
            cards, up = record["seats"][seat - 1]["cards"], record["dealer"]["cards"][-1:]
            assert seen == (set(cards), up, record["commitment"])
        self.tally["rounds"] = len(records)

    def _next_command(self):
        due = [seat for seat in self.view["seats"] if seat["status"] in ("waiting", "deciding")]
        client, round = self.clients[self.random.choice(due)["seat"] - 1], self.view["round"]
        if self.view["phase"] == "betting":
            coin = self.random.random() < 0.2
            return client, client.command("bet", round=round, ante=100, jackpot=coin)
        return client, client.command(self.random.choice(["call", "call", "fold"]), round=round)

    def _send(self):
        client, command = self.unanswered
        answer = client.post(command)
        assert answer.status_code == 200, answer.text
        assert answer.json()["version"] == self.view["version"] + 1
        self.view, self.answered, self.unanswered = answer.json(), self.unanswered, None
        self._note_cards(self.view)
        self.tally["commands"] += 1

    def _note_cards(self, view):
        if you := view["you"]["cards"]:
            now = set(you), view["dealer"]["cards"], view["commitment"]
            assert self.seen.setdefault((view["round"], view["you"]["seat"]), now) == now


class RoomWitness:
    """Plays one tournament after another over several tables, and knows where each must stand."""

    def __init__(self, url, seed):
        self.host, self.random = (
            Client(url, wanted={"tournament": {"hands": HANDS}}),
            random.Random(seed),
        )
        self.host.send("configure", betting_seconds=300, deciding_seconds=300)
        self.tables = [[Client(url, self.host.table) for _ in range(size)] for size in ROOM]
        for client in chain(*self.tables):
            client.table = client.send("sit")["id"]
        self.tally, self.hands, self.results = Counter(), {}, []
        self.script, self.stands = self._script(), self._found()
        self.answered = self.unanswered = None

    def play_until_killed(self):
        with suppress(httpx2.TransportError):
            while True:
                self._play()

    def return_to(self, url):
        for client in chain([self.host], *self.tables):
            client.url = url
        found = self._found()
        assert found in (self.stands, self.unanswered and self.unanswered[-1])
        if self.answered:
            client, command, _ = self.answered
            assert client.post(command).status_code == 200
            assert self._found() == found
        if self.unanswered:
            self.tally[f"cut off {'before' if found == self.stands else 'after'} commit"] += 1
            self._play()
            assert self._found() == self.stands

    def finish(self):
        """Play to the end, then check each result and every hand against the records."""
        while self.stands[0] != "finished":
            self._play()
        for earlier, id in enumerate(self.results):
            result = self.host.get(f"/api/results/{id}")
            courses = {
                (each["table"], each["seat"]): each["course"] for each in result["standings"]
            }
            for (number, clients), hand in product(enumerate(self.tables, 1), range(HANDS)):
                record = clients[0].record(round := earlier * HANDS + hand + 1)
                for client, seat in zip(clients, record["seats"], strict=True):
                    course = courses[number, seat["seat"]]
                    assert (course[0], course[hand + 1]) == (100_000, course[hand] + seat["net"])
                    assert self.hands[client, round] == (set(seat["cards"]), seat["decision"])
                self.tally["rounds"] += 1
        self.tally["tournaments"] = len(self.results)

    def _found(self):
        room = self.host.get(f"/api/tournaments/{self.host.table}")
        return room["state"], room["played"], [t["bet"] + t["decided"] for t in room["tables"]]

    def _script(self):
        """Who sends what, and how it leaves the room: its stage, hands and moves at each table."""
        rounds, host, fresh = count(1), self.host, [0] * len(ROOM)
        while True:
            yield host, host.command("start"), ("playing", 0, fresh)
            for hand, round in zip(range(HANDS), rounds, strict=False):
                turns, made = [n for n, size in enumerate(ROOM) for _ in range(2 * size)], [*fresh]
                self.random.shuffle(turns)
                for n in turns:
                    dealt, place = divmod(made[n], ROOM[n])
                    client, made[n] = self.tables[n][place], made[n] + 1
                    type = self.random.choice(["call", "fold"]) if dealt else "bet"
                    stands = "playing", hand, [*made]
                    if sum(made) == len(turns):
                        stands = "playing" if hand + 1 < HANDS else "finished", hand + 1, fresh
                    bet = {} if dealt else {"ante": 100, "jackpot": True}
                    yield client, client.command(type, round=round, **bet), stands
            yield host, host.command("rematch"), ("waiting", 0, fresh)

    def _play(self):
        client, command, stands = self.unanswered = self.unanswered or next(self.script)
        key = client, command.get("round")
        if command["type"] in ("call", "fold") and key not in self.hands:
            self.hands[key] = set(client.view["you"]["cards"]), command["type"]
        answer = client.post(command)
        assert answer.status_code == 200, answer.text
        tournament = answer.json()["tournament"]
        assert (tournament["state"], tournament["played"]) == stands[:2]
        self.results += [tournament["result"]] if tournament["result"] else []
        self.stands, self.answered, self.unanswered = stands, self.unanswered, None
        self.tally["commands in the room"] += 1


def test_nothing_is_lost_paid_twice_or_dealt_again(database, start_server, tmp_path):
    (rules := tmp_path / "rules.toml").write_text(RULES)
    server, chance = start_server(database, f"--rules={rules}"), random.Random(9)
    witnesses = [Witness(server.url, seed) for seed in range(TABLES)]
    witnesses.append(room := RoomWitness(server.url, TABLES))

    def tally():
        return sum((witness.tally for witness in witnesses), Counter())

    def report(kills):
        print(
            f"\n{kills} kills", *(f"{n:,} {what}" for what, n in sorted(tally().items())), sep=", "
        )

    def kill_after(commands):
        def total():
            return sum(witness.tally["commands"] for witness in witnesses)

        def both_have_played():
            return total() >= enough and room.tally["commands in the room"] >= enough_there

        enough = total() + commands
        enough_there = room.tally["commands in the room"] + commands // 3
        with ThreadPoolExecutor(len(witnesses)) as pool:
            playing = [pool.submit(witness.play_until_killed) for witness in witnesses]
            try:
                eventually(lambda: both_have_played() or any(p.done() for p in playing), PATIENCE)
                assert server.process.poll() is None, server.log
            finally:
                server.kill()
        for each in playing:
            each.result()
        assert "Traceback" not in server.log

    for kill in range(1, KILLS + 1):
        kill_after(chance.randint(10, 50))
        if kill % AUDIT_EVERY == 2:  # just as the crash left it
            assert audited(database).findings == ()
            report(kill)
        server = start_server(database, f"--rules={rules}")
        for witness in witnesses:
            witness.return_to(server.url)

    for witness in witnesses:
        witness.finish()
    found = audited(database)
    assert (found.findings, found.rounds) == ((), tally()["rounds"])
    assert tally()["rounds"] > 0
    report(KILLS)
