"""A table for one, in memory, whose cards follow from a number."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from uuid import uuid4

from caribbean_stud.app.casino import Casino
from caribbean_stud.app.questions.asking import Player
from caribbean_stud.casino.bank.transfers import Transfer
from caribbean_stud.casino.memory import Memory
from caribbean_stud.casino.table.commands import Command, Sit
from caribbean_stud.casino.table.step import DeckFor
from caribbean_stud.casino.views.shapes import History, View
from caribbean_stud.game.cards import Card
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.game.shuffle import Shuffle


class Practice(Casino):
    def __init__(self, rules: Rules, deck_for: DeckFor) -> None:
        """At a high minimum, the starting chips are ten of the smallest bets."""
        chips = max(rules.starting_chips, 10 * Wager(rules.min_ante, jackpot=True).cost(rules))
        super().__init__(Memory(), replace(rules, starting_chips=chips), deck_for=deck_for)
        self.player = Player(self.admit("You")[0].id)
        self.table = self.open_table(self.player)
        self.send(Sit(id=uuid4(), type="sit"))

    def send(self, command: Command) -> None:
        self.command(self.table, self.player, command)

    def view(self) -> View:
        snapshot = self.look(self.table, self.player)
        return snapshot.view(snapshot.players[self.player], self.clock.now())

    def history(self, rounds: int) -> History:
        return self.past_rounds(self.player, rounds)

    def buy_in(self) -> None:
        """With nobody else's chips to be fair to, they need not be broke."""
        issuer, wallet = self.bank.issuer, self.bank.wallet(self.player)
        with self.store.writing() as books, books.ledger([issuer, wallet], self.now()) as ledger:
            ledger.post(Transfer(uuid4().hex, "top_up", issuer, wallet, self.rules.starting_chips))


def numbered_decks(seed: int) -> DeckFor:
    """From the seed and the round's number alone, so that no choice changes later cards."""
    rounds = count()

    def deck_for(_: Shuffle) -> Iterable[Card]:
        return Shuffle(hashlib.sha256(f"{seed}/{next(rounds)}".encode()).digest()).deck

    return deck_for
