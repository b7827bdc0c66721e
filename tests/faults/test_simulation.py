"""A whole casino, driven at random from a seed and audited after every step.

Beside the audit it keeps its own account of each wallet, from what the players were shown.
SEEDS sets how many evenings are played; a failure's seed is in its test's name.
"""

import json
import os
import random
from collections import Counter
from contextlib import closing
from uuid import UUID

import pytest

from caribbean_stud import RuleError, Rules
from caribbean_stud.casino.audit import audit
from caribbean_stud.casino.service import Casino
from caribbean_stud.game.money import dollars
from tests.faults.acts import COMMAND

SEEDS = int(os.environ.get("SEEDS", 2))
STEPS, TABLES, PLAYERS = 300, 4, 9
RULES_FILES = [
    '[jackpot.prizes]\npair = "0.3%"\nhigh_card = 1',
    '[limits]\nmin_ante = 100\nmax_payout = 300\n[jackpot]\nstake = 7\ncontribution = "33%"',
    "[pays]\npair = 3\n[jackpot]\nseed = 0\npays_after_fold = true\n[jackpot.prizes]\npair = 4",
    '[limits]\nmax_ante = 20\n[jackpot]\nseed = 20000\ncontribution = "100%"',
]
EAGERNESS = {"bet": 12, "call": 12, "fold": 5, "top_up": 12, "sit": 3}
TYPES = [
    "sit",
    "bet",
    "pass",
    "call",
    "fold",
    "leave",
    "top_up",
    "configure",
    "add_bot",
    "remove_bot",
]


class Simulation:
    def __init__(self, database, clock, seed):
        self.database, self.clock, self.random = database, clock, random.Random(seed)
        self.casino = self._open(RULES_FILES[0])
        self.players = [self.casino.admit("Guest")[0].id for _ in range(PLAYERS)]
        self.tables = [self.casino.open_table(host) for host in self.players[:TABLES]]
        # Some tables are crowded and some quiet, and most wallets are at more than one.
        self.regulars = [
            (table, player)
            for table, crowd in zip(self.tables, (8, 3, 2, 1), strict=True)
            for player in dict.fromkeys(
                [self.players[self.tables.index(table)], *self.random.sample(self.players, crowd)]
            )
        ]
        self.wealth = dict.fromkeys(self.players, dollars(1_000))
        """In the wallet or on a table, as of each table's last settlement."""
        self.stakes = {table: {} for table in self.tables}
        self.rounds = dict.fromkeys(self.tables, 1)
        self.hands, self.obeyed, self.delayed, self.happened = {}, [], [], Counter()

    def close(self):
        self.casino.close()

    def step(self):
        events = {
            self.act: 70,
            self.blunder: 6,
            self.repeat: 6,
            self.delay: 4,
            self.arrive_late: 4,
            self.wait: 7,
            self.restart: 3,
        }
        [event] = self.random.choices(list(events), list(events.values()))
        event()
        self.check()

    def act(self):
        self._send(*self._intention())

    def blunder(self):
        table, player = self.random.choice(self.regulars)
        view = self._view(table, player)
        self._send(table, player, self._command(self.random.choice(TYPES), view))

    def repeat(self):
        if self.obeyed:
            before = self._everything()
            self.casino.command(*self.random.choice(self.obeyed))
            assert self._everything() == before
            self.happened["repeat"] += 1

    def delay(self):
        self.delayed.append(self._intention())

    def arrive_late(self):
        if self.delayed:
            self._send(*self.delayed.pop(0))

    def wait(self):
        self.clock.advance(self.random.choices([4, 31, 700], [3, 12, 1])[0])
        for table in sorted(self.casino.overdue()):
            self.casino.advance(table)
            self.casino.advance(table)  # as a second server would
            self.happened["deadline"] += 1

    def restart(self):
        def play():
            return [self._view(*regular) for regular in self.regulars]

        before = play()
        self.casino.close()
        self.casino = self._open(self.random.choice(RULES_FILES))
        for old, new in zip(before, play(), strict=True):
            staked = ["rules"] if any(seat["ante"] for seat in old["seats"]) else []
            for key in ("version", "commitment", "dealer", "seats", "clock", "last_round", *staked):
                assert new[key] == old[key]
        self.happened["restart"] += 1

    def check(self):
        assert audit(self.casino.database).findings == ()
        for table in self.tables:
            self._count_settlement(table)
        held = Counter()
        for stakes in self.stakes.values():
            for player, cost in stakes.values():
                held[player] += cost
        for id, player in self.casino.pulse([], self.players).players.items():
            assert player.balance == self.wealth[id] - held[id] >= 0

    def go_home(self):
        """Once everyone has left, no chip is still on a table."""
        for table, player in self.regulars:
            self._send(table, player, self._command("leave", self._view(table, player)))
            self.check()
        assert not any(self.stakes.values())

    def _open(self, rules):
        rules, random_bytes = Rules.parse(rules), self.random.randbytes
        return Casino(self.database, rules, now=self.clock, random_bytes=random_bytes)

    def _view(self, table, player):
        snapshot = self.casino.look(table, player)
        view = json.loads(snapshot.view(snapshot.players[player], self.clock()))
        if cards := view["you"]["cards"]:
            hand = table, view["round"], view["you"]["seat"]
            assert self.hands.setdefault(hand, set(cards)) == set(cards)
        return view

    def _everything(self):
        return self.casino.pulse(self.tables, self.players)

    def _intention(self):
        """Something that somebody is offered. Of a few people, the keenest is likeliest to act."""
        offers = [
            (table, player, type, view)
            for table, player in self.random.sample(self.regulars, 4)
            for view in [self._view(table, player)]
            for type in view["you"]["actions"]
        ] or [(*self.regulars[0], "sit", self._view(*self.regulars[0]))]
        weights = [EAGERNESS.get(type, 0.5) for _, _, type, _ in offers]
        [(table, player, type, view)] = self.random.choices(offers, weights)
        return table, player, self._command(type, view)

    def _command(self, type, view):
        pick, rules = self.random.choice, view["rules"]
        least, most = rules["min_ante"], rules["max_ante"]
        all_in = view["you"]["balance"] // 300 * 100
        fields = {
            "round": view["round"],
            "seat": pick([None, self.random.randint(1, 7)])
            if type != "remove_bot"
            else pick([1, 4]),
            "ante": pick([least, least, least, min(most, all_in), most]),
            "jackpot": pick([True, True, False]),
            "seed": pick([None, "행운", str(self.random.random())]),
            "min_ante": pick([None, dollars(10), dollars(100)]),
            "deciding_seconds": pick([None, 5, 60]),
        }
        id = UUID(int=self.random.getrandbits(128))
        return COMMAND.validate_python({"id": id, "type": type, **fields})

    def _send(self, table, player, command):
        before, view = self._everything(), self._view(table, player)
        try:
            after = self.casino.command(table, player, command)
        except RuleError as refusal:
            assert self._everything() == before
            self.happened[refusal.code] += 1
            return
        assert after.table.version == view["version"] + 1
        self.obeyed.append((table, player, command))
        self.happened[command.type] += 1
        if command.type in ("bet", "pass", "call", "fold"):
            assert command.round == view["round"]
        if command.type == "bet":
            cost = 3 * command.ante + view["rules"]["stake"] * command.jackpot
            self.stakes[table][view["you"]["seat"]] = player, cost
        if command.type == "top_up":
            self.wealth[player] += after.players[player].balance - view["you"]["balance"]

    def _count_settlement(self, table):
        now, stakes = self.casino.look(table), self.stakes[table]
        if now.table.round > self.rounds[table]:
            record = json.loads(self.casino.record(table, self.rounds[table]))
            for seat in record["seats"]:
                hand = table, record["round"], seat["seat"]
                assert self.hands.get(hand, set(seat["cards"])) == set(seat["cards"])
                if seat["seat"] in stakes:
                    self.wealth[stakes.pop(seat["seat"])[0]] += seat["net"]
                self.happened.update(key for key in ("prize", "automatic") if seat[key])
            assert not stakes
            self.rounds[table] += 1
            self.happened["round"] += 1
        # A bet is returned to whoever is gone before the deal.
        for seat in stakes.keys() - now.table.bets.keys():
            assert now.table.seat_of(stakes.pop(seat)[0]) is None
            self.happened["refund"] += 1


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_books_are_right_after_every_step(database, clock, seed):
    with closing(Simulation(database, clock, seed)) as evening:
        for _ in range(STEPS):
            evening.step()
        evening.go_home()
    assert evening.happened["round"] >= 10
    assert {"automatic", "deadline", "leave", "repeat", "restart"} <= set(evening.happened)
