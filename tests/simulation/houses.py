"""Two places to hold a simulated evening: the real casino, and the pure step alone."""

import json
from dataclasses import replace
from typing import NamedTuple

import pytest

from caribbean_stud import RuleError, Rules, verify
from caribbean_stud.app.hosted import HostedCasino
from caribbean_stud.casino.audit import audit
from caribbean_stud.casino.bank import transfers
from caribbean_stud.casino.bank.accounts import MAIN, Bank, preset_bank, tournament_bank
from caribbean_stud.casino.bank.ledger import Ledger
from caribbean_stud.casino.saved import encode_rules
from caribbean_stud.casino.storage import history, state
from caribbean_stud.casino.table import allowed
from caribbean_stud.casino.table.commands import Order
from caribbean_stud.casino.table.state import Table
from caribbean_stud.casino.table.step import Given, Time, accounts_needed, is_due, step
from caribbean_stud.casino.tournament.room import Room
from caribbean_stud.casino.tournament.step import step_room
from caribbean_stud.casino.tournament.terms import tournament_at
from caribbean_stud.game.cards import names

VERIFY_EVERY = 50
"""Of the step's rounds. Replaying one takes longer than playing it."""


class Seen(NamedTuple):
    """What one player is shown."""

    balance: int
    actions: list
    cards: list


class StoredHouse:
    """A casino on a database, seen through its views, and audited after every step."""

    def __init__(self, database, clock, random, rules):
        self._open = lambda rules: HostedCasino(
            database, rules, random_bytes=random.randbytes, **clock.options
        )
        self.casino, self.regulars = self._open(rules), []

    def close(self):
        self.casino.close()

    def admit(self):
        return self.casino.admit("Guest")[0].id

    def open_table(self, host, rules=None, preset=None, tournament=None):
        return self.casino.open_table(host, rules, preset, tournament)

    def move(self, table, player):
        identities = self.casino.identities
        link = identities.make_link(player, table)
        _, token = identities.claim(link)
        assert identities.identify([token]) == {token: player}
        with pytest.raises(RuleError):
            identities.claim(link)

    def table(self, id):
        return self.casino.look(id).table

    def room(self, id):
        with self.casino.database.reading() as db:
            return Room.of(self.casino.store.tables.room(db, id).values())

    def seen(self, table, player):
        view = self._view(table, player)
        you = view["you"]
        if view["tournament"] and view["phase"] == "betting":
            assert {each["ante"] for each in view["seats"] if each["seat"] != you["seat"]} <= {None}
        return Seen(you["balance"], you["actions"], you["cards"])

    def balances(self, bank, players):
        found = self.casino.pulse([], players, bank).players
        return [found[id].balance for id in players]

    def everything(self):
        tables, players = map(set, zip(*self.regulars, strict=True))
        banks = {self.table(id).bank for id in tables}
        return {bank: self.casino.pulse(tables, players, bank) for bank in banks}

    def command(self, table, player, command):
        return self.casino.command(table, player, command).table

    def overdue(self):
        return sorted(self.casino.overdue())

    def advance(self, table):
        self.casino.advance(table)

    def record(self, table, round):
        with self.casino.database.reading() as db:
            return json.loads(history.record(db, table, round))

    def restart(self, rules):
        before = [self._view(*regular) for regular in self.regulars]
        self.casino.note_time()
        self.casino.close()
        self.casino = self._open(rules)
        for old, regular in zip(before, self.regulars, strict=True):
            new = self._view(*regular)
            staked = ["rules"] if any(seat["ante"] for seat in old["seats"]) else []
            for key in (
                "version",
                "commitment",
                "dealer",
                "seats",
                "clock",
                "last_round",
                "tournament",
                "paused",
                *staked,
            ):
                assert new[key] == old[key]

    def audit(self):
        assert audit(self.casino.database).findings == ()

    def _view(self, table, player):
        snapshot = self.casino.look(table, player)
        return json.loads(
            json.dumps(snapshot.view(snapshot.players[player], self.casino.clock.now()))
        )


class SteppedHouse:
    """The step with dictionaries for a database. It is given only the accounts that it asks for."""

    def __init__(self, clock, random, rules):
        self.clock, self.random, self.rules = clock, random, rules
        self.accounts, self.tables, self.records, self.regulars = {}, {}, {}, []
        self.obeyed, self.paid, self.welcomes = set(), set(), {}
        self._open_bank(MAIN, rules)

    def close(self):
        pass

    def admit(self):
        player = f"player{len(self.accounts)}"
        self._post(transfers.welcome(MAIN, player, self.rules.starting_chips))
        return player

    def open_table(self, host, rules=None, preset=None, tournament=None):
        id, seed = f"table{len(self.tables)}", self.random.randbytes(32)
        bank = preset_bank(preset) if preset else Bank(id) if rules else MAIN
        bank = tournament_bank(id) if tournament else bank
        rules = Rules.preset(preset) if preset else rules
        if bank.issuer not in self.accounts:
            self._open_bank(bank, rules)
        table = Table(id, host, rules or self.rules, seed, bank, rules is not None)
        self.tables[id] = Room.opened_at(table, tournament).tables[0] if tournament else table
        self.accounts[bank.escrow(id)] = 0
        return id

    def move(self, table, player):
        """A step knows no browsers."""

    def table(self, id):
        return self.tables[id]

    def room(self, id):
        first = tournament_at(self.tables[id]).id
        return Room.of(
            table
            for table in self.tables.values()
            if (tournament := tournament_at(table)) and tournament.id == first
        )

    def seen(self, id, player):
        table = self.tables[id]
        [balance], seat = self.balances(table.bank, [player]), table.seat_of(player)
        dealt = table.deal and seat and table.bet_at(seat)
        cards = names(table.deal.view(seat).hand) if dealt else []
        return Seen(balance, allowed.actions(table, player, balance), cards)

    def balances(self, bank, players):
        return [self.accounts.get(bank.wallet(id), self.welcomes[bank]) for id in players]

    def everything(self):
        return dict(self.accounts), dict(self.tables)

    def command(self, table, player, command):
        if command.id not in self.obeyed:
            self._step(self.tables[table], Order(table, player, command))
            self.obeyed.add(command.id)
        return self.tables[table]

    def overdue(self):
        return [id for id, each in self.tables.items() if is_due(each, self.clock())]

    def advance(self, table):
        if table in self.overdue():
            self._step(self.tables[table], Time.DEADLINE)

    def record(self, table, round):
        assert self.records[table]["round"] == round
        return self.records[table]

    def restart(self, rules):
        """The house's tables keep the last rules that were in their currency."""
        self.rules = rules = rules if rules.currency == self.rules.currency else self.rules
        self._seed(MAIN, rules)
        for id, table in self.tables.items():
            own = encode_rules(table.house) if table.own_rules else None
            row = state.Row(
                id, table.version, table.deadline, state.encode(table), table.bank.id, own
            )
            self.tables[id] = state.decode(row, rules)
            assert replace(self.tables[id], house=table.house) == table

    def audit(self):
        assert sum(self.accounts.values()) == 0

    def _step(self, table, event):
        playing = isinstance(event, Order) and any(
            each.bank == table.bank and event.player in each.bettors
            for each in self.tables.values()
        )

        def given_for(table):
            needed = accounts_needed(table, event) & self.accounts.keys()
            balances = {id: self.accounts[id] for id in needed}
            return Given(self.clock(), balances, self.random.randbytes(32), playing=playing)

        if not tournament_at(table):
            self._keep(*step(table, event, given_for(table)))
            return
        room = self.room(table.id)
        if isinstance(event, Order) and room.needs_a_table(event):
            room = room.with_a_table(f"table{len(self.tables)}", self.random.randbytes(32))
            self._open_bank((new := room.tables[-1]).bank, new.house)
            self.tables[new.id], self.accounts[new.escrow] = new, 0
        for each in step_room(room, event, self.clock(), given_for):
            self._keep(*each)

    def _keep(self, table, moves, record):
        self.tables[table.id] = table
        self._post(*moves)
        if record:
            self.records[table.id] = record
            assert self.accounts[table.escrow] == 0
            assert self.accounts[table.bank.jackpot] == record["meter_after"]
            assert record["round"] % VERIFY_EVERY != 1 or verify(record).ok

    def _post(self, *moves):
        ledger = Ledger(self.accounts)
        ledger.post(*moves)
        self.accounts = ledger.balances
        for move in ledger.posted:
            assert (move.cause, move.kind) not in self.paid
            assert move.amount > 0
            assert self.accounts[move.source] >= 0 or move.source.endswith(("issuer", "house"))
            self.paid.add((move.cause, move.kind))

    def _open_bank(self, bank, rules):
        self.accounts |= dict.fromkeys([bank.issuer, bank.house, bank.jackpot], 0)
        self.welcomes[bank] = rules.starting_chips
        self._seed(bank, rules)

    def _seed(self, bank, rules):
        cause = self.random.randbytes(8).hex()
        self._post(transfers.seed(bank, cause, self.accounts[bank.jackpot], rules.seed))
