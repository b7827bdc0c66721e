"""Call, fold or swap: the exact value of one hand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

import numpy as np

from caribbean_stud.game.bets.jackpot import forfeited_prize
from caribbean_stud.game.bets.swap import swapped
from caribbean_stud.game.cards import DECK, RANKS, SUITS, Card, distinct, parse_cards, parse_ranks
from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.extras import no_swap
from caribbean_stud.game.hands import HAND_SIZE, Hand
from caribbean_stud.game.rules import STANDARD, USUAL_ANTE, Rules, require_rules
from caribbean_stud.game.settlement import Decision, Outcome, Wager
from caribbean_stud.odds.exact.outcome_counts import count_outcomes
from caribbean_stud.odds.exact.suits import suitings
from caribbean_stud.odds.ladder import CATEGORIES, ladder, levels_of
from caribbean_stud.odds.payoffs import FOLD, OUTCOMES, checked_meter, net

Cards = str | Card | Iterable[Card | str]


@dataclass(frozen=True, slots=True)
class Advice:
    """Values are in antes and leave the jackpot out; the decision counts `forfeited_prize` too."""

    decision: Decision
    """For the hand as it stands. `swap` may be better still."""
    call_value: Fraction
    fold_value: Fraction
    outcomes: Mapping[Outcome, int]
    """How many of the dealer's possible hands settle a call each way."""
    forfeited_prize: int
    """The jackpot prize that a call collects and a fold does not."""
    swaps: Mapping[Card, Fraction] = field(default_factory=dict)
    """By discard, with the fee and best play after it, less any prize that that gives up."""
    swap: Card | None = None
    """The best discard, if it is better than both a call and a fold."""
    hand: Hand | None = field(default=None, compare=False, repr=False)
    up: tuple[Card, ...] = field(default=(), compare=False, repr=False)
    """What was weighed. For ranks alone, these have suits that give the likeliest answer."""
    other_suits: Advice | None = None
    """For ranks alone: the same ones in suits that change the answer, if any do."""
    as_flush: Advice | None = None
    """For ranks alone: the same ones in one suit, if that changes the answer."""

    @property
    def play(self) -> str:
        return "swap" if self.swap else self.decision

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
    discarded: Cards = (),
    drawn: Cards = (),
) -> Advice:
    """Weigh a hand against `up`, one to five of the dealer's cards, with `seen` out of the deck.

    `jackpot` says that the coin was dropped. The ante matters only under a cap or beside a prize.
    After a swap, give the card `discarded`, and with the coin also the one `drawn` in its place.
    The hand and one up card may be ranks alone, like "AKJ83" and "3".
    """
    held, shown = _ranks(hand), _ranks(up)
    seen, gone, new = _read(seen), _read(discarded), _read(drawn)
    require_rules(rules)
    terms = seen, gone, new, Wager(ante, jackpot), checked_meter(rules, meter), rules
    if not (held or shown):
        return _weigh(hand if isinstance(hand, Hand) else Hand(_read(hand)), _read(up), *terms)

    by_play, ways = dict[Decision | int, Advice](), Counter[Decision | int]()
    named = held or _read(hand), shown or _read(up), seen + gone, new
    for cards, against, count in suitings(*named):
        advice = _weigh(Hand(cards), against, *terms)
        by_play.setdefault(_answer(advice), advice)
        ways[_answer(advice)] += count
    if not ways:
        raise RuleError("duplicate_card", "One deck cannot hold all of these cards.")
    likeliest, *others = (by_play[play] for play, _ in ways.most_common())
    suited = suitings(*named, as_flush=True)
    flushes = (_weigh(Hand(cards), against, *terms) for cards, against, _ in suited)
    flush = next((each for each in flushes if _answer(each) != _answer(likeliest)), None)
    return replace(likeliest, other_suits=others[0] if others else None, as_flush=flush)


def _answer(advice: Advice) -> Decision | int:
    """The play, whatever the suits: a decision, or the rank to discard."""
    return advice.swap.rank if advice.swap else advice.decision


def _weigh(
    hand: Hand,
    up: tuple[Card, ...],
    seen: tuple[Card, ...],
    gone: tuple[Card, ...],
    drawn: tuple[Card, ...],
    wager: Wager,
    meter: int,
    rules: Rules,
) -> Advice:
    ante, outcomes = wager.ante, _outcomes(hand, up, seen + gone)
    dealt = _as_dealt(hand, gone, drawn, wager.coin(rules) > 0, rules)

    category, dealer_hands = hand.category, sum(outcomes.values())
    called = sum(count * net(outcome, category, ante, rules) for outcome, count in outcomes.items())
    folded = net(Outcome.FOLD, category, ante, rules)
    prize = forfeited_prize(dealt.category, wager.jackpot, meter, rules)
    swaps = _swaps(hand, up, seen, ante, prize, rules) if rules.swap and not gone else {}
    best = max(sorted(swaps), key=swaps.__getitem__, default=None)
    call_value = Fraction(called, ante * dealer_hands)
    if best and swaps[best] <= max(call_value, Fraction(folded - prize, ante)):
        best = None
    return Advice(
        decision=Decision.CALL if called > (folded - prize) * dealer_hands else Decision.FOLD,
        call_value=call_value,
        fold_value=Fraction(folded, ante),
        outcomes=outcomes,
        forfeited_prize=prize,
        swaps=swaps,
        swap=best,
        hand=hand,
        up=up,
    )


def _as_dealt(
    hand: Hand, discarded: tuple[Card, ...], drawn: tuple[Card, ...], coin: bool, rules: Rules
) -> Hand:
    """As far as it matters, which is only for a prize."""
    if discarded and not rules.swap:
        raise no_swap()
    if len(discarded) > 1 or len(drawn) > len(discarded):
        raise RuleError("card_count", "A swap is one card discarded, and one drawn for it.")
    if coin and len(drawn) < len(discarded):
        raise RuleError(
            "card_count", "A prize goes by the hand first dealt, so name the drawn card too."
        )
    return swapped(hand, drawn[0], discarded[0]) if drawn else hand


def _swaps(
    hand: Hand, up: tuple[Card, ...], seen: tuple[Card, ...], ante: int, prize: int, rules: Rules
) -> dict[Card, Fraction]:
    """A draw puts the same six cards out of the deck, whichever of the five is given up."""
    shown, out = _bits(up), _bits(hand.cards + seen)
    draws = np.array([card for card in range(len(DECK)) if not (shown | out) >> card & 1])
    if len(draws) <= HAND_SIZE - len(up):
        raise RuleError("card_count", "Too few cards are left for a swap and the dealer's hand.")
    held = np.array([_bits([card]).bit_length() - 1 for card in hand])
    levels = levels_of(np.where(np.eye(HAND_SIZE, dtype=bool), draws[:, None, None], held))
    counts = count_outcomes(np.full(len(draws), shown), out | 1 << draws, levels)
    nets = [[net(end, each, ante, rules) for end in OUTCOMES[:FOLD]] for each in CATEGORIES]
    called = (np.array(nets, object)[ladder().categories[levels]] * counts).sum(axis=2)
    dealer_hands, fee = int(counts[0, 0].sum()), Wager(ante).fee(rules)
    folded = (net(Outcome.FOLD, hand.category, ante, rules) - prize) * dealer_hands
    cases = len(draws) * dealer_hands
    return {
        card: Fraction(sum(max(won, folded) for won in by_draw) - fee * cases, ante * cases)
        for card, by_draw in zip(hand, called.T.tolist(), strict=True)
    }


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


def _ranks(cards: object) -> tuple[int, ...] | None:
    return parse_ranks(cards) if isinstance(cards, str) else None


def _read(cards: Cards) -> tuple[Card, ...]:
    if isinstance(cards, str):
        return parse_cards(cards)
    if isinstance(cards, Card):
        return (cards,)
    if not isinstance(cards, Iterable):
        raise RuleError("bad_card", f"{quoted(cards)} is not a list of cards.")
    return tuple(card if isinstance(card, Card) else Card.parse(card) for card in cards)
