"""One tournament over several tables, driven at random from a seed and checked after every step.

It keeps standings of its own, from the tables' records and the rule book, and holds the room to
them. So they can change only when a hand is counted, or someone is removed or let back in.
"""

from collections import Counter
from dataclasses import dataclass, replace
from typing import get_args
from uuid import UUID

from caribbean_stud import RuleError
from caribbean_stud.casino.table.commands import Action
from caribbean_stud.casino.tournament.state import Tournament
from caribbean_stud.game.money import dollars
from tests.faults.acts import COMMAND
from tests.simulation.evening import RULES, any_rules

HOSTING = (
    *("pause", "remove_player", "readmit") * 3,
    *("configure", "add_bot", "remove_bot", "free_seat", "rename", "close_door", "open_door"),
)


@dataclass
class Runner:
    chips: int
    lasted: int | None = None
    removed: bool = False

    @property
    def merit(self):
        return float("inf") if self.lasted is None else self.lasted, self.chips


class Night:
    def __init__(self, house, clock, random, crowd, hands):
        self.house, self.clock, self.random = house, clock, random
        self.host, *guests = (house.admit() for _ in range(crowd + 1))
        self.guests = guests + [self.host] * random.randint(0, 1)
        chips = random.choice([dollars(40), dollars(100), dollars(2_000)])
        rules = replace(any_rules(random), min_ante=dollars(5), starting_chips=chips)
        self.id = house.open_table(self.host, rules, None, Tournament(hands))
        self.room = house.room(self.id)
        self.runners = {}
        """By table and seat."""
        self.uncounted = {}
        """By table, what each seat has won in a hand that others have yet to play."""
        self.seeds, self.obeyed, self.happened = {}, [], Counter()
        self.events = {
            self.play_on: 60,
            self.arrive: 8,
            self.intervene: 12,
            self.blunder: 5,
            self.run_ahead: 2,
            self.leave: 2,
            self.walk_out: 1,
            self.wait: 8,
            self.repeat: 2,
            self.restart: 2,
        }

    def step(self):
        [event] = self.random.choices(list(self.events), self.events.values())
        event()

    def play_on(self):
        """A few of those who are awaited act, or else whoever can get things going."""
        first, stage = self.room.tables[0], self.room.tournament.state
        if stage == "waiting" and self.random.random() < 0.7:
            self._send(first, self.host, self.random.choice([*["open_door"] * 4, "close_door"]))
            for guest in self.random.sample(self.guests, len(self.guests) * 2 // 3):
                self._send(self._any_table(), guest, "sit")
        elif first.on_hold:
            type = {"playing": "resume", "waiting": "start", "finished": "rematch"}[stage]
            self._send(self._any_table(), self.random.choice(first.hosts), type)
            if not self.room.people:
                self._send(first, self.host, "sit")
        elif not any(table.awaited for table in self.room.tables):
            self.arrive()
        for _ in range(self.random.randint(1, 6)):
            if busy := [table for table in self.room.tables if table.awaited and not table.paused]:
                table = self.random.choice(busy)
                moves = ["call", "call", "fold", *["swap"] * bool(table.rules.swap)]
                player = table.seats[self.random.choice(table.awaited)].player
                self._send(table, player, self.random.choice(moves) if table.deal else "bet")

    def arrive(self):
        self._send(self._any_table(), self.random.choice(self.guests), "sit")

    def intervene(self):
        table = self._any_table()
        self._send(table, self.random.choice(table.hosts), self.random.choice(HOSTING))

    def blunder(self):
        type = self.random.choice(get_args(Action))
        self._send(self._any_table(), self.random.choice(self.guests), type)

    def run_ahead(self):
        for table in self.room.tables:
            if table.id in self.uncounted and table.people:
                self._send(table, next(iter(table.people.values())).player, "bet")

    def leave(self):
        if (table := self._any_table()).people:
            self._send(table, self.random.choice(list(table.people.values())).player, "leave")

    def walk_out(self):
        table = self._any_table()
        for seat in table.people.values():
            self._send(table, seat.player, "leave")

    def wait(self, seconds=None):
        self.clock.advance(seconds or self.random.choices([4, 13, 31, 700], [2, 4, 8, 1])[0])
        for table in self.house.overdue():
            self.house.advance(table)
            self._check()
            self.happened["deadline"] += 1

    def repeat(self):
        if self.obeyed:
            self.house.command(*self.random.choice(self.obeyed))
            assert self.house.room(self.id) == self.room
            self.happened["repeat"] += 1

    def restart(self):
        self.house.regulars[:] = [(table.id, self.guests[0]) for table in self.room.tables]
        self.house.restart(RULES[0])
        assert self.house.room(self.id) == self.room
        self.house.audit()
        self.happened["restart"] += 1

    def go_home(self):
        """While one person stays, the clocks alone bring the end."""
        self._send(self.room.tables[0], self.host, "resume")
        for _ in range(6 * self.room.tournament.hands):
            if self.room.tournament.state == "playing":
                table = next(table for table in self.room.tables if table.people)
                self._send(table, next(iter(table.people.values())).player, "sit")
                if table.awaited and not (table := self.house.table(table.id)).deal:
                    self._act_for_all(table, "bet")
                self._act_for_all(self.house.table(table.id), "fold")
                self.wait(301)
        assert self.room.tournament.state != "playing"
        assert not any(table.bets for table in self.room.tables)
        self.house.audit()

    def _act_for_all(self, table, type):
        for seat in table.awaited:
            self._send(table, table.seats[seat].player, type, ante=table.rules.min_ante)

    def _any_table(self):
        return self.random.choice(self.room.tables)

    def _command(self, table, player, type):
        pick, rules = self.random.choice, table.rules
        fields = {"id": UUID(int=self.random.getrandbits(128)), "type": type, "round": table.round}
        match type:
            case "bet":
                return fields | {
                    "ante": rules.min_ante * pick([1, 1, 2]),
                    "jackpot": pick([True, False]),
                }
            case "swap":
                return fields | {"card": pick(self.house.seen(table.id, player).cards or ["As"])}
            case "remove_player" | "remove_bot" | "free_seat" | "rename":
                return fields | {"seat": pick([*table.seats, 7]), "to": "민지"}
            case "readmit":
                tickets = [ticket for each in self.room.tables for ticket in each.tickets]
                return fields | {"ticket": pick(tickets or ["nobody"])}
            case "leave":
                return fields | {"decision": pick([None, None, "call"])}
            case "configure":
                return fields | {pick(["betting_seconds", "deciding_seconds"]): pick([5, 30, 60])}
        return fields

    def _send(self, table, player, type, ante=None):
        fields = self._command(table, player, type)
        if ante:
            fields |= {"ante": ante, "jackpot": False}
        command = COMMAND.validate_python(fields)
        try:
            self.house.command(table.id, player, command)
        except RuleError as refusal:
            assert self.house.room(self.id) == self.room
            self.happened[refusal.code] += 1
        else:
            assert type not in ("bet", "swap", "call", "fold") or not table.on_hold
            self.obeyed.append((table.id, player, command))
            self.happened[type] += 1
            self._check(table.id, player, command)

    def _check(self, at=None, player=None, command=None):
        before, now = self.room, self.house.room(self.id)
        self.room = now
        self._check_seats(before, player if command and command.type == "sit" else None)
        if command and command.type == "start":
            chips = now.tables[0].house.starting_chips
            self.runners = {(t.id, seat): Runner(chips) for t in before.tables for seat in t.seats}
        elif now.tournament.state == "waiting":
            self.runners = {}
        if before.tournament.state == "playing":
            if command:
                self._follow_removals(before, at, command)
            self._follow_play(before)
        self._check_standings()
        self._check_nobody_is_stranded()
        for table in now.tables:
            use = table.id, table.round
            assert self.seeds.setdefault(table.server_seed, use) == use

    def _check_seats(self, before, sitter):
        tables = self.room.tables
        seated = [seat.player for table in tables for seat in table.people.values()]
        assert len(seated) == len(set(seated))
        assert len({(t.paused, t.unattended, t.settings, t.hosts) for t in tables}) == 1
        assert all(table.terms.tournament == self.room.tournament for table in tables)
        if sitter and not any(table.seat_of(sitter) for table in before.tables):
            assert before.tournament.state != "playing"
            assert not before.tournament.door_closed
            place = [*(len(table.people) < 7 for table in before.tables), True].index(True)
            assert tables[place].seat_of(sitter)
            assert len(tables) == max(len(before.tables), place + 1)
        else:
            assert len(tables) == len(before.tables)

    def _follow_removals(self, before, at, command):
        played = before.tournament.played
        if command.type in ("remove_player", "remove_bot"):
            if (runner := self.runners[at, command.seat]).lasted is None:
                runner.lasted, runner.removed = played, True
        elif command.type == "readmit":
            [table] = (table for table in before.tables if command.ticket in table.tickets)
            seat, player = table.tickets[command.ticket]
            runner = self.runners.get((table.id, seat))
            theirs = runner and table.terms.entrants[seat].player == player
            if theirs and runner.removed and played - runner.lasted <= 1:
                runner.removed = False
                runner.lasted = None if runner.chips >= table.smallest_bet else runner.lasted
                self.happened["back_in"] += 1

    def _follow_play(self, before):
        """Each table plays the hand once, with all who are in, and then the room counts it."""
        tables, tournament = self.room.tables, self.room.tournament
        for was, table in zip(before.tables, tables, strict=True):
            settled = table.round > was.round
            if not was.deal and (table.deal or settled):
                assert table.id not in self.uncounted
                assert not table.paused
                assert set(table.last_players if settled else table.bets) == self._still_in(table)
                self.happened["played_for_them"] += not table.present
            if settled:
                seats = self.house.record(table.id, was.round)["seats"]
                self.uncounted[table.id] = {seat["seat"]: seat["net"] for seat in seats}
                self.happened["round"] += 1
        dealt = any(table.deal for table in tables)
        behind = any(self._still_in(table) for table in tables if table.id not in self.uncounted)
        due = self.uncounted and not dealt and (not behind or self._too_few())
        assert tournament.played == before.tournament.played + bool(due)
        if due:
            self._count_hand()
        over = not dealt and (tournament.played == tournament.hands or self._too_few())
        assert tournament.state == ("finished" if over else "playing")
        self.happened["finish"] += over

    def _count_hand(self):
        hand = self.room.tournament.played
        self.happened["hand"] += 1
        self.happened["hand_at_several_tables"] += len(self.uncounted) > 1
        for table in self.room.tables:
            self.happened["skipped"] += table.id not in self.uncounted
            for seat, net in self.uncounted.pop(table.id, {}).items():
                runner = self.runners[table.id, seat]
                runner.chips += net
                if runner.removed or runner.chips < table.smallest_bet:
                    runner.lasted = hand
                    self.happened["out"] += 1
            held = self.house.balances(table.bank, [seat.player for seat in table.people.values()])
            assert held == [self.runners[table.id, seat].chips for seat in table.people]
        self.house.audit()

    def _still_in(self, table):
        runners = self.runners.items()
        return {seat for (id, seat), each in runners if id == table.id and each.lasted is None}

    def _too_few(self):
        still_in = sum(each.lasted is None for each in self.runners.values())
        # The end frees the seats of those who have gone, so they are counted by their removals.
        people = any(
            entrant.player != "computer" and entrant.player not in table.removed
            for table in self.room.tables
            for entrant in table.terms.entrants.values()
        )
        return still_in < min(2, len(self.runners)) or not people

    def _check_standings(self):
        merits = sorted((each.merit for each in self.runners.values()), reverse=True)
        assert {
            (table.id, seat): (each.chips, each.out_after, each.place)
            for table in self.room.tables
            for seat, each in table.terms.entrants.items()
        } == {
            key: (each.chips, each.lasted, 1 + merits.index(each.merit))
            for key, each in self.runners.items()
        }

    def _check_nobody_is_stranded(self):
        tables, first = self.room.tables, self.room.tables[0]
        if first.on_hold:
            assert all(table.clock is None for table in tables)
            hosted = any(table.seat_of(host) for table in tables for host in first.hosts)
            assert hosted or first.unattended or first.unattended_at or not self.room.people
            return
        present = {(table.id, seat) for table in tables for seat in table.present}
        awaited = {(table.id, seat) for table in tables for seat in table.awaited}
        assert awaited <= present
        assert awaited or not present or any(table.clock for table in tables)
        if present - awaited:  # somebody is kept waiting, so no table can take for ever
            for table in tables:
                to_play = table.deal or (self._still_in(table) and table.id not in self.uncounted)
                assert bool(table.clock) == bool(to_play)


def spend_night(house, clock, random, steps, crowd=None, hands=None):
    crowd, hands = crowd or random.choice([8, 9, 16, 24]), hands or random.choice([2, 4, 9])
    night = Night(house, clock, random, crowd, hands)
    for _ in range(steps):
        night.step()
    night.go_home()
    return +night.happened
