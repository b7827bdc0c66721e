"""Call or fold: the exact value of one hand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from caribbean_stud.game.bets.jackpot import forfeited_prize
from caribbean_stud.game.cards import DECK, RANKS, SUITS, Card, distinct, parse_cards
from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.hands import HAND_SIZE, Hand
from caribbean_stud.game.rules import STANDARD, Rules, require_rules
from caribbean_stud.game.settlement import Decision, Outcome, Wager
from caribbean_stud.odds.exact.outcome_counts import count_outcomes
from caribbean_stud.odds.ladder import ladder
from caribbean_stud.odds.payoffs import OUTCOMES, USUAL_ANTE, checked_meter, net

Cards = str | Card | Iterable[Card | str]


@dataclass(frozen=True, slots=True)
class Advice:
    """Values are in antes and leave the jackpot out; the decision counts `forfeited_prize` too."""

    decision: Decision
    call_value: Fraction
    fold_value: Fraction
    outcomes: Mapping[Outcome, int]
    """How many of the dealer's possible hands settle a call each way."""
    forfeited_prize: int
    """The jackpot prize, in cents, that a call collects and a fold does not."""

    @property
    def dealer_hands(self) -> int:
        return sum(self.outcomes.values())

    @property
    def chances(self) -> dict[Outcome, Fraction]:
        """The chance that a call wins, pushes, loses, or finds the dealer not qualifying."""
        return {name: Fraction(count, self.dealer_hands) for name, count in self.outcomes.items()}


def advise(
    hand: Hand | Cards,
    up: Cards,
    seen: Cards = (),
    *,
    rules: Rules = STANDARD,
    ante: int = USUAL_ANTE,
    jackpot: bool = False,
    meter: int | None = None,
) -> Advice:
    """Weigh a hand against `up`, one to five of the dealer's cards, with `seen` out of the deck.

    `jackpot` says that the coin was dropped. The ante matters only under a cap or beside a prize.
    """
    hand = hand if isinstance(hand, Hand) else Hand(_read(hand))
    up, seen = _read(up), _read(seen)
    require_rules(rules)
    wager = Wager(ante, jackpot)
    meter = checked_meter(rules, meter)
    outcomes = _outcomes(hand, up, seen)

    category, dealer_hands = hand.category, sum(outcomes.values())
    called = sum(count * net(outcome, category, ante, rules) for outcome, count in outcomes.items())
    folded = net(Outcome.FOLD, category, ante, rules)
    prize = forfeited_prize(category, wager.jackpot, meter, rules)
    return Advice(
        decision=Decision.CALL if called > (folded - prize) * dealer_hands else Decision.FOLD,
        call_value=Fraction(called, ante * dealer_hands),
        fold_value=Fraction(folded, ante),
        outcomes=outcomes,
        forfeited_prize=prize,
    )


def _outcomes(hand: Hand, up: tuple[Card, ...], seen: tuple[Card, ...]) -> dict[Outcome, int]:
    if not 1 <= len(up) <= HAND_SIZE:
        raise RuleError("card_count", f"Give one to five of the dealer's cards, not {len(up)}.")
    known = hand.cards + up + seen
    shown, out = _bits(up), _bits(hand.cards + seen)
    if (shown | out).bit_count() < len(known):
        distinct(known)  # which names the card
    if len(DECK) - len(known) < HAND_SIZE - len(up):
        raise RuleError("card_count", "Too few cards are left to complete the dealer's hand.")
    level = ladder().level_of[hand.strength]
    counts = count_outcomes(np.array([shown]), np.array([out]), np.array([[level]]))
    return dict(zip(OUTCOMES, counts[0, 0].tolist(), strict=False))


def _bits(cards: Iterable[Card]) -> int:
    bits = 0
    for card in cards:
        bits |= 1 << len(SUITS) * (card.rank - RANKS[0]) + SUITS.index(card.suit)
    return bits


def _read(cards: Cards) -> tuple[Card, ...]:
    if isinstance(cards, str):
        return parse_cards(cards)
    if isinstance(cards, Card):
        return (cards,)
    if not isinstance(cards, Iterable):
        raise RuleError("bad_card", f"{quoted(cards)} is not a list of cards.")
    return tuple(card if isinstance(card, Card) else Card.parse(card) for card in cards)
