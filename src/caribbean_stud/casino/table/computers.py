"""Computer players. They are company: the smallest ante, no coin and no seed."""

from caribbean_stud.casino.table.state import COMPUTER, PlacedBet
from caribbean_stud.game.round import SeatView
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Decision, Wager
from caribbean_stud.game.strategy import three_rules


def bet(rules: Rules) -> PlacedBet:
    return PlacedBet(COMPUTER, Wager(rules.min_ante))


def decide(view: SeatView) -> Decision:
    return Decision.CALL if three_rules(view.hand.ranks, view.up_card.rank) else Decision.FOLD
