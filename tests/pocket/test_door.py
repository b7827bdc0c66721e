"""The pocket edition's casino, driven as its worker drives it, beside the real server."""

import json
import subprocess
import sys
import zlib
from contextlib import closing
from pathlib import Path
from random import Random
from uuid import UUID, uuid4

import httpx2
import pytest

from caribbean_stud import Rules
from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.casino.clock import PlayClock
from caribbean_stud.casino.saved import encode_rules
from caribbean_stud.game.rules import PRESETS, STANDARD
from caribbean_stud.pocket.books import FORMAT
from caribbean_stud.pocket.door import Door
from caribbean_stud.pocket.sources import packed
from caribbean_stud.server.guards.limits import Limits, Rate
from tests.support import serving

HOUSE = Rules.parse("[limits]\nstarting_chips = 40\n[bonus]\n[swap]")
FIRST_FORMAT = Path(__file__).parents[1] / "data/pocket-format-1.json"


class Tab:
    """What `client/pocket/worker.ts` does, with a dictionary for its vault."""

    def __init__(self, rules=STANDARD, vault=None, **options):
        self.door, self.vault = Door(encode_rules(rules), **options), dict(vault or {})
        self.rounds_read = []
        assert self.reopen() == {"status": 200}

    def reopen(self):
        return json.loads(self.door.open(self.vault.get("state")))

    def ask(self, method, path, body=None):
        while True:
            reply = json.loads(self.door.ask(1, method, f"/api/{path}", json.dumps(body or {})))
            if "unread" not in reply:
                break
            self.rounds_read += reply["unread"]
            rounds = {key: self.vault.get(key) for key in reply["unread"]}
            if (reply := json.loads(self.door.recall(json.dumps(rounds))))["status"] != 200:
                break
        while "under_way" in reply:
            reply = json.loads(self.door.go_on(1))
        if "state" in reply:
            self.vault |= {**reply["rounds"], "state": reply["state"]}
        return reply["status"], reply["body"]

    def must(self, *question):
        status, body = self.ask(*question)
        assert status == 200, body
        return body

    def get(self, path):
        return self.must("GET", path)

    def sit(self, **wanted):
        self.must("POST", "players", {"name": "민아"})
        table = f"tables/{self.must('POST', 'tables', wanted)['id']}"
        self.send(table, "sit")
        self.send(table, "add_bot")
        return table

    def send(self, table, type, **fields):
        command = {"id": str(uuid4()), "type": type, "round": self.get(table)["round"], **fields}
        return self.must("POST", f"{table}/commands", command)

    def bet(self, table):
        return self.send(table, "bet", ante=self.get(table)["settings"]["min_ante"], jackpot=True)

    def play(self, table, rounds):
        for _ in range(rounds):
            self.bet(table)
            self.send(table, "fold")


def seeded(rules=STANDARD):
    return Tab(rules, random_bytes=Random(1).randbytes)


class Moment:
    """Chance and the date go by the question's number, so reopening the books moves neither."""

    def __init__(self):
        self.number = 0

    @property
    def options(self):
        return {
            "now": lambda: 1_800_000_000.0 + self.number,
            "clock": PlayClock(lambda: 0.0),
            "random_bytes": lambda size: Random(f"{self.number} {size}").randbytes(size),
        }


class Both:
    """Puts each question to a tab and to a server, and requires the same answer."""

    def __init__(self, http, moment):
        self.http, self.moment, self.tab = http, moment, Tab(HOUSE, **moment.options)
        self.random, self.obeyed, self.codes = Random(1), set(), set()

    def ask(self, method, path, body=None, on_server=None):
        self.moment.number += 1
        if self.random.random() < 0.3:
            self.tab.reopen()
        status, ours = self.tab.ask(method, path, body)
        theirs = self.http.request(method, f"/api/{on_server or path}", json=body)
        assert comparable(ours) == comparable(theirs.json()), (path, body)
        assert (status == 200) == theirs.is_success
        self.codes.add(ours.get("code"))
        return ours

    def send(self, table, type, **fields):
        command = {"id": str(UUID(int=self.moment.number)), "type": type, **fields}
        if "code" not in (view := self.ask("POST", f"{table}/commands", command)):
            self.obeyed.add(type)
        return view


def comparable(answer):
    """Only a server offers a code, numbers rounds across tables, and has Pydantic's wording."""
    kept = {**answer, "offer_code": None}
    if answer.get("code") in ("bad_request", "no_player"):
        del kept["message"]
    if "rounds" in answer:
        kept["rounds"] = [{**each, "id": None} for each in answer["rounds"]]
    return kept


@pytest.fixture
def both(tmp_path, migrated):
    moment, limits = Moment(), Limits(reports=Rate("reports", 10_000, per_second=10))
    with (
        closing(HostedCasino(migrated(tmp_path / "casino.db"), HOUSE, **moment.options)) as casino,
        serving(casino, limits=limits) as url,
        httpx2.Client(base_url=url, timeout=300) as http,
    ):
        yield Both(http, moment)


def play_a_round(both, table):
    random, view = both.random, both.ask("GET", table)
    for type in ("sit", "top_up"):
        if type in view["you"]["actions"]:
            view = both.send(table, type)
    round, settings = view["round"], view["settings"]
    if random.random() < 0.2:
        both.send(table, "pass", round=round)
    sides = {
        "jackpot": random.random() < 0.7,
        "bonus": random.choice([0, *settings["bonus_steps"][:1]]),
    }
    view = both.send(table, "bet", round=round, ante=settings["min_ante"], seed="행운", **sides)
    if "code" in view:
        view = both.send(table, "bet", round=round, ante=settings["min_ante"])
    both.ask("GET", "me")
    if round == 1:
        both.ask("GET", f"{table}/advice")
    if "swap" in view["you"]["actions"] and round % 2:
        both.send(table, "swap", round=round, card=random.choice(view["you"]["cards"]))
        both.ask("GET", f"{table}/advice")
    both.send(table, random.choice(["call", "call", "fold", "leave"]), round=round)
    assert both.ask("GET", f"{table}/rounds/{round}")["round"] == round
    if random.random() < 0.4:
        both.ask("POST", "me/seen", {"rounds": [{"table": view["id"], "round": round}]})


def test_an_evening_goes_exactly_as_on_a_server(both):
    both.ask("GET", "me")
    both.ask("POST", "players", {"name": " 민아 "})
    ids = [both.ask("POST", "tables", {"preset": name})["id"] for name in (None, *PRESETS)]
    for id in ids:
        for type in ("sit", "add_bot", "add_bot"):
            both.send(f"tables/{id}", type)
    for id in [*ids, *ids[:1] * 8] * 3:
        play_a_round(both, f"tables/{id}")
    both.ask("PATCH", "me", {"name": "Mina"})
    assert both.ask("GET", "me/missed")["rounds"]
    for id in ids:
        assert both.ask("GET", f"me/history?table={id}")["played"] >= 3
        assert both.ask("GET", f"me/review?table={id}&limit=1")["rounds"]
        both.ask("GET", f"house?table={id}")
    ours, theirs = (
        f"me/history?limit=3&before={history['rounds'][4]['id']}"
        for history in (both.tab.get("me/history"), both.http.get("/api/me/history").json())
    )
    older = both.ask("GET", ours, on_server=theirs)
    assert (len(older["rounds"]), bool(older["top_ups"])) == (3, True)
    assert both.obeyed >= {"pass", "swap", "call", "fold", "leave", "top_up"}


def test_refusals_are_the_servers(both):
    both.ask("POST", "tables", {})
    both.ask("POST", "players", {"name": "Mina"})
    table = f"tables/{both.ask('POST', 'tables', {})['id']}"
    bet = {"type": "bet", "round": 1, "ante": 500}
    faults = [{"ante": each} for each in (1, -500, 10_000, 10**30, "500", 500.5, True, None)]
    faults += [{"round": 2}, {"jackpot": 1}, {"seed": 5}, {"bonus": 1}, {"commitment": "0"}]
    faults += [{"type": each} for each in ("dance", None, ["bet"], "swap", "call", "top_up")]
    for command in (bet, {"type": "sit", "seat": 8}):
        assert both.send(table, **command)["code"]
    both.send(table, "sit")
    for fault in [*faults, {"id": "1"}, {"id": 1}]:
        assert both.send(table, **bet | fault)["code"], fault
    both.send(table, **bet)
    for command in (bet, {"type": "swap", "round": 1, "card": "Zz"}):
        assert both.send(table, **command)["code"]
    for question in [
        ("POST", f"{table}/commands", [bet]),
        ("POST", "tables", {"preset": "moon"}),
        ("POST", "me/seen", {"rounds": [{"round": 1}]}),
        ("PATCH", "me", {"name": " "}),
        ("PATCH", "me", {"name": 5}),
        ("GET", "tables/nowhere"),
        ("GET", f"{table}/rounds/1"),
        ("GET", f"{table}/rounds/one"),
        ("GET", "me/history?limit=0"),
    ]:
        assert both.ask(*question)["code"], question
    assert both.codes >= {"no_player", "bad_request", "wrong_round", "insufficient_funds"}


def test_the_study_pages_get_the_servers_answers(both):
    for about in ("", *(f"preset={name}" for name in PRESETS)):
        for question in ("rules?", "coin?", "deal?seed=7&", "amount?text=1%2C000&"):
            assert "code" not in both.ask("GET", question + about)
    for hand in ("cards=AsKdJh8c3s&up=3d&coin=true", "cards=AKJ83&up=Q&preset=won&ante=20000"):
        assert "code" not in both.ask("GET", f"hand?{hand}")
    for question in ("hand?cards=As&up=3d", "hand?up=3d", "amount?text=x", "deal?skill=x"):
        assert both.ask("GET", question)["code"]


def test_what_needs_other_people_is_refused():
    tab = seeded()
    tab.sit()
    for question in [("POST", "me/link"), ("POST", "tables", {"tournament": {"hands": 5}})]:
        assert tab.ask(*question)[1]["code"] == "needs_server"


def test_joining_or_opening_a_table_again_leaves_no_hand_behind():
    tab = seeded()
    dealt = tab.bet(tab.sit())
    assert tab.must("POST", "players", {"name": "Another"})["id"] == dealt["you"]["id"]
    assert tab.must("POST", "tables") == {"id": dealt["id"]}


def test_the_state_does_not_grow_with_the_rounds_and_the_table_reads_none():
    def size():
        """But for the last round, whose length goes by its cards."""
        last = json.dumps(tab.get(table)["last_round"], separators=(",", ":"))
        return len(tab.vault["state"]) - len(last)

    tab = seeded()
    tab.play(table := tab.sit(), 25)
    early = size()
    tab.play(table, 75)
    assert size() < early + 20  # some numbers gain a digit
    later = Tab(vault=tab.vault)
    later.play(table, 1)
    assert later.rounds_read == []
    assert later.get("me/history?limit=3")["played"] == 101
    assert len(later.rounds_read) == 2


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda state: json.dumps({"format": FORMAT + 1}), "newer_pocket"),
        (lambda state: state[:-40], "damaged_pocket"),
        (lambda state: "[]", "damaged_pocket"),
        (lambda state: state.replace('"tallies"', '"other"'), "damaged_pocket"),
        (lambda state: state.replace('"issuer":-', '"issuer":-1'), "damaged_pocket"),
        (lambda state: state.replace('"deck":"', '"deck":"Zz '), "damaged_pocket"),
        (lambda state: state.replace('"bank":"main"', '"bank":"lost"'), "damaged_pocket"),
    ],
)
def test_a_newer_or_damaged_state_is_refused_and_changes_nothing(spoil, code):
    tab = seeded()
    dealt = tab.bet(table := tab.sit())
    for take in (tab.door.open, tab.door.adopt):
        reply = json.loads(take(spoil(tab.vault["state"])))
        assert (reply["status"], reply["body"]["code"], "state" in reply) == (422, code, False)
    assert tab.get(table) == dealt


@pytest.mark.parametrize("stored", [None, '{"record":', "{}", "[]"])
def test_a_lost_or_damaged_round_is_refused_and_play_goes_on(stored):
    tab = seeded()
    tab.play(table := tab.sit(), 2)
    later = Tab(vault=tab.vault | {f"{table.removeprefix('tables/')}/1": stored})
    for path in ("me/history", f"{table}/rounds/1"):
        assert later.ask("GET", path)[1]["code"] == "damaged_pocket"
    later.play(table, 1)
    assert later.get(f"{table}/rounds/2")["round"] == 2


def test_books_from_a_file_get_new_decks_but_keep_a_hand_in_play():
    tab = seeded()
    idle, busy = tab.sit(), tab.sit(preset="uk")
    tab.play(idle, 1)
    dealt = tab.bet(busy)
    adopted = Tab(
        vault=tab.vault | {"state": json.loads(Tab().door.adopt(tab.vault["state"]))["state"]}
    )
    assert adopted.get(idle)["commitment"] != tab.get(idle)["commitment"]
    assert adopted.get("me") == tab.get("me")
    assert adopted.get(busy) == dealt
    assert adopted.send(busy, "call")["last_round"] == tab.send(busy, "call")["last_round"]


@pytest.mark.parametrize("rules", [HOUSE, Rules.preset("won")], ids=["rules", "currency"])
def test_a_site_with_new_rules_keeps_the_chips_and_a_hand_in_play(rules):
    old = seeded()
    old.play(table := old.sit(), 2)
    dealt = old.bet(table)
    new = Tab(rules, old.vault)
    assert new.get(table)["you"] == dealt["you"]
    ours, theirs = (tab.send(table, "call") for tab in (new, old))
    assert ours["last_round"] == theirs["last_round"]
    assert ours["you"]["balance"] == theirs["you"]["balance"]
    new.reopen()
    assert new.get(f"me/history?table={dealt['id']}")["played"] == 3
    house = f"tables/{new.must('POST', 'tables')['id']}"
    assert new.get(house)["rules"] == Tab(rules).get("house")["rules"]
    assert ours["you"]["balance"] in [each["balance"] for each in new.get("me")["wallets"]]


def test_the_first_format_opens_and_plays_on():
    kept = json.loads(FIRST_FORMAT.read_text("utf-8"))
    tab, table = Tab(vault=kept["vault"]), kept["table"]
    assert tab.get("me")["name"] == "민아"
    assert tab.get(table)["you"]["cards"] == kept["cards"]
    assert tab.send(table, "call")["you"]["balance"] == kept["balance_after_calling"]
    tab.play(table, 1)
    assert len(tab.get("me/history")["rounds"]) == 2
    assert len(tab.get("me/missed")["rounds"]) == 5


A_ROUND = """
import json, pathlib, sys, uuid
sys.path.insert(0, "")
from caribbean_stud.pocket.door import Door

door = Door(pathlib.Path("rules").read_text("utf-8"))
def ask(method, path, **body):
    reply = json.loads(door.ask(1, method, f"/api/{path}", json.dumps(body)))
    while "under_way" in reply:
        reply = json.loads(door.go_on(1))
    assert reply["status"] == 200, reply
    return reply["body"]

ask("POST", "players")
table = "tables/" + ask("POST", "tables")["id"]
for type in ("sit", "add_bot", "bet", "call"):
    ask("POST", f"{table}/commands", id=str(uuid.uuid4()), type=type, round=1, ante=500)
    if type == "bet":
        print(len(ask("GET", f"{table}/advice")["swaps"]))
for path in ("presets", "rules", "coin", "deal", "exam", "drill?kind=weak&preset=uk"):
    ask("GET", path)
ask("GET", "hand?cards=AKJ83&up=Q&preset=won")
print(ask("GET", "me/review")["played"])
"""


def test_the_download_is_all_that_python_needs(tmp_path):
    for name, text in json.loads(zlib.decompress(packed(HOUSE))).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    command = [sys.executable, "-I", "-S", "-c", A_ROUND]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (ran.stdout.split(), ran.stderr) == (["5", "1"], "")
