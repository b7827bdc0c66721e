"""Call, fold or swap: the exact value of one hand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from operator import mul

from caribbean_stud.game.bets.jackpot import forfeited_prize
from caribbean_stud.game.bets.swap import swapped
from caribbean_stud.game.cards import DECK, Card, distinct, parse_cards, parse_ranks
from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.extras import no_swap
from caribbean_stud.game.hands import HAND_SIZE, Category, Hand, Ranks, rate
from caribbean_stud.game.rules import STANDARD, USUAL_ANTE, Rules, require_rules
from caribbean_stud.game.settlement import Decision, Outcome, Wager
from caribbean_stud.odds.hand.payoffs import FOLD, OUTCOMES, checked_meter, net
from caribbean_stud.odds.hand.suits import suitings

Cards = str | Card | Iterable[Card | str]
Count = Callable[[int, Sequence[int], Sequence[Sequence[int]]], list[list[list[int]]]]
"""Takes the dealer's shown cards and, for each situation, the other cards that are out and the
strengths of some hands. Gives, by situation, hand and outcome, how many dealer hands settle a call
that way. A set of cards has one bit for each place in a new deck.
"""

_BITS = {(card.rank, card.suit): 1 << place for place, card in enumerate(DECK)}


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
    swaps: Mapping[Card, Fraction]
    """By discard, with the fee and best play after it, less any prize that that gives up."""
    swap: Card | None
    """The best discard, if it is better than both a call and a fold."""
    hand: Hand = field(compare=False, repr=False)
    up: tuple[Card, ...] = field(compare=False, repr=False)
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


@dataclass(frozen=True, slots=True)
class Adviser:
    """All advice is weighed here. Advisers differ only in how they count the dealer's hands."""

    count: Count

    def advise(
        self,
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
        """Weigh a hand against `up`, one to five dealer's cards, with `seen` out of the deck.

        `jackpot` says that the coin was dropped. The ante matters only under a cap or beside a
        prize. After a swap, give the card `discarded`, and with the coin also the one `drawn` in
        its place. The hand and one up card may be ranks alone, like "AKJ83" and "3".
        """
        held, shown = _ranks(hand), _ranks(up)
        seen, gone, new = _read(seen), _read(discarded), _read(drawn)
        require_rules(rules)
        terms = (
            seen,
            gone,
            new,
            Wager(ante, jackpot),
            checked_meter(rules, meter),
            rules,
            self.count,
        )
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
    count: Count,
) -> Advice:
    counts, ante = _outcomes(hand, up, seen + gone, count), wager.ante
    dealt = _as_dealt(hand, gone, drawn, wager.coin(rules) > 0, rules) if gone or drawn else hand
    prize = forfeited_prize(dealt.category, wager.jackpot, meter, rules)
    nets, dealer_hands = _nets(hand.category, ante, rules), sum(counts)
    called, folded = sum(map(mul, counts, nets)), (nets[FOLD] - prize) * dealer_hands

    swaps, swap = {}, None
    if rules.swap and not gone:
        swaps = _swaps(hand, up, seen, wager, prize, rules, count)
        best = max(sorted(swaps), key=swaps.__getitem__)
        swap = best if swaps[best] * ante * dealer_hands > max(called, folded) else None
    return Advice(
        decision=Decision.CALL if called > folded else Decision.FOLD,
        call_value=Fraction(called, ante * dealer_hands),
        fold_value=Fraction(nets[FOLD], ante),
        outcomes=dict(zip(OUTCOMES, counts, strict=False)),
        forfeited_prize=prize,
        swaps=swaps,
        swap=swap,
        hand=hand,
        up=up,
    )


@lru_cache(maxsize=256)
def _nets(category: Category, ante: int, rules: Rules) -> list[int]:
    return [net(outcome, category, ante, rules) for outcome in OUTCOMES]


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
    hand: Hand,
    up: tuple[Card, ...],
    seen: tuple[Card, ...],
    wager: Wager,
    prize: int,
    rules: Rules,
    count: Count,
) -> dict[Card, Fraction]:
    """A draw puts the same six cards out of the deck, whichever of the five is given up."""
    ante, shown, out = wager.ante, _bits(up), _bits(hand.cards + seen)
    left = [card for place, card in enumerate(DECK) if not (shown | out) >> place & 1]
    if len(left) <= HAND_SIZE - len(up):
        raise RuleError("card_count", "Too few cards are left for a swap and the dealer's hand.")
    draws = _different(left, hand, up[0])
    made = [_made(hand, discard, draws) for discard in hand]
    strengths = [[each.strength for each in hands] for hands in zip(*made, strict=True)]
    counts = count(shown, [out | _bits([card]) for card in draws], strengths)

    nets = {category: _nets(category, ante, rules) for category in Category}
    dealer_hands, values = sum(counts[0][0]), {}
    folded, cases = (nets[hand.category][FOLD] - prize) * dealer_hands, len(left) * dealer_hands
    for discard, hands, by_draw in zip(hand, made, zip(*counts, strict=True), strict=True):
        won = sum(
            alike * max(folded, sum(map(mul, ways, nets[each.category])))
            for alike, each, ways in zip(draws.values(), hands, by_draw, strict=True)
        )
        values[discard] = Fraction(won - wager.fee(rules) * cases, ante * cases)
    return values


def _different(draws: list[Card], hand: Hand, up: Card) -> dict[Card, int]:
    """One draw of each kind, and how many are like it. A suit counts if it can make a flush."""
    held = [card.suit for card in hand]
    flushes = {up.suit, *(suit for suit in held if held.count(suit) >= HAND_SIZE - 1)}
    kinds: dict[object, list[Card]] = {}
    for card in draws:
        kinds.setdefault((card.rank, card.suit in flushes and card.suit), []).append(card)
    return {alike[0]: len(alike) for alike in kinds.values()}


def _made(hand: Hand, discard: Card, draws: Iterable[Card]) -> list[Ranks]:
    """What the other four cards make with each draw."""
    kept = [card for card in hand if card is not discard]
    ranks, suits = [card.rank for card in kept], {card.suit for card in kept}
    return [
        rate(tuple(sorted([*ranks, card.rank], reverse=True)), suits == {card.suit})
        for card in draws
    ]


def _outcomes(hand: Hand, up: tuple[Card, ...], seen: tuple[Card, ...], count: Count) -> list[int]:
    if not 1 <= len(up) <= HAND_SIZE:
        raise RuleError("card_count", f"Give one to five of the dealer's cards, not {len(up)}.")
    known = hand.cards + up + seen
    shown, out = _bits(up), _bits(hand.cards + seen)
    if (shown | out).bit_count() < len(known):
        distinct(known)  # which names the card
    if len(DECK) - len(known) < HAND_SIZE - len(up):
        raise RuleError("card_count", "Too few cards are left to complete the dealer's hand.")
    return count(shown, [out], [[hand.strength]])[0][0]


def _bits(cards: Iterable[Card]) -> int:
    bits = 0
    for card in cards:
        bits |= _BITS[card.rank, card.suit]
    return bits


def _ranks(cards: object) -> tuple[int, ...] | None:
    return parse_ranks(cards) if isinstance(cards, str) else None


def _read(cards: Cards) -> tuple[Card, ...]:
    if type(cards) is tuple and not cards:
        return ()
    if isinstance(cards, str):
        return parse_cards(cards)
    if isinstance(cards, Card):
        return (cards,)
    if not isinstance(cards, Iterable):
        raise RuleError("bad_card", f"{quoted(cards)} is not a list of cards.")
    return tuple(card if isinstance(card, Card) else Card.parse(card) for card in cards)
