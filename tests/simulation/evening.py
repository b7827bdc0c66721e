"""A whole casino, driven at random from a seed and checked after every step.

Beside the house's audit it keeps its own account of each wallet, from what the players were shown.
"""

from collections import Counter
from dataclasses import replace
from typing import get_args
from uuid import UUID

from caribbean_stud import Bonus, RuleError, Rules, Swap
from caribbean_stud.casino.table.commands import Action
from caribbean_stud.casino.tournament.state import Tournament
from caribbean_stud.casino.tournament.terms import tournament_at
from caribbean_stud.game.cards import DECK
from caribbean_stud.game.money import dollars
from caribbean_stud.game.rules import PRESETS
from tests.faults.acts import COMMAND

PLAYERS = 9
RULES = [
    Rules.parse(text)
    for text in (
        '[jackpot.prizes]\npair = "0.3%"\nhigh_card = 1',
        '[limits]\nmin_ante = 100\nmax_payout = 300\n[jackpot]\nstake = 7\ncontribution = "33%"',
        "[pays]\npair = 3\n[jackpot]\nseed = 0\npays_after_fold = true\n[jackpot.prizes]\npair = 4",
        '[limits]\nmax_ante = 20\n[jackpot]\nseed = 20000\ncontribution = "100%"',
        "[limits]\nstarting_chips = 400\n[jackpot]\nenabled = false\n[bonus]\n[swap]\nfee = 2",
        "[limits]\nante_step = 2\n[bonus.pays]\npair = 1\n[swap]\n[jackpot.prizes]\npair = 2",
        'currency = "JPY"',
    )
]
CURRENCIES = ["USD", "EUR", "GBP", "MOP", "JPY", "KRW"]
"""Some of each sort. They are listed here so that a seed's evening outlives a new currency."""
CROWDS = [
    (8, "house"),
    (3, "house"),
    (2, "own"),
    (1, "preset"),
    (1, "house"),
    (1, "own"),
    (1, "preset"),
    (3, "tournament"),
    (1, "tournament"),
]
"""For each table, how many come to it besides its host, and whose rules it has."""
EAGERNESS = {"bet": 12, "call": 12, "fold": 5, "swap": 12, "top_up": 12, "sit": 3, "resume": 12}


def any_rules(random):
    """Each of what a table may have, at random."""
    maybe = [None, Bonus(pays={"pair": 1}), Bonus(min_bet=1, max_bet=777)]
    return replace(
        random.choice(RULES),
        currency=random.choice(CURRENCIES),
        ante_step=random.choice([1, 50, 100]),
        starting_chips=random.choice([1, dollars(200), dollars(5_000)]),
        jackpot_enabled=random.random() < 0.7,
        bonus=random.choice(maybe),
        swap=random.choice([None, Swap(fee=0), Swap(), Swap(fee=3)]),
    )


def antes_needed(rules):
    return 3 + (rules.swap.fee if rules.swap else 0)


class Evening:
    """`hurry` is the weight of simply playing on, against 100 for all else that can happen."""

    def __init__(self, house, clock, random, hurry=0):
        self.house, self.clock, self.random = house, clock, random
        self.players = [house.admit() for _ in range(PLAYERS)]
        # Some tables are crowded and some quiet, and most wallets are at more than one.
        self.tables, preset = {}, random.choice(PRESETS)
        for host, (crowd, kind) in zip(self.players, CROWDS, strict=False):
            wanted = {"own": [any_rules(random)], "preset": [None, preset]}.get(kind, [])
            if kind == "tournament":
                chips = random.choice([dollars(60), dollars(2_000)])
                rules = replace(any_rules(random), min_ante=dollars(5), starting_chips=chips)
                wanted = [rules, None, Tournament(random.choice([1, 3, 8]))]
            table = house.table(house.open_table(host, *wanted))
            self.tables[table.id] = table
            guests = dict.fromkeys([host, *random.sample(self.players, crowd)])
            house.regulars += [(table.id, player) for player in guests]
        self.chips = {
            table.bank: dict.fromkeys(self.players, table.house.starting_chips)
            for table in self.tables.values()
        }
        """What each wallet should hold."""
        self.bets = {id: {} for id in self.tables}
        self.hands, self.obeyed, self.delayed, self.happened = {}, [], [], Counter()
        self.events = {
            self.act: 70,
            self.blunder: 6,
            self.repeat: 6,
            self.delay: 4,
            self.arrive_late: 4,
            self.wait: 7,
            self.restart: 3,
            self.intervene: 1.5,
            self.move: 1.5,
            self.play_on: hurry,
        }

    def step(self):
        [event] = self.random.choices(list(self.events), self.events.values())
        event()
        self.check()

    def act(self):
        self._send(*self._intention())

    def play_on(self):
        """Someone whom a table is waiting for does what is asked, most often at a quiet one."""
        tables = list(self.tables.values())
        [table] = self.random.choices(tables, [1 / (1 + len(each.people)) ** 3 for each in tables])
        if table.on_hold and table.people and self.random.random() < 0.7:
            stage = "paused" if table.paused else tournament_at(table).state
            player = table.host
            type = {"paused": "resume", "waiting": "start", "finished": "rematch"}[stage]
        elif not table.awaited:
            regulars = [player for id, player in self.house.regulars if id == table.id]
            player, type = self.random.choice(regulars), "sit"
        else:
            player = table.seats[self.random.choice(table.awaited)].player
            broke = self.chips[table.bank][player] < table.smallest_bet
            if broke and not table.deal and self.random.random() < 0.2:
                return self._send(table.id, player, self._command("pass", table.id, player))
            moves = ["call", "fold", *["swap"] * (table.rules.swap is not None)]
            type = self.random.choice(moves) if table.deal else "top_up" if broke else "bet"
        return self._send(table.id, player, self._command(type, table.id, player))

    def blunder(self):
        table, player = self.random.choice(self.house.regulars)
        self._send(
            table, player, self._command(self.random.choice(get_args(Action)), table, player)
        )

    def intervene(self):
        """A host pauses, or removes someone, or lets them back in."""
        table = self.random.choice(list(self.tables.values()))
        type = self.random.choice(["pause", "readmit" if table.tickets else "remove_player"])
        self._send(table.id, table.host, self._command(type, table.id, table.host))

    def move(self):
        before = self.house.everything()
        self.house.move(*self.random.choice(self.house.regulars))
        assert self.house.everything() == before

    def repeat(self):
        if self.obeyed:
            before = self.house.everything()
            self.house.command(*self.random.choice(self.obeyed))
            assert self.house.everything() == before
            self.happened["repeat"] += 1

    def delay(self):
        self.delayed.append(self._intention())

    def arrive_late(self):
        if self.delayed:
            self._send(*self.delayed.pop(0))

    def wait(self):
        self.clock.advance(self.random.choices([4, 31, 700], [3, 12, 1])[0])
        for table in self.house.overdue():
            self.house.advance(table)
            self.house.advance(table)  # as a second server would
            self.happened["deadline"] += 1

    def restart(self):
        self.house.restart(self.random.choice(RULES))
        self.happened["restart"] += 1

    def check(self):
        self.house.audit()
        for id, before in self.tables.items():
            if (now := self.house.table(id)) is not before:
                self.tables[id] = now
                self._count_settlement(before, now)
        for bank, chips in self.chips.items():
            assert self.house.balances(bank, self.players) == list(chips.values())
            assert min(chips.values()) >= 0

    def go_home(self):
        """Once everyone has left, no chip is still on a table."""
        for id, player in self.house.regulars:
            self._send(id, player, self._command("leave", id, player))
            self.check()
        for id, bets in self.bets.items():
            table = self.tables[id]
            assert not bets or (table.terms.binds_players and not table.deal), (
                "only a tournament waits"
            )

    def _seen(self, id, player):
        seen, table = self.house.seen(id, player), self.tables[id]
        if cards := set(seen.cards):
            assert self.hands.setdefault((id, table.round, table.seat_of(player)), cards) == cards
        return seen

    def _intention(self):
        """Something that somebody is offered. Of a few people, the keenest is likeliest to act."""
        offers = [
            (table, player, type)
            for table, player in self.random.sample(self.house.regulars, 4)
            for type in self._seen(table, player).actions
        ] or [(*self.house.regulars[0], "sit")]
        weights = [EAGERNESS.get(type, 0.5) for _, _, type in offers]
        [(table, player, type)] = self.random.choices(offers, weights)
        return table, player, self._command(type, table, player)

    def _command(self, type, id, player):
        pick, table = self.random.choice, self.tables[id]
        fields = {"id": UUID(int=self.random.getrandbits(128)), "type": type, "round": table.round}
        match type:
            case "bet":
                least, most = table.rules.min_ante, table.rules.max_ante
                step, bonus = table.rules.ante_step, table.rules.bonus
                all_in = self.chips[table.bank][player] // antes_needed(table.rules) // step * step
                fields["bonus"] = (
                    pick([0, bonus.min_bet, bonus.min_bet, bonus.max_bet]) if bonus else 0
                )
                fields["ante"] = pick([least, least, least, min(most, all_in), most])
                fields["jackpot"] = pick([True, True, False])
                fields["seed"] = pick([None, "행운", str(self.random.random())])
            case "swap":
                fields["card"] = pick([*self._seen(id, player).cards, str(pick(DECK))])
            case "sit" | "add_bot":
                fields["seat"] = pick([None, self.random.randint(1, 7)])
            case "readmit":
                fields["ticket"] = pick([*table.tickets] or ["nobody"])
            case "leave":
                fields["decision"] = pick([None, None, "call", "fold"])
            case "remove_player" | "free_seat":
                fields["seat"] = pick([*table.seats, 7])
            case "rename":
                fields |= {"seat": pick([*table.seats, 7]), "to": pick(["민지", "Guest"])}
            case "remove_bot":
                fields["seat"] = pick([1, 4])
            case "configure":
                fields["min_ante"] = pick([None, dollars(10), dollars(100)])
                fields["deciding_seconds"] = pick([None, 5, 60])
        return COMMAND.validate_python(fields)

    def _send(self, id, player, command):
        before, table, seen = self.house.everything(), self.tables[id], self._seen(id, player)
        try:
            after = self.house.command(id, player, command)
        except RuleError as refusal:
            assert self.house.everything() == before
            self.happened[refusal.code] += 1
            return
        assert after.version == table.version + 1
        self.obeyed.append((id, player, command))
        self.happened[command.type] += 1
        if command.type in ("bet", "pass", "swap", "call", "fold"):
            assert command.round == table.round
            assert not table.on_hold
        assert player not in table.removed or command.type == "top_up"
        if command.type == "rematch":
            self.chips[table.bank] = dict.fromkeys(self.players, table.house.starting_chips)
        rules, needed = table.rules, antes_needed(table.rules)
        if command.type == "swap":
            kept = self.hands.pop((id, table.round, table.seat_of(player))) - {command.card}
            assert len(kept & set(self.house.seen(id, player).cards)) == len(kept) == 4
        if command.type == "bet":
            coin = command.jackpot and any(rules.prizes.values())
            cost = needed * command.ante + rules.stake * coin + command.bonus
            self.bets[id][table.seat_of(player)] = player, cost
            self.chips[table.bank][player] -= cost
        if command.type == "top_up":
            assert not tournament_at(table)
            assert seen.balance < needed * rules.min_ante
            for other, bets in self.bets.items():
                bettors = [who for who, _ in bets.values()]
                assert self.tables[other].bank != table.bank or player not in bettors
            smallest = needed * rules.min_ante + rules.stake * rules.jackpot_enabled
            self.chips[table.bank][player] = max(table.house.starting_chips, smallest)

    def _count_settlement(self, before, now):
        bets, chips = self.bets[now.id], self.chips[now.bank]
        if before.terms.binds_players:
            self._count_forced_bets(before, now)
        if now.round > before.round:
            record = self.house.record(now.id, before.round)
            for seat in record["seats"]:
                cards = {*seat["cards"], seat.get("drawn")} - {seat.get("discarded"), None}
                assert self.hands.pop((now.id, record["round"], seat["seat"]), cards) == cards
                if seat["seat"] in bets:
                    player, cost = bets.pop(seat["seat"])
                    chips[player] += cost + seat["net"]
                self.happened.update(
                    key for key in ("prize", "automatic", "bonus") if seat.get(key)
                )
            assert not bets
            self.happened["round"] += 1
        # A bet is returned to whoever is gone before the deal.
        for seat in bets.keys() - now.bets.keys():
            player, cost = bets.pop(seat)
            assert now.seat_of(player) is None or tournament_at(now).state == "finished"
            chips[player] += cost
            self.happened["refund"] += 1

    def _count_forced_bets(self, before, now):
        """Everyone still in is dealt a hand, for the smallest ante if they made no bet."""
        bets, dealt = self.bets[now.id], now.last_players if now.round > before.round else now.bets
        if not before.deal:
            entrants = before.terms.entrants
            forced = (dealt.keys() & before.people.keys()) - bets.keys()
            playing = {n for n in before.terms.still_in if not now.terms.entrants[n].removed}
            if now.deal or now.round > before.round:
                assert playing >= set(dealt) >= {n for n in playing if n in now.seats}
            elif forced:
                assert before.clock <= self.clock()
                assert not now.present, "only an empty room holds up the deal"
                assert set(dealt) == playing
            for seat in forced:
                bets[seat] = entrants[seat].player, before.smallest_bet
                self.chips[now.bank][entrants[seat].player] -= before.smallest_bet
                self.happened["forced_bet"] += 1
        self.happened.update(["finish"] * (not now.terms.binds_players))
