"""Who wins, and how much."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import auto

from caribbean_stud.game.bets.bonus import best_of_six
from caribbean_stud.game.bets.jackpot import pay_jackpot
from caribbean_stud.game.bets.results import SettledBet, Spot
from caribbean_stud.game.bets.swap import swapped
from caribbean_stud.game.cards import Card, distinct
from caribbean_stud.game.enums import TextEnum
from caribbean_stud.game.errors import RuleError, quoted, require_type
from caribbean_stud.game.extras import no_bonus, no_swap
from caribbean_stud.game.hands import Category, Hand, Ranks
from caribbean_stud.game.integers import make_plain, plain
from caribbean_stud.game.money import require_money
from caribbean_stud.game.rules import CALL_ANTES, STANDARD, Rules, require_rules

WEAKEST_QUALIFIER = Hand.parse("Ac Kd 4h 3c 2d")
_NO_BETS = {spot: SettledBet(spot, 0, 0) for spot in Spot}


class Decision(TextEnum):
    CALL = auto()
    FOLD = auto()

    @classmethod
    def _missing_(cls, value: object) -> Decision:
        raise RuleError("bad_decision", f"A decision is call or fold, not {quoted(value)}.")


class Outcome(TextEnum):
    WIN = auto()
    LOSE = auto()
    PUSH = auto()
    NO_QUALIFY = auto()
    FOLD = auto()


@dataclass(frozen=True, slots=True)
class Wager:
    """What a player puts up before the deal: an ante, and perhaps the coin and a 5+1 bonus."""

    ante: int
    jackpot: bool = False
    bonus: int = 0

    def __post_init__(self) -> None:
        make_plain(self, "ante", "bonus")
        require_money("The ante", self.ante, least=1)
        require_type("jackpot", self.jackpot, bool, "True or False")
        require_money("The bonus", self.bonus)

    def __repr__(self) -> str:
        bonus = f", bonus={self.bonus}" if self.bonus else ""
        return f"Wager(ante={self.ante}, jackpot={self.jackpot}{bonus})"

    @property
    def call(self) -> int:
        return CALL_ANTES * self.ante

    def coin(self, rules: Rules = STANDARD) -> int:
        return rules.stake if self.jackpot and rules.has_jackpot else 0

    def fee(self, rules: Rules = STANDARD) -> int:
        """The price of a swap."""
        return rules.swap.fee * self.ante if rules.swap else 0

    def cost(self, rules: Rules = STANDARD) -> int:
        """What a player must have to bet: nobody is dealt a hand that they cannot play."""
        return self.ante + self.call + self.fee(rules) + self.coin(rules) + self.bonus


@dataclass(frozen=True, slots=True)
class Settlement:
    """One seat's result."""

    outcome: Outcome
    category: Category
    bets: tuple[SettledBet, ...]
    """Those that were made."""
    bonus_category: Category | None
    """The best five of the six, for a seat that bet on them."""

    @property
    def net(self) -> int:
        return sum(bet.net for bet in self.bets)

    @property
    def ante_net(self) -> int:
        return self._on(Spot.ANTE).net

    @property
    def call_net(self) -> int:
        return self._on(Spot.CALL).net

    @property
    def coin(self) -> int:
        return self._on(Spot.JACKPOT).staked

    @property
    def prize(self) -> int:
        return self._on(Spot.JACKPOT).returned

    @property
    def bonus_net(self) -> int:
        return self._on(Spot.BONUS).net

    @property
    def fee(self) -> int:
        return self._on(Spot.SWAP).staked

    def _on(self, spot: Spot) -> SettledBet:
        for bet in self.bets:
            if bet.spot is spot:
                return bet
        return _NO_BETS[spot]

    def __repr__(self) -> str:
        shown = ["outcome", "category", "ante_net", "call_net", "coin", "prize"]
        shown += [name for name in ("bonus_net", "fee") if getattr(self, name)]
        return f"Settlement({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"


@dataclass(frozen=True, slots=True)
class Play:
    dealt: Hand
    wager: Wager
    decision: Decision
    swap: tuple[Card, Card] | None = None
    """The card given up, and the one drawn."""

    @property
    def hand(self) -> Hand:
        return swapped(self.dealt, *self.swap) if self.swap else self.dealt


@dataclass(frozen=True, slots=True)
class Showdown:
    """A settled round. `meter` is after the prizes and after `reseed`, which the house added."""

    dealer: Hand
    seats: Mapping[int, Settlement]
    meter: int
    reseed: int

    @property
    def dealer_qualifies(self) -> bool:
        return qualifies(self.dealer)


def largest_ante(chips: int, rules: Rules) -> int:
    """The most that the table takes and `chips` cover with its call and fee, or 0 for none."""
    most = min(rules.max_ante, chips // Wager(rules.ante_step).cost(rules) * rules.ante_step)
    return most if most >= rules.min_ante else 0


def qualifies(dealer: Hand | Ranks) -> bool:
    return dealer.strength >= WEAKEST_QUALIFIER.strength


def outcome(hand: Hand, dealer: Hand, decision: Decision) -> Outcome:
    if decision is Decision.FOLD:
        return Outcome.FOLD
    if not qualifies(dealer):
        return Outcome.NO_QUALIFY
    if hand.strength == dealer.strength:
        return Outcome.PUSH
    return Outcome.WIN if hand.strength > dealer.strength else Outcome.LOSE


def winnings(result: Outcome, category: Category, ante: int, rules: Rules) -> tuple[int, int]:
    """What an outcome wins or loses on the ante, and on the call."""
    match result:
        case Outcome.WIN:
            return ante, rules.call_winnings(category, ante)
        case Outcome.NO_QUALIFY:
            return ante, 0
        case Outcome.PUSH:
            return 0, 0
        case Outcome.FOLD:
            return -ante, 0
        case Outcome.LOSE:
            return -ante, -CALL_ANTES * ante


def claims_jackpot(wager: Wager, decision: Decision, rules: Rules) -> bool:
    """Whether a hand is checked for a prize. A folded one is collected unopened."""
    return wager.jackpot and (decision is Decision.CALL or rules.pays_after_fold)


def settle_table(
    plays: Mapping[int, Play], dealer: Hand, meter: int, rules: Rules, up: Card | None = None
) -> Showdown:
    """Settle every seat of one round, with `meter` on the meter. Only a bonus needs the up card."""
    drawn = (play.swap[1] for play in plays.values() if play.swap)
    distinct([*(card for play in plays.values() for card in play.dealt), *dealer, *drawn])
    require_money("The meter", meter := plain(meter), rules.currency)
    claims = {
        seat: play.dealt.category
        for seat, play in plays.items()
        if claims_jackpot(play.wager, play.decision, rules)
    }
    payout = pay_jackpot(claims, meter, rules)
    seats = {
        seat: _settle_seat(play, dealer, up, payout.prizes.get(seat, 0), rules)
        for seat, play in sorted(plays.items())
    }
    return Showdown(dealer, seats, payout.meter, payout.reseed)


def _settle_seat(play: Play, dealer: Hand, up: Card | None, prize: int, rules: Rules) -> Settlement:
    wager, hand, six = play.wager, play.hand, None
    result = outcome(hand, dealer, play.decision)
    on_ante, on_call = winnings(result, hand.category, wager.ante, rules)
    bets = [SettledBet(Spot.ANTE, wager.ante, wager.ante + on_ante)]
    if play.decision is Decision.CALL:
        bets.append(SettledBet(Spot.CALL, wager.call, wager.call + on_call))
    if wager.coin(rules):
        bets.append(SettledBet(Spot.JACKPOT, rules.stake, prize))
    if wager.bonus:
        if rules.bonus is None:
            raise no_bonus()
        if up is None or up not in dealer.cards:
            raise RuleError("bad_card", "A 5+1 bonus needs `up`, one of the dealer's cards.")
        six = best_of_six(play.dealt, up)
        bets.append(SettledBet(Spot.BONUS, wager.bonus, rules.bonus.returned(six, wager.bonus)))
    if play.swap:
        if rules.swap is None:
            raise no_swap()
        bets.append(SettledBet(Spot.SWAP, wager.fee(rules), 0))
    return Settlement(result, hand.category, tuple(bets), six)


def settle(
    hand: Hand,
    dealer: Hand,
    ante: int,
    decision: Decision,
    *,
    jackpot: bool = False,
    meter: int | None = None,
    rules: Rules = STANDARD,
    bonus: int = 0,
    up: Card | None = None,
    swap: tuple[Card, Card] | None = None,
) -> Settlement:
    """Settle one hand, as first dealt, at any stakes. The meter defaults to its seed.

    A `bonus` needs the `up` card. `swap` is the card given up and the one drawn.
    """
    require_type("The player's hand", hand, Hand, "a Hand, from Hand.parse")
    require_type("The dealer's hand", dealer, Hand, "a Hand, from Hand.parse")
    require_rules(rules)
    if swap is not None and not (isinstance(swap, tuple) and len(swap) == 2):
        raise RuleError("wrong_type", f"A swap is two Cards, not {quoted(swap)}.")
    play = Play(hand, Wager(ante, jackpot, bonus), Decision(decision), swap)
    meter = rules.seed if meter is None else meter
    return settle_table({1: play}, dealer, meter, rules, up).seats[1]
