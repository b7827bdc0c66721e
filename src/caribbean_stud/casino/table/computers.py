"""Computer players. They are company: the smallest ante, no side bet and no seed."""

from caribbean_stud.casino.table.state import COMPUTER, PlacedBet
from caribbean_stud.game.draws import Draw, draw_of
from caribbean_stud.game.hands import Category
from caribbean_stud.game.round import Round
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Decision, Wager
from caribbean_stud.game.strategy import three_rules

_WORTH_AN_ANTE = {
    Category.HIGH_CARD: (Draw.STRAIGHT_FLUSH, Draw.FLUSH, Draw.OPEN_STRAIGHT),
    Category.PAIR: (Draw.STRAIGHT_FLUSH,),
}


def bet(rules: Rules) -> PlacedBet:
    return PlacedBet(COMPUTER, Wager(rules.min_ante))


def play(round: Round, seat: int) -> Round:
    """Swap for a good draw where that is cheap, and then follow the three rules."""
    if round.rules.swap and round.rules.swap.fee <= 1:
        hand = round.view(seat).hand
        draw, discard = draw_of(hand)
        if draw in _WORTH_AN_ANTE.get(hand.category, ()):
            round = round.swap(seat, discard)
    view = round.view(seat)
    calls = three_rules(view.hand.ranks, view.up_card.rank)
    return round.decide(seat, Decision.CALL if calls else Decision.FOLD)
