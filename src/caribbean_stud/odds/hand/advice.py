"""Call, fold or swap: the exact value of one hand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from caribbean_stud.game.bets.jackpot import forfeited_prize
from caribbean_stud.game.bets.swap import swapped
from caribbean_stud.game.cards import DECK, RANKS, SUITS, Card, distinct, parse_cards, parse_ranks
from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.extras import no_swap
from caribbean_stud.game.hands import HAND_SIZE, Category, Hand, Ranks, rate
from caribbean_stud.game.rules import STANDARD, USUAL_ANTE, Rules, require_rules
from caribbean_stud.game.settlement import Decision, Outcome, Wager
from caribbean_stud.odds.hand.payoffs import OUTCOMES, checked_meter, net
from caribbean_stud.odds.hand.suits import suitings

Cards = str | Card | Iterable[Card | str]
Count = Callable[[int, Sequence[int], Sequence[Sequence[int]]], list[list[list[int]]]]
"""Takes the dealer's shown cards and, for each situation, the other cards that are out and the
strengths of some hands. Gives, by situation, hand and outcome, how many dealer hands settle a call
that way. A set of cards has one bit for each place in a new deck.
"""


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
    ante, outcomes = wager.ante, _outcomes(hand, up, seen + gone, count)
    dealt = _as_dealt(hand, gone, drawn, wager.coin(rules) > 0, rules)

    category, dealer_hands = hand.category, sum(outcomes.values())
    called = sum(ways * net(outcome, category, ante, rules) for outcome, ways in outcomes.items())
    folded = net(Outcome.FOLD, category, ante, rules)
    prize = forfeited_prize(dealt.category, wager.jackpot, meter, rules)
    swaps = _swaps(hand, up, seen, wager, prize, rules, count) if rules.swap and not gone else {}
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
    draws = [place for place in range(len(DECK)) if not (shown | out) >> place & 1]
    if len(draws) <= HAND_SIZE - len(up):
        raise RuleError("card_count", "Too few cards are left for a swap and the dealer's hand.")
    made = list(zip(*(_made(hand, discard, draws) for discard in hand), strict=True))
    strengths = [[each.strength for each in hands] for hands in made]
    counts = count(shown, [out | 1 << place for place in draws], strengths)

    on_win = {each: net(Outcome.WIN, each, ante, rules) for each in Category}
    on_push, on_unqualified, on_loss, on_fold = (
        net(outcome, hand.category, ante, rules) for outcome in OUTCOMES[1:]
    )
    dealer_hands = sum(counts[0][0])
    folded, cases = (on_fold - prize) * dealer_hands, len(draws) * dealer_hands
    values = {}
    for held, discard in enumerate(hand):
        total = -wager.fee(rules) * cases
        for hands, by_hand in zip(made, counts, strict=True):
            wins, pushes, unqualified, losses = by_hand[held]
            called = wins * on_win[hands[held].category] + pushes * on_push
            called += unqualified * on_unqualified + losses * on_loss
            total += called if called > folded else folded
        values[discard] = Fraction(total, ante * cases)
    return values


def _made(hand: Hand, discard: Card, draws: list[int]) -> list[Ranks]:
    """What the other four cards make with each draw."""
    kept = [card for card in hand if card is not discard]
    ranks, suits = [card.rank for card in kept], {card.suit for card in kept}
    fives = {rank: tuple(sorted([*ranks, rank], reverse=True)) for rank in RANKS}
    flush = suits.pop() if len(suits) == 1 else None
    return [rate(fives[DECK[place].rank], DECK[place].suit == flush) for place in draws]


def _outcomes(
    hand: Hand, up: tuple[Card, ...], seen: tuple[Card, ...], count: Count
) -> dict[Outcome, int]:
    if not 1 <= len(up) <= HAND_SIZE:
        raise RuleError("card_count", f"Give one to five of the dealer's cards, not {len(up)}.")
    known = hand.cards + up + seen
    shown, out = _bits(up), _bits(hand.cards + seen)
    if (shown | out).bit_count() < len(known):
        distinct(known)  # which names the card
    if len(DECK) - len(known) < HAND_SIZE - len(up):
        raise RuleError("card_count", "Too few cards are left to complete the dealer's hand.")
    [[counts]] = count(shown, [out], [[hand.strength]])
    return dict(zip(OUTCOMES, counts, strict=False))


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
