"""One hand, from every side: what /hand shows."""

from typing import Literal, TypedDict, cast

from caribbean_stud.casino.views.shapes import PostedRules, post_rules
from caribbean_stud.game.bets.bonus import best_of_six
from caribbean_stud.game.bets.jackpot import lone_prize
from caribbean_stud.game.cards import DECK, names
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.hands import Category
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Wager
from caribbean_stud.odds.hand import Advice as ExactAdvice
from caribbean_stud.odds.hand.advice import Cards
from caribbean_stud.study import engine
from caribbean_stud.study.coach import Advice, in_money
from caribbean_stud.study.steps import Count

Play = Literal["call", "fold", "swap"]


class Situation(TypedDict):
    cards: list[str]
    up: str
    play: Play
    discard: str | None


class BonusWon(TypedDict):
    category: Category
    net: int


class WeighedHand(Situation):
    rules: PostedRules
    category: Category
    ante: int
    call: int
    advice: Advice
    other_suits: Situation | None
    """For ranks alone: suits that change the answer, if any do."""
    as_flush: Play | None
    """For ranks alone, which are never read as a flush: the play with one, if it differs."""
    by_up_card: dict[str, Play]
    """The best play against each card that the dealer could show."""
    prize: int | None
    """What the coin wins, if it was dropped."""
    bonus: BonusWon | None


def weigh_hand(cards: str, up: str, wager: Wager, meter: int, rules: Rules) -> Count[WeighedHand]:
    def advise(hand: Cards, shown: Cards) -> ExactAdvice:
        return engine.advise(
            hand, shown, rules=rules, ante=wager.ante, jackpot=wager.jackpot, meter=meter
        )

    def spot(advice: ExactAdvice) -> Situation:
        return {
            "cards": names(advice.hand),
            "up": str(advice.up[0]),
            "play": cast(Play, advice.play),
            "discard": str(advice.swap) if advice.swap else None,
        }

    best = advise(cards, up)
    if len(best.up) > 1:
        raise RuleError("card_count", "The dealer shows one card.")
    hand, six = best.hand, best_of_six(best.hand, best.up[0])
    plays, by_up_card = dict[object, Play](), dict[str, Play]()
    for card in (card for card in DECK if card not in hand.cards):
        # Two suits in which the hand has the same ranks differ only in name.
        alike = card.rank, frozenset(held.rank for held in hand if held.suit == card.suit)
        if alike not in plays:
            yield
            plays[alike] = spot(advise(hand, card))["play"]
        by_up_card[str(card)] = plays[alike]
    return {
        **spot(best),
        "rules": post_rules(rules),
        "category": hand.category,
        "ante": wager.ante,
        "call": wager.call,
        "advice": in_money(best, wager.ante),
        "other_suits": spot(best.other_suits) if best.other_suits else None,
        "as_flush": spot(best.as_flush)["play"] if best.as_flush else None,
        "by_up_card": by_up_card,
        "prize": lone_prize(hand.category, meter, rules) if wager.coin(rules) else None,
        "bonus": {"category": six, "net": rules.bonus.returned(six, wager.bonus) - wager.bonus}
        if rules.bonus and wager.bonus
        else None,
    }
